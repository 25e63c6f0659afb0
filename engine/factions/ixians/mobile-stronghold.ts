import { ARRAKIS, MOBILE_STRONGHOLD, type SpaceId, type TerritoryId } from '../../../shared/board/index.ts';
import { countOf } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { placeName } from '../../../shared/names.ts';
import { entryGuard } from '../../core/arrivals.ts';
import { forcesAt } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import { takeSpice } from '../../core/spice.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, type Plugin, refuse, Trigger } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { decksBuilt } from '../../phases/setup.ts';
import { beforeStorm, stormPassed } from '../../phases/storm.ts';
import { IXIANS } from './sheet.ts';

const RANGE = 3;
const SPICE_A_FORCE = 2;
const power = new Power('ixians.stronghold-move', {
  name: 'its move of the Hidden Mobile Stronghold',
  rule: 'IXI-25',
  lasts: 'use',
});

export interface Journey {
  /** From where it stands to where it stops. */
  route: SpaceId[];
  spice: { place: SpaceId; amount: number }[];
}

function pointOf(game: Game): SpaceId | null {
  return game.state.sites.find(({ id }) => id === MOBILE_STRONGHOLD)?.at ?? null;
}

function pointAt(game: Game, at: SpaceId | null): void {
  game.state.sites = [{ id: MOBILE_STRONGHOLD, at }, ...game.state.sites.filter(({ id }) => id !== MOBILE_STRONGHOLD)];
}

function crew(game: Game): number {
  return countOf(forcesAt(game, MOBILE_STRONGHOLD, IXIANS));
}

function spaceRefusal(game: Game, id: SpaceId): Refusal | undefined {
  const space = ARRAKIS.space(id);
  if (space.territory.terrain === 'stronghold') return refuse('IXI-18', 'It keeps out of strongholds.');
  return inStorm(game, space) ? refuse('IXI-16', 'That space is in the storm.') : undefined;
}

function bordersOn(route: readonly SpaceId[]): number {
  return route.filter((id, index) => index > 0 && !ARRAKIS.space(id).territory.spaces.includes(route[index - 1] ?? id))
    .length;
}

function stepRefusal(game: Game, route: readonly SpaceId[], id: SpaceId, range: number): Refusal | undefined {
  if (route.includes(id)) return refuse('IXI-18', 'Its route repeats no space.');
  return (
    spaceRefusal(game, id) ??
    (bordersOn([...route, id]) > range ? refuse('IXI-15', `It crosses at most ${range} borders.`) : undefined)
  );
}

function canGoOn(game: Game, route: readonly SpaceId[], range: number): boolean {
  return ARRAKIS.space(route.at(-1) ?? '').adjacent.some((id) => !stepRefusal(game, route, id, range));
}

/** May keep the stronghold where it is. */
export const travelGuard = new Guard();

function hasWayOut(game: Game): boolean {
  const start = pointOf(game);
  return start !== null && crew(game) > 0 && !spaceRefusal(game, start) && canGoOn(game, [start], 1);
}

export function canTravel(game: Game): boolean {
  return hasWayOut(game) && !travelGuard.check(game);
}

/** One field for each step. After the first, picking the space where it stands ends the route. */
export function journeyFields(form: Form, game: Game, range: number): Journey | undefined {
  let here = pointOf(game) ?? '';
  const route = [here];
  while (canGoOn(game, route, range)) {
    const from = here;
    const mayStop = route.length > 1;
    const next = form.place('space', {
      name: `step${route.length}`,
      label: mayStop ? 'Then' : 'Move to',
      items: [...(mayStop ? [from] : []), ...ARRAKIS.space(from).adjacent],
      text: (id) => (id === from ? `Stop in ${placeName(id)}` : placeName(id)),
      refuse: (id) => (id === from ? undefined : stepRefusal(game, route, id, range)),
      preset: mayStop ? from : undefined,
    });
    if (!next) return undefined;
    if (next === from) break;
    here = next;
    route.push(next);
  }
  const spice = route.flatMap((place) => {
    const max = Math.min(game.state.spice[place] ?? 0, SPICE_A_FORCE * crew(game));
    const amount =
      max > 0 &&
      form.number({ name: `spice:${place}`, label: `Spice to take in ${placeName(place)}`, min: 0, max, preset: max });
    return amount ? [{ place, amount }] : [];
  });
  return { route, spice };
}

/** Fires once it has moved and gathered, with the territories that it entered. */
export const travelled = new Trigger<TerritoryId[]>();

export const travel = defineStep<Journey>('ixians.travel', (game, { route, spice }) => {
  const [faction, from, place] = [IXIANS, route[0], route.at(-1)] as const;
  pointAt(game, place ?? null);
  const via = route.length > 2 ? `, by way of ${route.slice(1, -1).map(placeName).join(', ')}` : '';
  game.log('IXI-15', `{faction} moves the Hidden Mobile Stronghold from {from} to {place}${via}.`, {
    faction,
    from,
    place,
  });
  for (const pile of spice) {
    const amount = takeSpice(game, pile.place, faction, pile.amount);
    game.log('IXI-17', '{faction} gathers {amount} spice in {place}.', { faction, amount, place: pile.place });
  }
  const [start, ...passed] = route.map((id) => ARRAKIS.space(id).territory.id);
  travelled.fire(
    game,
    [...new Set(passed)].filter((id) => id !== start),
  );
});

const place = defineDecision<SpaceId>('ixians.place-stronghold', {
  rule: 'IXI-12',
  title: 'Place the Hidden Mobile Stronghold',
  form(form, game) {
    form.confirm('Place');
    return form.place('space', {
      name: 'to',
      label: 'Point it at',
      items: ARRAKIS.spaceIds,
      refuse: (id) => spaceRefusal(game, id),
    });
  },
  resolve(game, faction, space) {
    pointAt(game, space);
    game.log('IXI-12', '{faction} places the Hidden Mobile Stronghold in {place}.', { faction, place: space });
  },
});

const move = defineDecision<Journey | null>('ixians.move-stronghold', {
  rule: 'IXI-15',
  title: 'Move the Hidden Mobile Stronghold',
  form(form, game) {
    if (form.passes('Stay')) return null;
    form.confirm('Move');
    return journeyFields(form, game, RANGE);
  },
  resolve(game, seat, journey) {
    if (journey)
      usePower(game, power.by(seat, { detail: `to ${placeName(journey.route.at(-1) ?? '')}` }), travel(journey));
  },
});

export const mobileStronghold: Plugin = [
  power.listedFor(IXIANS),
  decksBuilt.add((game) => pointAt(game, null)),
  stormPassed.add((game) => {
    if (pointOf(game) === null) game.next(place.ask(IXIANS));
  }),
  beforeStorm.add((game) => {
    if (!hasWayOut(game)) return;
    const bar = travelGuard.check(game);
    if (bar) game.log(bar.rule, bar.reason);
    else game.next(move.ask(IXIANS));
  }),
  entryGuard.add((_game, { faction, space, way }) => {
    if (space.id !== MOBILE_STRONGHOLD) return undefined;
    if (way === 'ride') return refuse('IXI-22', 'No worm can enter the Hidden Mobile Stronghold.');
    return way === 'shipment' && faction !== IXIANS
      ? refuse('IXI-19', 'Only the Ixians ship straight into it.')
      : undefined;
  }),
];
