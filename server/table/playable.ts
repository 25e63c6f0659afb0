import { quote, seatAccess } from '../../engine/index.ts';
import type { SeatId } from '../../shared/table.ts';
import type { PublicView, SeatView } from '../../shared/view.ts';
import type { TableDocument } from './document.ts';
import { gameView, ownView } from './views.ts';

/** The game as everyone sees it, and as each seat does. */
export interface Views {
  game: PublicView | null;
  seats: Map<SeatId, SeatView | null>;
}

export function viewsOf(table: TableDocument): Views {
  return { game: gameView(table), seats: new Map(table.seats.map((seat) => [seat.id, ownView(table, seat)])) };
}

/** Throws if a fault in a rule would keep anyone from seeing the table, or a seat from opening its decision. */
export function playableViews(table: TableDocument): Views {
  const views = viewsOf(table);
  if (!table.game) return views;
  const { state } = table.game;
  for (const faction of state.stormOrder) {
    const { decision } = seatAccess(state, faction);
    if (decision) quote(state, faction, decision.id);
  }
  return views;
}
