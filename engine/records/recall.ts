import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';

/** What a seat can work out from the log entries that it may read. */
export interface Recall {
  /** The best estimate of the spice behind a faction's shield. */
  spice(faction: FactionId): number;
  /** Cards that a rival certainly holds or, for the seat itself, that the whole table knows it to hold. */
  holds(faction: FactionId): readonly CardId[];
  /** False if the rival cannot hold this traitor card, or has met the leader and not called it. Face Dancers count. */
  mayHoldTraitor(faction: FactionId, leader: string): boolean;
  /** The entries of the current phase. */
  readonly thisPhase: readonly LogEntry[];
}

type Moment = Pick<LogEntry, 'turn' | 'phase'>;

/** No entry marks the start of a phase, so until one is written a recall still gives those of the phase before. */
export class RecallAt implements Recall {
  readonly #recall: Recall;
  readonly #now: Moment;

  constructor(recall: Recall, now: Moment) {
    this.#recall = recall;
    this.#now = now;
  }

  spice(faction: FactionId): number {
    return this.#recall.spice(faction);
  }

  holds(faction: FactionId): readonly CardId[] {
    return this.#recall.holds(faction);
  }

  mayHoldTraitor(faction: FactionId, leader: string): boolean {
    return this.#recall.mayHoldTraitor(faction, leader);
  }

  get thisPhase(): readonly LogEntry[] {
    const entries = this.#recall.thisPhase;
    return entries[0]?.phase === this.#now.phase && entries[0].turn === this.#now.turn ? entries : [];
  }
}
