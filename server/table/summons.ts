/** What a table wants of a person, for those who are not looking at it. */
import { seatAccess } from '../../engine/index.ts';
import { standingAnswer } from '../../engine/orders.ts';
import { awaitsWord, VOTE_TITLES } from '../../shared/motions.ts';
import { motionView } from './ballots.ts';
import { deadlineOf } from './countdown.ts';
import { botOf, isHalted, isStill, ordersOf, type Seat, type TableDocument } from './document.ts';
import { waitingAt } from './views.ts';

export interface Summons {
  /** The same for as long as the same thing is wanted. */
  key: string;
  /** Public words. */
  title: string;
}

/** It is the seat's own secret: in a hidden pause it tells whether the seat has answered. */
export function summonsOf(table: TableDocument, seat: Seat): Summons | null {
  const { game, motions = [] } = table;
  if (!game || !seat.faction || isHalted(table)) return null;
  const motion = motions.find((each) => awaitsWord(motionView(table, each), seat.id));
  if (motion) return { key: `motion ${motion.id}`, title: VOTE_TITLES[motion.kind] };
  if (isStill(table) || botOf(seat) || deadlineOf(table) !== null) return null;
  const access = seatAccess(game.state, seat.faction);
  const waiting = waitingAt(table);
  if (!waiting || !access.decision || standingAnswer(ordersOf(seat), access)) return null;
  return { key: `${access.decision.id} ${table.rewoundAt ?? 0}`, title: waiting.title };
}
