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

/** No entry marks the start of a phase, so until one is written a recall still gives those of the phase before. */
export function recallAt(recall: Recall, now: Pick<LogEntry, 'turn' | 'phase'>): Recall {
  return {
    spice: (faction) => recall.spice(faction),
    holds: (faction) => recall.holds(faction),
    mayHoldTraitor: (faction, leader) => recall.mayHoldTraitor(faction, leader),
    get thisPhase(): readonly LogEntry[] {
      const entries = recall.thisPhase;
      return entries[0]?.phase === now.phase && entries[0].turn === now.turn ? entries : [];
    },
  };
}
