import { SPICE_BLOWS, type SpaceId, type Territory, type TerritoryId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { capitalised } from '../../shared/names.ts';
import { forcesIn, killForces } from '../core/forces.ts';
import { inStorm } from '../core/occupancy.ts';
import { destroySpice, placeSpice } from '../core/spice.ts';
import type { Game } from '../kernel/game.ts';
import { type Plugin, Query, Trigger } from '../kernel/hooks.ts';
import { clearMarks } from '../kernel/marks.ts';
import { defineSlice } from '../kernel/slices.ts';
import type { Step } from '../kernel/state.ts';
import { defineStep, Point, plainStep, type StepKind } from '../kernel/steps.ts';
import { nexus } from './nexus.ts';
import {
  drawSpiceCard,
  findExtra,
  findSpecial,
  SHAI_HULUD,
  type SpicePile,
  spiceCardName,
  spiceDeck,
} from './spice-deck.ts';

declare module '../kernel/state.ts' {
  interface Slices {
    blow: {
      /** Where worms have appeared since the last Nexus. */
      worms: TerritoryId[];
      /** How many of them this blow's own cards brought. */
      drawn: number;
    };
  }
}

export const blow = defineSlice('blow', () => ({ worms: [], drawn: 0 }), { worms: 'public', drawn: 'public' });

/** Fires as a worm appears, before it devours. */
export const wormComing = new Trigger<Territory>();
/** Fires as a worm appears that riders could mount where it is, whether or not it devours. */
export const wormMayBeRidden = new Trigger<Territory>();
/** The rule that saves a faction's forces from the worm, if any. */
export const wormSpares = new Query<string | null, FactionId>();
/** The step for each worm after a blow's first. */
export const furtherWorm = new Query<Step, TerritoryId>();
/** A step that takes the place of a worm of this pile. */
export const wormReplaced = new Query<Step | null, number>();
/** Fires when a territory card is turned, before its spice is placed. */
export const territoryTurned = new Trigger<SpaceId>();
export const blowAmount = new Query<number>();
/** Fires as a Nexus is about to open. */
export const nexusCalled = new Trigger();
/** Fires for each worm after its Nexus. */
export const wormLeaves = new Trigger<Territory>();
/** When a blow's spice is placed, before its Nexus. */
export const blowMade = new Point('blow.made');
/** When a blow's spice is placed and no worm has caused a Nexus. */
export const noNexusDue = new Trigger();
/** After a blow's Nexus and rides. */
export const blowOver = new Point('blow.over');
/** The name of the worm that is rising, if it is no Shai-Hulud. It devours like one, but brings no Nexus and no ride. */
export const strangeWorm = new Query<string | null>();

export function wormName(game: Game): string {
  return strangeWorm.ask(game, null) ?? 'Shai-Hulud';
}

function surface(game: Game, place: TerritoryId): void {
  if (strangeWorm.ask(game, null)) return;
  blow(game).worms.push(place);
  wormMayBeRidden.fire(game, game.board.territory(place));
}

const devour = defineStep<{ place: TerritoryId }>('blow.devour', (game, { place }) => {
  const territory = game.board.territory(place);
  const present = forcesIn(game, territory);
  const spared = game.order.filter((faction) => {
    const rule = present.some((stack) => stack.faction === faction) && wormSpares.ask(game, null, faction);
    if (rule) game.log(rule, `${capitalised(wormName(game))} spares the forces of {faction}.`, { faction });
    return rule;
  });
  killForces(
    game,
    present.filter(({ faction }) => !spared.includes(faction)),
    place,
    'worm',
    'BLO-3',
  );
  destroySpice(game, territory, 'BLO-3');
});

export const wormAppears = defineStep<{ place: TerritoryId }>('blow.worm', (game, { place }) => {
  clearMarks(game, 'action');
  game.reveal(
    null,
    'BLO-3',
    `${capitalised(wormName(game))} appears in {place}.`,
    { place, use: 'worm-appears' },
    'major',
  );
  surface(game, place);
  wormComing.fire(game, game.board.territory(place));
  game.next(devour({ place }));
});

export const satedWorm = defineStep<{ place: TerritoryId }>('blow.sated-worm', (game, { place }) => {
  const name = capitalised(strangeWorm.ask(game, null) ?? 'another Shai-Hulud');
  game.reveal(
    null,
    'BLO-4',
    `${name} appears in {place} and devours nothing more.`,
    { place, use: 'worm-appears' },
    'major',
  );
  surface(game, place);
});

const blowSpice = defineStep<{ place: SpaceId }>('blow.spice', (game, { place }) => {
  const amount = blowAmount.ask(game, SPICE_BLOWS[place] ?? 0);
  blow(game).drawn = 0;
  if (inStorm(game, game.board.space(place))) {
    game.reveal(null, 'BLO-1', 'The spice blow in {place} is lost in the storm.', { place });
    return;
  }
  placeSpice(game, place, amount);
  game.reveal(null, 'BLO-1', '{amount} spice blows in {place}.', { amount, place });
});

function pileAt(game: Game, index: number): SpicePile {
  const pile = spiceDeck(game).piles[index];
  if (!pile) throw new Error(`There is no spice pile ${index}.`);
  return pile;
}

/** A worm of this pile's blow, from turn 2. */
export function raiseWorm(game: Game, index: number): void {
  const pile = pileAt(game, index);
  const instead = wormReplaced.ask(game, null, index);
  if (instead) game.next(instead);
  else if (pile.last !== null) {
    const place = game.board.space(pile.last).territory.id;
    game.next(blow(game).drawn === 0 ? wormAppears({ place }) : furtherWorm.ask(game, satedWorm({ place }), place));
    blow(game).drawn += 1;
  }
}

const turnCard: StepKind<{ pile: number }> = defineStep('blow.card', (game, { pile: index }) => {
  const pile = pileAt(game, index);
  const card = drawSpiceCard(game);
  const special = findSpecial(game, card);
  if (card !== SHAI_HULUD && !special) {
    clearMarks(game, 'action');
    pile.cards.push(card);
    const extra = findExtra(game, card);
    const place = extra?.space ?? card;
    pile.last = place;
    extra?.turned(game);
    territoryTurned.fire(game, place);
    game.next(blowSpice({ place }), ...(extra ? [extra.after] : []));
    return;
  }
  if (game.state.turn === 1 || pile.last === null) {
    spiceDeck(game).setAside.push(card);
    game.reveal(null, 'BLO-2', `${capitalised(spiceCardName(game, card))} is set aside.`);
  } else if (special) special.turned(game, index);
  else {
    pile.cards.push(card);
    raiseWorm(game, index);
  }
  game.next(turnCard({ pile: index }));
});

const wormsLeave = plainStep('blow.rides', (game) => {
  for (const place of blow(game).worms.splice(0)) wormLeaves.fire(game, game.board.territory(place));
});

/** A Nexus, and then the rides on the worms that have appeared before or during it. */
export function callNexus(game: Game): void {
  nexusCalled.fire(game);
  game.next(nexus, wormsLeave);
}

/** BLO-5. */
const nexusIfDue = plainStep('blow.nexus', (game) => {
  if (blow(game).worms.length > 0) callNexus(game);
  else noNexusDue.fire(game);
});

const returnSetAside = plainStep('blow.return', (game) => {
  const deck = spiceDeck(game);
  if (deck.setAside.length > 0) deck.cards = game.chance.shuffled([...deck.cards, ...deck.setAside.splice(0)]);
});

export const spiceBlowPhase = plainStep('blow.phase', (game) => {
  for (const pile of spiceDeck(game).piles.keys())
    game.next(turnCard({ pile }), blowMade.step, nexusIfDue, blowOver.step);
  game.next(returnSetAside);
});

export const spiceBlowRules: Plugin = [blow.handler];
