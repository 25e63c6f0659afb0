import { compareLines, type LogLine, type LogPlace } from '../../shared/table.ts';
import type { Shelf } from './shelf.ts';

export const LOG_START: LogPlace = { index: 0, aside: 0 };

/** A stretch of the log that was written while the page was closed or hidden. */
export interface Stretch {
  after: LogPlace;
  through: LogPlace;
}

export function linesIn(lines: readonly LogLine[], { after, through }: Stretch): LogLine[] {
  return lines.filter((line) => compareLines(line, after) > 0 && compareLines(line, through) <= 0);
}

/** Remembers the last log line that came while the page was in sight, to tell on return what was missed. */
export class Absence {
  missed: Stretch | null = null;
  /** Whether the summary of what was missed has yet to be put away. */
  fresh = false;
  private seen: LogPlace | undefined;
  private away = true;
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.seen = shelf.read<LogPlace>('seen');
  }

  see(last: LogPlace | undefined, present: boolean): void {
    const latest = last ?? LOG_START;
    const returned = this.away && present;
    this.away = !present;
    if (!present || (this.seen && compareLines(latest, this.seen) <= 0)) return;
    const through = { index: latest.index, aside: latest.aside };
    if (returned && this.seen) {
      this.missed = { after: this.seen, through };
      this.fresh = true;
    }
    this.seen = through;
    this.shelf.write('seen', through);
  }
}
