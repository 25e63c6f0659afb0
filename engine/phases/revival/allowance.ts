import type { FactionId } from '../../../shared/factions.ts';
import { countOf, type ForceKind, type Stack, withCount } from '../../../shared/forces.ts';
import { LEADERS } from '../../../shared/leaders.ts';
import { ownLeaders } from '../../core/leaders.ts';
import { sheetOf } from '../../core/sheets.ts';
import { halve } from '../../core/spice.ts';
import type { Fallen } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, Query, Survey } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import type { PowerUse } from '../../kernel/powers.ts';

// The numbers of REV-6.

const LIMIT = 3;
export const NO_LIMIT = Number.POSITIVE_INFINITY;
export const FORCE_PRICE = 2;

export const forcesTaken = new Mark('revived', 'phase');
export const freeTaken = new Mark('revived-free', 'phase');
export const leaderTaken = new Mark('revived-leader', 'phase');

export const freeRate = new Query<number, FactionId>();
/** The kinds of force that a faction's free revivals cannot be used on. */
export const neverFree = new Survey<ForceKind, FactionId>();
export const forceLimit = new Query<number>();
/** A higher limit that rests on a power. */
export const raisedLimit = new Query<{ limit: number; power: PowerUse } | null, FactionId>();
export const forcePrice = new Query<number, ForceKind>();
/** A faction's own price for a force, which rests on a power. */
export const ownPrice = new Query<{ price: number; power: PowerUse; rule: string } | null, FactionId>();
/** The power that halves a faction's prices. */
export const halfPrice = new Query<PowerUse | null, FactionId>();
/** May keep a faction to its free revivals. */
export const paidRevivalGuard = new Guard<FactionId>();
/** The last word on whether a leader may be the turn's one leader revival. It starts with the test of REV-5. */
export const leaderEligibility = new Query<boolean, { faction: FactionId; fallen: Fallen }>();
/** The power that lets a faction revive this leader outside the usual order and number. */
export const earlyLeader = new Query<PowerUse | null, { faction: FactionId; fallen: Fallen }>();

export function freeRateOf(game: Game, faction: FactionId): number {
  return freeRate.ask(game, sheetOf(game, faction).freeRevival, faction);
}

export function freeLeft(game: Game, faction: FactionId): number {
  return Math.max(0, freeRateOf(game, faction) - freeTaken.count(game, faction));
}

/** How many more forces a faction may revive without any power. */
export function usualRoom(game: Game, faction: FactionId): number {
  return Math.max(forceLimit.ask(game, LIMIT), freeRateOf(game, faction)) - forcesTaken.count(game, faction);
}

export function roomOf(game: Game, faction: FactionId): number {
  const raised = (raisedLimit.ask(game, null, faction)?.limit ?? 0) - forcesTaken.count(game, faction);
  const room = Math.max(0, usualRoom(game, faction), raised);
  return paidRevivalGuard.check(game, faction) ? Math.min(room, freeLeft(game, faction)) : room;
}

export function priceOf(game: Game, kind: ForceKind): number {
  return forcePrice.ask(game, FORCE_PRICE, kind);
}

export function priceFor(game: Game, faction: FactionId, kind: ForceKind): number {
  return ownPrice.ask(game, null, faction)?.price ?? priceOf(game, kind);
}

export function discounted(game: Game, faction: FactionId, price: number): number {
  return halfPrice.ask(game, null, faction) ? halve(price) : price;
}

/** The free revivals that are open to a request. */
export interface FreeTerms {
  count: number;
  except: ForceKind[];
}

export function freeTermsOf(game: Game, faction: FactionId): FreeTerms {
  return { count: freeLeft(game, faction), except: neverFree.gather(game, faction) };
}

/** What one request takes free, and what it pays for. */
export interface Bill {
  free: Stack[];
  paid: Stack[];
  cost: number;
}

/** The dearest forces that may be free are the free ones. */
export function billFor(
  game: Game,
  faction: FactionId,
  group: readonly Stack[],
  terms: FreeTerms = freeTermsOf(game, faction),
): Bill {
  const price = ({ kind }: Stack): number => priceFor(game, faction, kind);
  const free: Stack[] = [];
  const paid: Stack[] = [];
  for (const stack of group.length > 1 ? group.toSorted((a, b) => price(b) - price(a)) : group) {
    const count = terms.except.includes(stack.kind) ? 0 : Math.min(stack.count, terms.count - countOf(free));
    if (count > 0) free.push(withCount(stack, count));
    if (count < stack.count) paid.push(withCount(stack, stack.count - count));
  }
  const total = paid.reduce((sum, stack) => sum + stack.count * price(stack), 0);
  return { free, paid, cost: discounted(game, faction, total) };
}

export function costOf(game: Game, faction: FactionId, group: readonly Stack[]): number {
  return billFor(game, faction, group).cost;
}

/** The powers that a request for these forces relies on, each once. */
export function powersBehind(game: Game, faction: FactionId, group: readonly Stack[]): PowerUse[] {
  const raise = countOf(group) > usualRoom(game, faction) ? raisedLimit.ask(game, null, faction)?.power : undefined;
  const isPaid = costOf(game, faction, group) > 0;
  const prices = isPaid ? [ownPrice.ask(game, null, faction)?.power, halfPrice.ask(game, null, faction)] : [];
  const uses = [raise, ...prices].filter((use) => use !== undefined && use !== null);
  return uses.filter(({ power }, index) => uses.findIndex((use) => use.power === power) === index);
}

/** REV-5: every other leader of the five, those living in other hands aside, has died at least as often. */
export function isEligible(game: Game, faction: FactionId, fallen: Fallen): boolean {
  const isDue = ownLeaders(game, faction).every(
    ({ id, deaths, alive, holder, owner }) =>
      LEADERS[id].extra || deaths >= fallen.deaths || (alive && (holder !== faction || owner !== faction)),
  );
  return leaderEligibility.ask(game, isDue, { faction, fallen });
}
