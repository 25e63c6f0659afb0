import type { TableSnapshot } from '../../shared/sync.ts';
import type { TableSeat } from '../../shared/table.ts';

type Known = Pick<TableSeat, 'name'>;

/** Notices that this page's token has stopped holding a seat that is still at the table. */
export class SeatWatch {
  /** Words for the player, until they are dismissed or a seat is held again. */
  loss: string | null = null;
  private held: Known | undefined;
  private linked: boolean;

  /** `held` is the seat as this browser last saw it, and `linked` whether the page was opened by a personal link. */
  constructor(held: Known | undefined, linked: boolean) {
    this.held = held;
    this.linked = linked;
  }

  see({ table, you }: Pick<TableSnapshot, 'table' | 'you'>): void {
    const former = table.seats.find(({ name }) => name === this.held?.name);
    if (you !== null) this.loss = null;
    else if (former?.bot) this.loss = 'The operator has handed it to a bot. Ask them for a new link to play on.';
    else if (former) this.loss = 'It has a new link. If you have none, ask the operator.';
    else if (this.linked) this.loss = 'Your link opens none at this table. If it should, ask the operator.';
    this.held = table.seats.find(({ id }) => id === you);
    this.linked = false;
  }
}
