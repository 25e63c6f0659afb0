import {
  SECTORS,
  type Space,
  type SpaceId,
  STORM_START,
  sectorAfter,
  type Territory,
} from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { countOf } from '../../shared/forces.ts';
import { plural } from '../../shared/names.ts';
import { forcesAt } from '../core/forces.ts';
import { loseForces } from '../core/losses.ts';
import { destroySpice } from '../core/spice.ts';
import { defineDecision } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { invariants, type Plugin, Query, Survey, Trigger } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { type PowerUse, powerAnnounced } from '../kernel/powers.ts';
import { defineSlice } from '../kernel/slices.ts';
import type { Step } from '../kernel/state.ts';
import { defineStep, Point, plainStep } from '../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../kernel/windows.ts';

declare module '../kernel/state.ts' {
  interface Slices {
    storm: {
      /** How far the storm is about to move. */
      distance: number;
      /** The two factions that last used the battle wheels (STO-3). */
      dialers: FactionId[];
    };
  }
}

export const storm = defineSlice('storm', () => ({ distance: 0, dialers: [] }), {
  distance: 'public',
  dialers: 'public',
});

/** The step that finds the distance from turn 2. */
export const stormMeasure = new Query<Step>();
/** Powers that follow the storm's move. They share the window before it. */
export const stormPowers = new Survey<PowerUse>();
export const shelters = new Query<boolean, Territory>();
/** Fires with the unsheltered spaces that are struck, before any loss. */
export const stormStrikes = new Trigger<readonly SpaceId[]>();
/** Whether a faction's forces in a struck space are left untouched. */
export const stormSpares = new Query<boolean, { faction: FactionId; place: SpaceId }>();
/** How many of a faction's forces in a struck space die. */
export const stormToll = new Query<{ count: number; rule: string }, FactionId>();
/** From turn 2, before the distance is known (STO-11). */
export const beforeStorm = new Point('storm.before');
/** From turn 2, when the chance to play cards on the storm has passed (STO-11). */
export const distanceKnown = new Point('storm.distance-known');
/** Set when a card has named the distance. */
export const distanceDictated = new Mark('storm-dictated', 'phase');
export const stormPassed = new Point('storm.passed');

export const stormAboutToMove = defineMoment('storm', {
  title: (game) => `The storm is about to move ${plural(storm(game).distance, 'sector')}`,
});

const dial = defineDecision<number, { min: number; max: number }>('storm.dial', {
  rule: 'STO-3',
  manner: 'sealed',
  title: 'Dial the storm',
  form(form, _game, _seat, { min, max }) {
    form.confirm('Dial');
    form.note('The storm moves the sum of two secret dials.');
    return form.number({ name: 'dial', label: 'Sectors', min, max });
  },
  settle(game) {
    storm(game).distance = 0;
  },
  resolve(game, faction, amount) {
    storm(game).distance += amount;
    game.reveal(null, game.state.turn === 1 ? 'STO-1' : 'STO-3', '{faction} dials {amount}.', { faction, amount });
  },
});

function isSheltered(game: Game, { territory }: Space): boolean {
  return shelters.ask(game, territory.terrain !== 'sand' || territory.behindShieldWall === true, territory);
}

const takeLosses = defineStep<{ spaces: SpaceId[] }>('storm.losses', (game, { spaces }) => {
  for (const place of spaces) {
    const struck = forcesAt(game, place);
    for (const faction of new Set(struck.map((stack) => stack.faction))) {
      if (stormSpares.ask(game, false, { faction, place })) continue;
      const stacks = forcesAt(game, place, faction);
      const toll = stormToll.ask(game, { count: countOf(stacks), rule: 'STO-6' }, faction);
      loseForces(game, faction, { stacks, place, cause: 'storm', ...toll });
    }
  }
});

function strike(game: Game, sectors: readonly number[]): void {
  const struck = game.board.spaces.filter(({ sector }) => sector !== null && sectors.includes(sector));
  destroySpice(game, { spaces: struck.map(({ id }) => id) }, 'STO-6');
  const spaces = struck.filter((space) => !isSheltered(game, space)).map(({ id }) => id);
  stormStrikes.fire(game, spaces);
  game.next(takeLosses({ spaces }));
}

const placeStorm = plainStep('storm.place', (game) => {
  const sector = sectorAfter(STORM_START, storm(game).distance);
  game.state.storm = sector;
  game.log('STO-1', 'The storm is placed in sector {sector}.', { sector });
  strike(game, [sector]);
});

const moveStorm = plainStep('storm.move', (game) => {
  const from = game.state.storm ?? STORM_START;
  const count = storm(game).distance;
  const sector = sectorAfter(from, count);
  game.state.storm = sector;
  game.log('STO-5', 'The storm moves {count}, to sector {sector}.', { count, sector });
  strike(
    game,
    Array.from({ length: count }, (_, index) => sectorAfter(from, index + 1)),
  );
});

const setOrder = plainStep('storm.order', (game) => {
  const { state } = game;
  const ahead = (sector: number): number => (sector - (state.storm ?? STORM_START) - 1 + SECTORS) % SECTORS;
  const factions = state.factions.toSorted((a, b) => ahead(a.sector) - ahead(b.sector)).map(({ id }) => id);
  state.stormOrder = factions;
  game.log('STO-10', 'The storm order is {factions}.', { factions: [...factions] });
});

export const stormPhase = plainStep('storm.phase', (game) => {
  const slice = storm(game);
  const powers = stormPowers.gather(game).map((use) => powerAnnounced(use));
  if (game.state.turn === 1) {
    const { factions } = game.state;
    slice.dialers = factions.filter((_, index) => index === 0 || index === factions.length - 1).map(({ id }) => id);
    game.next(dial.ask(slice.dialers, { min: 0, max: 20 }), windowFor(...powers), placeStorm);
  } else {
    const measure = stormMeasure.ask(game, dial.ask(slice.dialers, { min: 1, max: 3 }));
    game.next(beforeStorm.step, measure, windowFor(stormAboutToMove(), ...powers), distanceKnown.step, moveStorm);
  }
  game.next(setOrder, stormPassed.step);
});

export const stormRules: Plugin = [
  storm.handler,
  topics.add({ topic: 'storm', title: 'The storm is about to move', faction: null }),
  invariants.add(({ state: { storm: sector, stormOrder, factions } }) => {
    const placed = sector === null || (Number.isInteger(sector) && sector >= 1 && sector <= SECTORS);
    const ordered = stormOrder.length === factions.length && factions.every(({ id }) => stormOrder.includes(id));
    return placed && ordered ? [] : ['The storm or the storm order is impossible.'];
  }),
];
