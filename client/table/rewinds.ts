import type { TableSnapshot } from '../../shared/sync.ts';
import type { LogLine } from '../../shared/table.ts';
import type { BattleView } from '../../shared/view.ts';

export function isRewind({ facts }: LogLine): boolean {
  return facts.use === 'rewind';
}

/** The latest battle, which is `kept` from when the log had `length` lines unless a rewind may have undone it. */
export function latestBattle({ view, log }: TableSnapshot, kept: BattleView | null, length: number): BattleView | null {
  return view?.lastBattle ?? (log.some((line) => line.index > length && isRewind(line)) ? null : kept);
}
