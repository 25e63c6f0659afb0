import type { TableSnapshot } from '../../shared/sync.ts';
import type { SeatId, TableSeat, TableView } from '../../shared/table.ts';
import type { Piece } from '../dom.ts';
import { theirText } from '../parts.ts';

export function nameAt({ seats }: TableView, seat: SeatId): Piece {
  return theirText(seats.find(({ id }) => id === seat)?.name ?? 'Somebody');
}

/** The others who are making their own moves. */
export function otherPlayers({ table, you }: TableSnapshot): TableSeat[] {
  return table.seats.filter(({ id, bot, standIn }) => id !== you && !bot && !standIn);
}

/** Those for whom a stand-in can be asked now. */
export function awaitedPlayers(snapshot: TableSnapshot): TableSeat[] {
  const { table, view } = snapshot;
  return otherPlayers(snapshot).filter(
    ({ id, faction }) =>
      !table.recess &&
      view?.waiting?.factions.some((awaited) => awaited === faction) &&
      !table.motions?.some((motion) => motion.kind === 'stand-in' && motion.seat === id),
  );
}
