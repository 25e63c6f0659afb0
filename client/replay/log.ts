import '../journal/journal.css';
import '../journal/log.css';
import type { LogLine } from '../../shared/table.ts';
import { h, type Piece } from '../dom.ts';
import { chaptersOf } from '../journal/chapters.ts';
import { ruleTag, spoken } from '../parts.ts';

/** Enough to read back over a turn, and few enough to draw at every step of the scrubber. */
const LINES_SHOWN = 120;

/** The log up to a moment, with the lines of that moment marked. */
export function logUpTo(lines: readonly LogLine[], fresh: readonly LogLine[]): Piece {
  function item(line: LogLine): Piece {
    const secret = line.aside > 0;
    const marks = { 'data-private': secret, 'data-weight': line.weight, 'data-fresh': fresh.includes(line) };
    const words = [
      secret && h('span.badge', {}, 'private'),
      ' ',
      spoken(line),
      ' ',
      ruleTag(line.rule, { quiet: true }),
    ];
    return h('li.line', { key: `${line.index}.${line.aside}`, ...marks }, words);
  }
  const chapters = chaptersOf(lines.slice(-LINES_SHOWN)).map(({ heading, opensTurn, passages }) =>
    h(
      'div.chapter',
      { key: heading, 'data-opens-turn': opensTurn },
      h('h3.eyebrow', {}, heading),
      h(
        'ol',
        {},
        passages.flat().map((line) => line !== 'left' && item(line)),
      ),
    ),
  );
  const earlier = lines.length > LINES_SHOWN && h('p.hint.older', {}, 'Step back to read earlier lines.');
  return h(
    'section.journal',
    {},
    h('h2.unseen', {}, 'Log'),
    h(
      'div.scroller',
      { role: 'group', 'aria-label': 'Game log', tabindex: 0 },
      h('div.entries', {}, earlier, chapters),
    ),
  );
}
