import { SPICE_BLOWS, type SpaceId, type Territory, type TerritoryId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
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
import { drawSpiceCard, SHAI_HULUD, spiceDeck } from './spice-deck.ts';

declare module '../kernel/state.ts' {
  interface Slices {
    /** Where worms have appeared since the last Nexus. */
    blow: { worms: TerritoryId[] };
  }
}

export const blow = defineSlice('blow', () => ({ worms: [] }), { worms: 'public' });

/** Fires as a worm appears, before it devours. */
export const wormComing = new Trigger<Territory>();
/** The rule that saves a faction's forces from the worm, if any. */
export const wormSpares = new Query<string | null, FactionId>();
/** The step for each worm after a blow's first. */
export const furtherWorm = new Query<Step, TerritoryId>();
/** Fires for each worm after its Nexus. */
export const wormLeaves = new Trigger<Territory>();
/** When a blow's spice is placed, before its Nexus. */
export const blowMade = new Point('blow.made');

const devour = defineStep<{ place: TerritoryId }>('blow.devour', (game, { place }) => {
  const territory = game.board.territory(place);
  const present = forcesIn(game, territory);
  const spared = game.order.filter((faction) => {
    const rule = present.some((stack) => stack.faction === faction) && wormSpares.ask(game, null, faction);
    if (rule) game.log(rule, 'Shai-Hulud spares the forces of {faction}.', { faction });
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
  blow(game).worms.push(place);
  game.reveal(null, 'BLO-3', 'Shai-Hulud appears in {place}.', { place });
  wormComing.fire(game, game.board.territory(place));
  game.next(devour({ place }));
});

export const satedWorm = defineStep<{ place: TerritoryId }>('blow.sated-worm', (game, { place }) => {
  blow(game).worms.push(place);
  game.reveal(null, 'BLO-4', 'Another Shai-Hulud appears in {place} and devours nothing more.', { place });
});

function blowSpice(game: Game, place: SpaceId): void {
  const amount = SPICE_BLOWS[place] ?? 0;
  if (inStorm(game, game.board.space(place))) {
    game.reveal(null, 'BLO-1', 'The spice blow in {place} is lost in the storm.', { place });
    return;
  }
  placeSpice(game, place, amount);
  game.reveal(null, 'BLO-1', '{amount} spice blows in {place}.', { amount, place });
}

const turnCard: StepKind<{ pile: number; worms: number }> = defineStep('blow.card', (game, { pile: index, worms }) => {
  const deck = spiceDeck(game);
  const pile = deck.piles[index];
  if (!pile) throw new Error(`There is no spice pile ${index}.`);
  const card = drawSpiceCard(game);
  if (card !== SHAI_HULUD) {
    pile.cards.push(card);
    pile.last = card;
    blowSpice(game, card);
  } else if (game.state.turn === 1 || pile.last === null) {
    deck.setAside.push(card);
    game.reveal(null, 'BLO-2', 'Shai-Hulud is set aside.');
    game.next(turnCard({ pile: index, worms }));
  } else {
    pile.cards.push(card);
    const place = game.board.space(pile.last).territory.id;
    const worm = worms === 0 ? wormAppears({ place }) : furtherWorm.ask(game, satedWorm({ place }), place);
    game.next(worm, turnCard({ pile: index, worms: worms + 1 }));
  }
});

const wormsLeave = plainStep('blow.rides', (game) => {
  for (const place of blow(game).worms.splice(0)) wormLeaves.fire(game, game.board.territory(place));
});

/** BLO-5. */
const nexusIfDue = plainStep('blow.nexus', (game) => {
  if (blow(game).worms.length > 0) game.next(nexus, wormsLeave);
});

const returnSetAside = plainStep('blow.return', (game) => {
  const deck = spiceDeck(game);
  if (deck.setAside.length > 0) deck.cards = game.chance.shuffled([...deck.cards, ...deck.setAside.splice(0)]);
});

export const spiceBlowPhase = plainStep('blow.phase', (game) => {
  for (const pile of spiceDeck(game).piles.keys()) game.next(turnCard({ pile, worms: 0 }), blowMade.step, nexusIfDue);
  game.next(returnSetAside);
});

export const spiceBlowRules: Plugin = [blow.handler];
