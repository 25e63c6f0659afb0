import { Memories, type Recall } from '../../engine/index.ts';
import { BOTS } from '../../shared/bots.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { GameOptions } from '../../shared/options.ts';
import { botOf, type TableDocument } from './document.ts';

export function needsRecall({ seats }: TableDocument): boolean {
  return seats.map(botOf).some((bot) => bot && BOTS[bot].remembers);
}

/** A game's committed log, and what its bots make of it. */
export class Recollection {
  readonly #options: GameOptions;
  readonly #committed: LogEntry[];
  #memories: Memories | undefined;
  /** How many entries the memories have been given. Any beyond the committed ones are of the commit in hand. */
  #given = 0;

  constructor(options: GameOptions, committed: readonly LogEntry[]) {
    this.#options = options;
    this.#committed = [...committed];
  }

  get committed(): readonly LogEntry[] {
    return this.#committed;
  }

  /** `pending` is the log of the moves before this one in the same commit, which the seat must know of too. */
  of(seat: FactionId, pending: readonly LogEntry[]): Recall {
    this.#memories ??= new Memories(this.#options);
    this.#memories.add(this.#committed.slice(this.#given));
    this.#memories.add(pending.slice(Math.max(0, this.#given - this.#committed.length)));
    this.#given = this.#committed.length + pending.length;
    return this.#memories.of(seat);
  }

  commit(entries: readonly LogEntry[]): void {
    this.#committed.push(...entries);
  }

  /** Forgets whatever was not committed. */
  rollBack(): void {
    if (this.#given <= this.#committed.length) return;
    this.#memories = undefined;
    this.#given = 0;
  }
}
