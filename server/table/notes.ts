import type { Store } from '../../db/store.ts';
import { NO_NOTES, type SeatId, type SeatNotes } from '../../shared/table.ts';
import { fromStore } from '../problems.ts';

/** The seats' private notes, which are kept beside the document and outside its chain. */
export class Notes {
  readonly #store: Store;
  readonly #code: string;
  readonly #bySeat = new Map<SeatId, SeatNotes>();

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  of(seat: SeatId): SeatNotes {
    return this.#bySeat.get(seat) ?? NO_NOTES;
  }

  async load(seats: readonly SeatId[]): Promise<void> {
    for (const seat of seats)
      this.#bySeat.set(seat, (await fromStore(this.#store.notes(this.#code, seat))) ?? NO_NOTES);
  }

  /** Says whether the notes now hold this text. They do not if it would overwrite a revision later than `base`. */
  async save(seat: SeatId, text: string, base: number): Promise<boolean> {
    const next = { revision: base + 1, text };
    if (await fromStore(this.#store.saveNotes(this.#code, seat, next))) this.#bySeat.set(seat, next);
    else await this.load([seat]);
    return this.of(seat).text === text;
  }
}
