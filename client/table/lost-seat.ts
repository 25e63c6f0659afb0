import type { TableView } from '../../shared/table.ts';
import type { HeldSeat } from '../memory.ts';

/** Why a token no longer holds a seat that is still at the table. Null if the seat itself has gone. */
export function whyLost({ name, faction, status }: HeldSeat, { seats }: TableView): string | null {
  // Once the game has started, a faction stays with its seat and only a handover changes the name.
  const seat = seats.find((each) => (status === 'lobby' ? each.name === name : each.faction === faction));
  if (!seat) return null;
  if (seat.bot) return 'The operator has handed it to a bot. Ask them for a new link to play on.';
  if (seat.name !== name) return `${seat.name} has taken it over, by a handover link.`;
  return (
    'It has a new link. That was made from the seat itself, by a handover or by the operator. ' +
    'Open the new link to play on or, if you have none, ask the operator.'
  );
}
