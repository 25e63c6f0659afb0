import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { leaderState } from '../../core/leaders.ts';
import { committedSpice } from '../../core/spice.ts';
import type { Fallen } from '../../core/tanks.ts';
import { isAsking, reopen } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, Survey, Trigger } from '../../kernel/hooks.ts';
import { clearMarks } from '../../kernel/marks.ts';
import { isCancelled, type PowerUse, powerAnnounced } from '../../kernel/powers.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep, plainStep, unmatched } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';

/** The decision that keeps the phase open. */
export const READY = { kind: 'revival.ready' };

/** A revival that is declared and can still be stopped. All of it is public. */
export interface Request {
  /** Who would receive the pieces. */
  faction: FactionId;
  payer: FactionId;
  /** What would come back, in words. */
  text: string;
  /** The spice that is held for it; null where the price is private, and held by whoever knows it. */
  cost: number | null;
  usesFreeRevival: boolean;

  /** The powers without which it lapses. */
  reliesOn: PowerUse[];
}

declare module '../../kernel/state.ts' {
  interface Slices {
    revival: { pending: (Request & { stopped: boolean }) | null };
  }
}

const revival = defineSlice('revival', () => ({ pending: null }), { pending: 'public' });

/** Powers that a request sets off, besides those it relies on. */
export const requestPowers = new Survey<PowerUse, Request>();
export const requestEnded = new Trigger();

export const revivalRequested = defineMoment<{ payer: FactionId; faction: FactionId; text: string }>('revival', {
  title: (_game, { faction, text }) => `${nameOf(faction)} is about to revive ${text}`,
  actor: (_game, { payer }) => payer,
});

/** Whether Revival is open with nothing pending. A seat that is ready may still act (REV-7). */
export function isRevivalOpen(game: Game): boolean {
  return isAsking(game, READY);
}

/** The pending request, unless it has been stopped or has lost a power that it needs. */
export function liveRequest(game: Game): Request | undefined {
  const { pending } = revival(game);
  return pending && !pending.stopped && !pending.reliesOn.some((use) => isCancelled(game, use)) ? pending : undefined;
}

export function isRevivalPending(game: Game): boolean {
  return revival(game).pending !== null;
}

export function stopRequest(game: Game): void {
  const { pending } = revival(game);
  if (pending) pending.stopped = true;
}

const ended = plainStep('revival.ended', (game) => requestEnded.fire(game));

const conclude = defineStep<{ effect: Step }>('revival.conclude', (game, { effect }) => {
  const { pending } = revival(game);
  if (liveRequest(game)) game.next(effect);
  // The payer may choose afresh, even if the request also said that it was ready: a ban leaves some powers (TLE-37).
  else if (pending) reopen(game, READY, [pending.payer]);
  revival(game).pending = null;
  game.next(ended);
});

/** Declares a revival. Its effect runs if nothing stops it, and must allow for cards played meanwhile. */
export function requestRevival(game: Game, request: Request, effect: Step): void {
  const { payer, faction, text, reliesOn } = request;
  clearMarks(game, 'action');
  revival(game).pending = Object.assign({}, request, { stopped: false });
  const powers = [...reliesOn, ...requestPowers.gather(game, request)].map((use) => powerAnnounced(use));
  game.next(windowFor(revivalRequested({ payer, faction, text }), ...powers), conclude({ effect }));
}

/** A request names its leader, so one that lay face down is shown. */
export function showFallen(game: Game, { id }: Pick<Fallen, 'id'>): void {
  if (!isLeaderId(id) || !leaderState(game, id).veil) return;
  leaderState(game, id).veil = null;
  game.reveal(null, 'REV-3', '{leader}, who lay face down, is asked for.', { leader: id });
}

export const requestRules: Plugin = [
  revival.handler,
  topics.add({ topic: 'revival', title: 'A revival is requested', faction: null }),
  committedSpice.add((game, amount, { faction }) => {
    const request = liveRequest(game);
    return amount + (request?.payer === faction ? (request.cost ?? 0) : 0);
  }),
  invariants.add((game) => unmatched(game, revival(game).pending !== null, conclude)),
];
