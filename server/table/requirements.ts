/** What a command may need of its sender and of the table. */
import type { GameState } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { SeatId } from '../../shared/table.ts';
import { ProblemError } from '../problems.ts';
import {
  type Holder,
  isWeighingTakeback,
  type RunningGame,
  resultOf,
  type Seat,
  seatOf,
  type TableDocument,
} from './document.ts';

export const CLOSED = 'The operator has closed this table. It can only be read.';

export interface Player {
  seat: Seat;
  game: RunningGame;
  state: GameState;
  faction: FactionId;
}

export function refuse(message: string): never {
  throw new ProblemError('refused', message);
}

export function requireUnclosed({ closed }: TableDocument): void {
  if (closed) refuse(CLOSED);
}

export function requireUnpaused({ paused }: TableDocument): void {
  if (paused) refuse('The operator has paused this table. You can still chat.');
}

export function requireSeat(table: TableDocument, holder: Holder | null): Seat {
  const seat = seatOf(table, holder);
  if (!seat) throw new ProblemError('forbidden', 'You are watching this table. Only someone with a seat can do that.');
  return seat;
}

export function playerIn({ game }: TableDocument, seat: Seat): Player {
  if (!game || !seat.faction) refuse('The game has not started.');
  return { seat, game, state: game.state, faction: seat.faction };
}

export function requirePlayer(table: TableDocument, holder: Holder | null): Player {
  return playerIn(table, requireSeat(table, holder));
}

export function requireUnfinished(table: TableDocument): void {
  if (resultOf(table)) refuse('The game is over.');
}

export function requirePresent({ standIn }: Seat): void {
  if (standIn) refuse('A bot is standing in for you. Take your seat back first.');
}

/** That the players have not stopped play. */
export function requireMoving(table: TableDocument): void {
  if (table.ended) refuse('The game has been ended by agreement.');
  if (table.recess) refuse('The game is paused. Any player can resume it.');
  if (isWeighingTakeback(table)) refuse('Play waits for the vote on a takeback.');
}

export function requireHost(table: TableDocument, seat: Seat): void {
  if (table.host !== seat.id) throw new ProblemError('forbidden', 'Only the host can do that.');
}

export function requireLobby(table: TableDocument): void {
  if (table.game) refuse('The game has started, so the seats and rules are fixed.');
}

export function seatById(table: TableDocument, id: SeatId): Seat {
  return table.seats.find((candidate) => candidate.id === id) ?? refuse('That seat is no longer at the table.');
}
