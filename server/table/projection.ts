import { type GameState, windowTopics } from '../../engine/index.ts';
import type { WindowTopic } from '../../shared/orders.ts';
import type { PublicTree, SeatTree, Standing } from '../../shared/sync.ts';
import { countdownView, isHolding } from './countdown.ts';
import { type Holder, ordersOf, type Seat, type TableDocument } from './document.ts';
import type { Ledger } from './ledger.ts';
import { tableView } from './views.ts';

/** A tail is replaced when it changes, so it is handed on as it is. */
type WithFixedLists<Tree> = { [Name in keyof Tree]: Tree[Name] extends (infer Line)[] ? readonly Line[] : Tree[Name] };
export type PublicProjection = WithFixedLists<Omit<PublicTree, 'presence'>>;
export type SeatProjection = WithFixedLists<SeatTree>;

/** All that may leave a table: one part for everyone, and one for each person with a seat. */
export interface Projection {
  everyone: PublicProjection;
  seats: Map<Holder, SeatProjection>;
}

const topics = new WeakMap<GameState, WindowTopic[]>();

/** They follow from the options, so a game keeps one list. */
function topicsOf(state: GameState): WindowTopic[] {
  const known = topics.get(state) ?? windowTopics(state);
  topics.set(state, known);
  return known;
}

function standingOf(table: TableDocument, seat: Seat): Standing | null {
  if (!table.game || !seat.faction) return null;
  return {
    orders: ordersOf(seat),
    topics: topicsOf(table.game.state),
    holding: isHolding(table, seat.faction),
    retractable: seat.retractable?.title,
    handoverEndsAt: seat.handover?.endsAt,
  };
}

export function project(ledger: Ledger, stuck: boolean): Projection {
  const { document, story, chat, notes } = ledger;
  const views = ledger.takeViews();
  const seats = new Map<Holder, SeatProjection>();
  for (const seat of document.seats) {
    const { id, holder, faction } = seat;
    if (holder === null) continue;
    seats.set(holder, {
      you: id,
      seat: views.seats.get(id) ?? null,
      standing: standingOf(document, seat),
      log: document.game && faction ? story.privateTail(faction) : [],
      privateChat: chat.privateTail(id),
      notes: notes.of(id),
    });
  }
  const everyone = {
    table: tableView(document),
    game: views.game,
    stuck,
    countdown: countdownView(document),
    log: story.publicTail,
    chat: chat.tail,
  };
  return { everyone, seats };
}
