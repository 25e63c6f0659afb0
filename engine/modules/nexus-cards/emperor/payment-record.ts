import type { FactionId } from '../../../../shared/factions.ts';
import { isOpen } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import type { Step } from '../../../kernel/state.ts';
import { unmatched } from '../../../kernel/steps.ts';
import { windowFor } from '../../../kernel/windows.ts';
import { bidding } from '../../../phases/bidding/auction.ts';
import { settle } from '../../../phases/bidding/phase.ts';
import { lastUse } from './uses.ts';

/** What the winner of an auction owes, from the win until the settlement. */
export interface Payment {
  buyer: FactionId;
  price: number;
  /** Null until it is confirmed. It is `waived` if something else, such as Karama, has left nothing to pay. */
  way: 'spice' | 'emperor-card' | 'waived' | null;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    auctionPayment: { owed: Payment | null };
  }
}

export const auctionPayment = defineSlice('auctionPayment', () => ({ owed: null }), { owed: 'public' });

function agreesWithAuction(game: Game, { buyer, price, way }: Payment): boolean {
  const { auction } = bidding(game);
  if (auction?.bid?.faction !== buyer || auction.bid.amount !== price) return false;
  if (way === null) return true;
  if (way === 'spice') return !auction.paid;
  if (way === 'waived') return auction.paid;
  const use = lastUse(game);
  const isRecorded = use?.turn === game.state.turn && use.faction === buyer && use.amount === price;
  return way === 'emperor-card' && auction.paid && isRecorded;
}

/** Whether the step that asks lies just before the rest of the settlement, under its own question or a window. */
function isAskedInPlace(game: Game, buyer: FactionId, asking: Step, question: string): boolean {
  const { stack, pauses } = game.state;
  const at = stack.findIndex(({ kind }) => kind === asking.kind);
  if (stack[at - 1]?.kind !== windowFor().kind || stack[at - 2]?.kind !== settle.kind) return false;
  // Any later pause at that depth belongs to a play that has interrupted it.
  const pause = pauses.find(({ depth }) => depth >= at - 1 && depth <= at + 1);
  if (!pause) return true;
  if (pause.depth !== at + 1) return false;
  if (pause.decision.kind !== question) return pause.decision.kind === 'window';
  return pause.asked.join() === buyer && !(isOpen(pause) && bidding(game).auction?.paid);
}

/** Holds the record against the auction, the step that asks for the confirmation, and the open question. */
export function paymentFaults(game: Game, asking: Step, question: string): string[] {
  const { owed } = auctionPayment(game);
  const isDue = owed?.way === null;
  const questions = game.state.pauses.filter(({ decision }) => decision.kind === question).length;
  const isAsked = isDue ? questions <= 1 && isAskedInPlace(game, owed.buyer, asking, question) : questions === 0;
  return [
    ...unmatched(game, owed !== null, settle),
    ...unmatched(game, isDue, asking),
    ...(owed && !agreesWithAuction(game, owed) ? ['The payment that is owed does not agree with the auction.'] : []),
    ...(isAsked ? [] : ['The confirmation of a payment is out of place.']),
  ];
}
