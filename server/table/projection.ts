import { publicView, seatView } from '../../engine/index.ts';
import type { PublicTree, SeatTree } from '../../shared/sync.ts';
import { type Holder, tableView } from './document.ts';
import type { Ledger } from './ledger.ts';

/** All that may leave a table: one part for everyone, and one for each person with a seat. */
export interface Projection {
  everyone: Omit<PublicTree, 'presence'>;
  seats: Map<Holder, SeatTree>;
}

export function project({ document, story, chat }: Ledger): Projection {
  const state = document.game?.state;
  const seats = new Map<Holder, SeatTree>();
  for (const { id, holder, faction } of document.seats) {
    if (holder === null) continue;
    if (state && faction)
      seats.set(holder, { you: id, seat: seatView(state, faction), log: [...story.privateTail(faction)] });
    else seats.set(holder, { you: id, seat: null, log: [] });
  }
  const game = state ? publicView(state) : null;
  return { everyone: { table: tableView(document), game, log: [...story.publicTail], chat: [...chat.tail] }, seats };
}
