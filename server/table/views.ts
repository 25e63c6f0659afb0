/** A table and its game as they may be shown. */
import { publicView, publicWaiting, seatView } from '../../engine/index.ts';
import type { TableView } from '../../shared/table.ts';
import type { PublicView, SeatView, Waiting } from '../../shared/view.ts';
import { seedHashOf } from '../replay/seed.ts';
import { motionView } from './ballots.ts';
import { resultOf, type Seat, settingsOf, statusOf, type TableDocument } from './document.ts';
import { withMarkedIds } from './prompts.ts';

export function tableView(document: TableDocument): TableView {
  const seats = document.seats.map(({ id, name, bot, faction, circle, ready, muted, standIn }) => ({
    id,
    name,
    bot,
    faction,
    circle,
    ready,
    ...(muted && { muted }),
    ...(standIn && { standIn }),
  }));
  const { code, host, rematch, paused, closed, recess, clock, motions, game, practice } = document;
  return {
    code,
    ...settingsOf(document),
    status: statusOf(document),
    host,
    seats,
    ...(game && { seedHash: seedHashOf(game.seed) }),
    ...(game && resultOf(document) && { seed: game.seed }),
    ...(practice && { practice }),
    ...(rematch && { rematch }),
    ...(paused && { paused }),
    ...(closed && { closed }),
    ...(recess && { recess }),
    ...(clock && { clock: clock.time }),
    ...(motions && { motions: motions.map((motion) => motionView(document, motion)) }),
  };
}

export function waitingAt({ game, ended }: TableDocument): Waiting | null {
  return game && !ended ? publicWaiting(game.state) : null;
}

export function gameView(table: TableDocument): PublicView | null {
  if (!table.game) return null;
  const view = publicView(table.game.state);
  return table.ended ? { ...view, waiting: null, result: resultOf(table) } : view;
}

export function ownView(table: TableDocument, seat: Seat): SeatView | null {
  if (!table.game || !seat.faction) return null;
  const view = seatView(table.game.state, seat.faction);
  return table.ended || seat.standIn ? { ...view, decisions: [], offers: [] } : withMarkedIds(table, seat, view);
}
