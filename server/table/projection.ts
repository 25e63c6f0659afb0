import { type GameState, windowTopics } from '../../engine/index.ts';
import type { WindowTopic } from '../../shared/orders.ts';
import type { PublicTree, SeatTree } from '../../shared/sync.ts';
import { countdownView, isHolding } from './countdown.ts';
import { type Holder, ordersOf } from './document.ts';
import type { Ledger } from './ledger.ts';
import { tableView } from './views.ts';

/** All that may leave a table: one part for everyone, and one for each person with a seat. */
export interface Projection {
  everyone: Omit<PublicTree, 'presence'>;
  seats: Map<Holder, SeatTree>;
}

const topics = new WeakMap<GameState, WindowTopic[]>();

/** They follow from the options, so a game keeps one list. */
function topicsOf(state: GameState): WindowTopic[] {
  const known = topics.get(state) ?? windowTopics(state);
  topics.set(state, known);
  return known;
}

export function project(ledger: Ledger, stuck: boolean): Projection {
  const { document, story, chat, notes } = ledger;
  const views = ledger.takeViews();
  const state = document.game?.state;
  const seats = new Map<Holder, SeatTree>();
  for (const seat of document.seats) {
    const { id, holder, faction } = seat;
    if (holder === null) continue;
    const own = { you: id, privateChat: [...chat.privateTail(id)], notes: notes.of(id) };
    if (state && faction) {
      const standing = {
        orders: ordersOf(seat),
        topics: topicsOf(state),
        holding: isHolding(document, faction),
        retractable: seat.retractable?.title,
        handoverEndsAt: seat.handover?.endsAt,
      };
      seats.set(holder, {
        ...own,
        seat: views.seats.get(id) ?? null,
        standing,
        log: [...story.privateTail(faction)],
      });
    } else seats.set(holder, { ...own, seat: null, standing: null, log: [] });
  }
  const everyone = {
    table: tableView(document),
    game: views.game,
    stuck,
    countdown: countdownView(document),
    log: [...story.publicTail],
    chat: [...chat.tail],
  };
  return { everyone, seats };
}
