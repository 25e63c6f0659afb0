import type { RoomRecord } from '../../db/archive-format.ts';
import { documentAfter, documentsOf, verifyChain } from '../../db/chain.ts';
import { isLost, lineInForce, targetOf } from '../../db/line.ts';
import type { ChainEntry } from '../../db/store.ts';
import type { SeatId } from '../../shared/table.ts';
import { readable, type Seat, seatsIn, type TableDocument } from '../table/document.ts';

export interface Position {
  version: number;
  document: TableDocument;
}

/** The versions of a room that can be trusted: those before the first fault in its chain. */
export class Past {
  readonly entries: readonly ChainEntry[];
  /** What is wrong with the entry after them, if there is one. */
  readonly fault: string | null;

  constructor({ room, chain }: RoomRecord) {
    const numbered = chain.filter(({ version }) => version >= 1);
    const verdict = verifyChain(room.code, numbered);
    this.entries = verdict.ok ? numbered : numbered.slice(0, verdict.version - 1);
    this.fault = verdict.ok ? null : verdict.cause;
  }

  textAt(version: number): string {
    const run = this.entries.slice(0, version);
    return documentAfter(run.slice(run.findLastIndex(({ copy }) => copy !== null)));
  }

  /** Null unless the version is one that a table can be opened from. */
  at(version: number): Position | null {
    const entry = this.entries[version - 1];
    const document = entry && !isLost(entry) && readable({ format: entry.format, json: this.textAt(version) });
    return document ? { version, document } : null;
  }

  last(): Position | null {
    return this.#first(lineInForce(this.entries).reverse(), () => true);
  }

  /** The first save of a turn on the line in force, which always has a full copy. */
  startOf(turn: number): Position | null {
    const starts = lineInForce(this.entries).filter((entry) => entry.copy !== null && targetOf(entry) === null);
    return this.#first(starts, ({ game }) => game?.state.turn === turn);
  }

  /** A seat as it last was, on any line. */
  lastSeat(id: SeatId): Seat | undefined {
    let seat: Seat | undefined;
    for (const json of documentsOf(this.entries)) seat = seatsIn(json).find((each) => each.id === id) ?? seat;
    return seat;
  }

  #first(entries: readonly ChainEntry[], fits: (table: TableDocument) => boolean): Position | null {
    for (const { version } of entries) {
      const position = this.at(version);
      if (position && fits(position.document)) return position;
    }
    return null;
  }
}
