import type { SpaceId, Territory, TerritoryId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { countOf, type Stack } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { nameOf } from '../../../shared/names.ts';
import { arrivalKind } from '../../core/arrivals.ts';
import { territoriesOf } from '../../core/forces.ts';
import type { Detour } from '../../core/reach.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { refuse } from '../../kernel/hooks.ts';
import {
  detoursFor,
  endRefusal,
  inRange,
  type Move,
  type Mover,
  mayConverge,
  meetingGuard,
  moversIn,
  moversOf,
  rangeBonus,
  startRefusal,
  waypoints,
} from './movers.ts';

/** A move whose destination is chosen. */
interface Draft {
  form: Form;
  game: Game;
  faction: FactionId;
  to: SpaceId;
}

/** The forces that leave one territory. */
interface Party {
  from: Territory;
  group: Stack[];
}

const NONE = 'none';
const FIRST = { forces: 'forces', followers: 'followers', route: 'via' };
const SECOND = { forces: 'alsoForces', followers: 'alsoFollowers', route: 'alsoVia' };

function partyFields(draft: Draft, names: typeof FIRST, from: Territory, bonus: number): Party | undefined {
  const { form, game, faction, to } = draft;
  const able = (company: readonly Stack[]): Mover[] =>
    moversIn(game, faction, from, { company, bonus }).filter(({ distances }) => distances.has(to));
  const stacks = able([]).map(({ stack }) => stack);
  const label = names === FIRST ? 'Forces to move' : `Forces from ${from.name}`;
  const leading = form.forces({ name: names.forces, label, stacks, min: 1, preset: countOf(stacks) });
  if (!leading) return undefined;
  const led = able(leading)
    .filter((mover) => moversOf([mover], stacks).length === 0)
    .map(({ stack }) => stack);
  const followers =
    led.length > 0
      ? form.forces({ name: names.followers, label: 'Going with them', stacks: led, min: 0, preset: countOf(led) })
      : [];
  return followers && { from, group: [...leading, ...followers] };
}

function going({ game, faction }: Draft, { from, group }: Party, bonus: number): Mover[] {
  return moversOf(moversIn(game, faction, from, { company: group, bonus }), group);
}

function joinRefusal({ game, faction, to }: Draft, first: Party, from: Territory): Refusal | undefined {
  const movers = moversIn(game, faction, from, { bonus: 0 }).filter(({ distances }) => distances.has(to));
  if (movers.length === 0) return refuse('MOV-4', 'Those forces cannot get there within their normal range.');
  const space = game.board.space(to);
  const kinds = [...first.group, ...movers.map(({ stack }) => stack)].map(({ kind, place }) =>
    arrivalKind.ask(game, kind, { faction, space, way: 'move', kind, from: place }),
  );
  return meetingGuard.check(game, kinds) ?? endRefusal(game, faction, movers, to);
}

/** The first party, and a second if the faction may and does send one. */
function partiesFields(draft: Draft, first: Party): Party[] | undefined {
  const { form, game, faction, to } = draft;
  if (!mayConverge.ask(game, false, faction) || !going(draft, first, 0).every(({ distances }) => distances.has(to)))
    return [first];
  const others = territoriesOf(game, faction).filter((territory) => territory !== first.from);
  if (others.every((territory) => joinRefusal(draft, first, territory))) return [first];
  const also = form.one<Territory | typeof NONE>({
    name: 'also',
    label: 'Also move from',
    items: [NONE, ...others],
    text: (item) => (item === NONE ? 'Nowhere else' : item.name),
    refuse: (item) => (item === NONE ? undefined : joinRefusal(draft, first, item)),
    preset: NONE,
  });
  if (also === NONE) return [first];
  const second = also && partyFields(draft, SECOND, also, 0);
  return second && [first, second];
}

/** Asks which waypoints to pass, if any lies on a route. */
function routeField(draft: Draft, name: string, from: Territory, movers: readonly Mover[]): Detour | undefined {
  const { form, game, faction, to } = draft;
  const direct: Detour = { via: [], distance: 0 };
  const stops = waypoints
    .gather(game, faction)
    .filter((id) => id !== from.id && id !== game.board.space(to).territory.id);
  if (stops.length === 0) return direct;
  const items = [direct, ...detoursFor(game, movers, to, stops)]
    .map((detour) => ({ ...detour, id: detour.via.join('+') || NONE }))
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index);
  if (items.length === 1) return direct;
  return form.one({
    name,
    label: `Route from ${from.name}`,
    items,
    text: ({ via }) => (via.length > 0 ? `Through ${via.map(nameOf).join(' and ')}` : 'The shortest, with no stop'),
    preset: items.reduce((most, item) => (item.via.length > most.via.length ? item : most)),
  });
}

function moveOf(draft: Draft, parties: readonly Party[], bonus: number): Move | undefined {
  const { faction, to } = draft;
  const move: Move = { faction, group: [], to, distance: 0, ornithopters: true };
  if (bonus > 0) move.bonus = bonus;
  for (const [index, party] of parties.entries()) {
    const movers = going(draft, party, bonus);
    const route = routeField(draft, (index === 0 ? FIRST : SECOND).route, party.from, movers);
    if (!route) return undefined;
    move.group.push(...party.group);
    move.distance = Math.max(move.distance, route.distance, ...movers.map(({ distances }) => distances.get(to) ?? 0));
    move.ornithopters &&= movers.every((mover) => mover.ornithopters);
    if (route.via.length > 0) move.routes = [...(move.routes ?? []), { from: party.from.id, via: route.via }];
  }
  return move;
}

export function moveFields(form: Form, game: Game, faction: FactionId): Move | undefined {
  const found = new Map<TerritoryId, Mover[]>();
  const moversFrom = (id: TerritoryId): Mover[] => {
    const movers = found.get(id) ?? moversIn(game, faction, game.board.territory(id));
    found.set(id, movers);
    return movers;
  };
  const from = form.place('territory', {
    name: 'from',
    label: 'Move from',
    items: territoriesOf(game, faction).map(({ id }) => id),
    refuse: (id) => startRefusal(game, faction, moversFrom(id)),
  });
  if (!from) return undefined;
  const movers = moversFrom(from);
  const to = form.place('space', {
    name: 'to',
    label: 'Move to',
    items: inRange(movers),
    refuse: (id) => endRefusal(game, faction, movers, id),
  });
  if (!to) return undefined;
  const draft: Draft = { form, game, faction, to };
  const bonus = rangeBonus.ask(game, 0, faction);
  const first = partyFields(draft, FIRST, game.board.territory(from), bonus);
  const parties = first && partiesFields(draft, first);
  return parties && moveOf(draft, parties, parties.length > 1 ? 0 : bonus);
}
