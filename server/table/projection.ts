import { windowTopics } from '../../engine/index.ts';
import type { PublicTree, SeatTree } from '../../shared/sync.ts';
import { countdownView, isHolding } from './countdown.ts';
import { type Holder, ordersOf } from './document.ts';
import type { Ledger } from './ledger.ts';
import { gameView, ownView, tableView } from './views.ts';

/** All that may leave a table: one part for everyone, and one for each person with a seat. */
export interface Projection {
  everyone: Omit<PublicTree, 'presence'>;
  seats: Map<Holder, SeatTree>;
}

export function project({ document, story, chat, notes }: Ledger, stuck: boolean): Projection {
  const state = document.game?.state;
  const seats = new Map<Holder, SeatTree>();
  for (const seat of document.seats) {
    const { id, holder, faction } = seat;
    if (holder === null) continue;
    const own = { you: id, privateChat: [...chat.privateTail(id)], notes: notes.of(id) };
    if (state && faction) {
      const standing = {
        orders: ordersOf(seat),
        topics: windowTopics(state),
        holding: isHolding(document, faction),
        retractable: seat.retractable?.title,
        handoverEndsAt: seat.handover?.endsAt,
      };
      seats.set(holder, {
        ...own,
        seat: ownView(document, seat),
        standing,
        log: [...story.privateTail(faction)],
      });
    } else seats.set(holder, { ...own, seat: null, standing: null, log: [] });
  }
  const everyone = {
    table: tableView(document),
    game: gameView(document),
    stuck,
    countdown: countdownView(document),
    log: [...story.publicTail],
    chat: [...chat.tail],
  };
  return { everyone, seats };
}
