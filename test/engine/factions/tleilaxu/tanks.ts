import type { FactionId } from '../../../../shared/factions.ts';
import { from, type Position, scenario, type Table } from '../../scenario.ts';

export const T = 'tleilaxu';
export const A = 'atreides';
export const E = 'emperor';
export const H = 'harkonnen';

/** An Advanced Revival phase in which every faction has 8 dead forces and 10 spice. */
export function tanks(position: Partial<Position> = {}) {
  return scenario({
    rules: 'advanced',
    factions: [T, A, E, H],
    phase: 'revival',
    forces: { tleilaxu: { tanks: 8 }, atreides: { tanks: 8 }, emperor: { tanks: 8 }, harkonnen: { tanks: 8 } },
    ...position,
  });
}

export const some = (count: number) => ({ forces: from('tanks', count) });
export const revive = (game: Table, seat: FactionId, count: number) => game.play(seat, 'revival.forces', some(count));
export const purses = (game: Table, ...seats: FactionId[]) => seats.map((seat) => game.spice(seat));

/** A faction asks for a leader, and the Tleilaxu name this price. */
export function bargain(game: Table, seat: FactionId, leader: string, price: number) {
  return game
    .play(seat, 'tleilaxu.ask-leader', { leader })
    .play(T, 'tleilaxu.name-price', { request: `${seat}:${leader}`, reply: 'price', price });
}

/** Everyone finishes without reviving more. */
export function finish(game: Table) {
  for (const seat of game.waitingOn) game.answer(seat, game.quote(seat).fields.length > 0 ? some(0) : {});
  return game;
}
