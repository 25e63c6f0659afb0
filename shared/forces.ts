import type { SpaceId } from './board/index.ts';
import type { FactionId } from './factions.ts';
import { WORLD_IDS, WORLDS } from './worlds.ts';

export const FORCE_KIND_IDS = ['ordinary', 'sardaukar', 'fedaykin', 'advisor', 'suboid', 'cyborg', 'no-field'] as const;
export type ForceKind = (typeof FORCE_KIND_IDS)[number];

export interface ForceFacts {
  one: string;
  many: string;
  /** What the piece is off the board: an advisor is an ordinary counter turned over. */
  counter: ForceKind;
  starred: boolean;
  occupies: boolean;
  /** A face-down token that stands for one force. It is never off the board, and is none of a faction's 20. */
  token?: true;
}

export const FORCE_KINDS: Readonly<Record<ForceKind, ForceFacts>> = {
  ordinary: { one: 'force', many: 'forces', counter: 'ordinary', starred: false, occupies: true },
  sardaukar: { one: 'Sardaukar', many: 'Sardaukar', counter: 'sardaukar', starred: true, occupies: true },
  fedaykin: { one: 'Fedaykin', many: 'Fedaykin', counter: 'fedaykin', starred: true, occupies: true },
  advisor: { one: 'advisor', many: 'advisors', counter: 'ordinary', starred: false, occupies: false },
  suboid: { one: 'suboid', many: 'suboids', counter: 'suboid', starred: false, occupies: true },
  cyborg: { one: 'cyborg', many: 'cyborgs', counter: 'cyborg', starred: true, occupies: true },
  'no-field': { one: 'No-Field', many: 'No-Fields', counter: 'no-field', starred: false, occupies: true, token: true },
};

export const RESERVES = 'reserves';
export const TANKS = 'tanks';
/** Anywhere that forces can be: a space, a Homeworld, `RESERVES` or `TANKS`. */
export type PlaceId = SpaceId;

/** Forces of one faction and kind in one place. */
export interface Stack {
  faction: FactionId;
  place: PlaceId;
  kind: ForceKind;
  count: number;
}

/** A number of forces of each kind. */
export type Troops = Partial<Record<ForceKind, number>>;

const NATIVES = new Map<PlaceId, FactionId>(WORLD_IDS.map((id) => [id, WORLDS[id].native]));

/** With Homeworlds, a faction's reserves stand on its own world. */
export function isReserve({ faction, place }: Pick<Stack, 'faction' | 'place'>): boolean {
  return place === RESERVES || NATIVES.get(place) === faction;
}

/** Whether forces are in this place, where `RESERVES` stands for any own Homeworld too. */
export function isAt(stack: Stack, place: PlaceId): boolean {
  return place === RESERVES ? isReserve(stack) : stack.place === place;
}

export function withCount({ faction, place, kind }: Stack, count: number): Stack {
  return { faction, place, kind, count };
}

export function countOf(stacks: readonly { count: number }[]): number {
  let total = 0;
  for (const stack of stacks) total += stack.count;
  return total;
}

export function troopsOf(stacks: readonly Pick<Stack, 'kind' | 'count'>[]): Troops {
  const troops: Troops = {};
  for (const { kind, count } of stacks) troops[kind] = (troops[kind] ?? 0) + count;
  return troops;
}

export function troopsLess(troops: Troops, gone: Troops): Troops {
  return Object.fromEntries(FORCE_KIND_IDS.map((kind) => [kind, (troops[kind] ?? 0) - (gone[kind] ?? 0)]));
}

export function stacksOf(faction: FactionId, place: PlaceId, troops: Troops): Stack[] {
  return FORCE_KIND_IDS.map((kind) => ({ faction, place, kind, count: troops[kind] ?? 0 })).filter(
    ({ count }) => count,
  );
}

export function starredFirst<Item extends { kind: ForceKind }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => Number(FORCE_KINDS[b.kind].starred) - Number(FORCE_KINDS[a.kind].starred));
}
