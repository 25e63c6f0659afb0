import type { TableSnapshot } from '../../shared/sync.ts';
import type { LogLine } from '../../shared/table.ts';
import type { BattleView } from '../../shared/view.ts';

export function isRewind({ facts }: LogLine): boolean {
  return facts.use === 'rewind';
}

/**
 * The lines that takebacks have undone, as far as the log tells. A takeback counts the game's public lines that it
 * abandons, and a private line is known to be abandoned only between two of those. An operator's rewind gives no count.
 */
export function abandonedIn(lines: readonly LogLine[]): Set<LogLine> {
  const abandoned = new Set<LogLine>();
  let owed = 0;
  let within = false;
  for (const line of lines.toReversed()) {
    if (isRewind(line)) owed = line.facts.count === undefined ? 0 : owed + line.facts.count;
    else if (line.rule !== '' && owed > 0 && (within || line.aside === 0)) {
      abandoned.add(line);
      if (line.aside === 0) owed--;
      within = true;
    }
    within &&= owed > 0;
  }
  return abandoned;
}

/** The lines that are known to hold: none that was taken back, and none from before an operator's rewind. */
export function inForce(lines: readonly LogLine[]): LogLine[] {
  const since = lines.slice(lines.findLastIndex((line) => isRewind(line) && line.facts.count === undefined) + 1);
  const abandoned = abandonedIn(since);
  return since.filter((line) => !abandoned.has(line));
}

/** The latest battle, which is `kept` from when the log had `length` lines unless a rewind may have undone it. */
export function latestBattle({ view, log }: TableSnapshot, kept: BattleView | null, length: number): BattleView | null {
  return view?.lastBattle ?? (log.some((line) => line.index > length && isRewind(line)) ? null : kept);
}
