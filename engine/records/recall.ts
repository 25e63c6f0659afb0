import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';

/** What a seat can work out from the log entries that it may read. */
export interface Recall {
  /** The best estimate of the spice behind a faction's shield. */
  spice(faction: FactionId): number;
  /** Cards that a rival certainly holds. */
  holds(faction: FactionId): readonly CardId[];
  /** False if the rival cannot hold this traitor card, or has met the leader and not called it. */
  mayHoldTraitor(faction: FactionId, leader: string): boolean;
  /** The entries of the current phase. */
  readonly thisPhase: readonly LogEntry[];
}
