import type { FactionId } from '../../../shared/factions.ts';
import type { Table } from '../scenario.ts';

/** A seat plays Karama against the next use of a power. Other windows are passed, before it and after. */
export function cancel(game: Table, seat: FactionId, power: string): Table {
  return game
    .passWindows(power)
    .react(seat, { play: `cancel:${power}` })
    .passWindows();
}
