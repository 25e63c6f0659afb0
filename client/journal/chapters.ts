import { PHASE_NAMES } from '../../shared/phases.ts';
import { compareLines, type LogLine, type LogPlace } from '../../shared/table.ts';
import { isRewind } from '../table/rewinds.ts';

/** One line, a run of passes, or the place where the reader left. */
export type Passage = LogLine | LogLine[] | 'left';

export interface Chapter {
  heading: string;
  /** Whether it is the first of its turn. */
  opensTurn: boolean;
  passages: Passage[];
}

export function headingOf({ turn, phase }: LogLine): string {
  return phase === 'setup' ? PHASE_NAMES.setup : `Turn ${turn} · ${PHASE_NAMES[phase]}`;
}

/** Groups lines by turn and phase. The marker goes before the first line after `left`, and no run spans it. */
export function chaptersOf(lines: readonly LogLine[], left?: LogPlace): Chapter[] {
  const chapters = new Map<string, Chapter>();
  const firstMissed = left && lines.find((line) => compareLines(line, left) > 0);
  let rewinds = 0;
  lines.forEach((line, at) => {
    const heading = headingOf(line);
    const before = lines[at - 1];
    const opensTurn = before !== undefined && (before.turn !== line.turn || before.phase === 'setup');
    if (isRewind(line)) rewinds++;
    const key = `${rewinds} ${heading}`;
    const chapter = chapters.get(key) ?? { heading, opensTurn, passages: [] };
    chapters.set(key, chapter);
    if (line === firstMissed) chapter.passages.push('left');
    const last = chapter.passages.at(-1);
    if (line.weight !== 'pass') chapter.passages.push(line);
    else if (Array.isArray(last)) last.push(line);
    else chapter.passages.push([line]);
  });
  return [...chapters.values()];
}
