import type { Action } from '../../shared/forms.ts';
import type { SeatAccess } from '../seat-access.ts';

export interface Bot {
  /** One action: an offer, or the answer to the seat's decision. Null if the seat has no decision. */
  act(seat: SeatAccess): Action | null;
  /** Its answer to a deal that has been put to it, which need not wait for its turn. */
  reply?(seat: SeatAccess): Action | null;
  /** Whether `act` would search now, and so take too long for a server's main thread. */
  ponders?(seat: SeatAccess): boolean;
}
