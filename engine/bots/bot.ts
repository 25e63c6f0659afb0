import type { Action } from '../../shared/forms.ts';
import type { SeatAccess } from '../seat-access.ts';

export interface Bot {
  /** One action: an offer, or the answer to the seat's decision. Null if the seat has no decision. */
  act(seat: SeatAccess): Action | null;
}
