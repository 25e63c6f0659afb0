import './log.css';
import { factionName } from '../../shared/factions.ts';
import { listOf, plural } from '../../shared/names.ts';
import type { LogLine } from '../../shared/table.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { button, factionEmblem, ruleTag, spoken, unseen } from '../parts.ts';
import { abandonedIn } from '../table/rewinds.ts';
import type { Visit } from '../table/visit.ts';
import { type Absence, linesIn, type Stretch } from './absence.ts';
import { chaptersOf, headingOf, type Passage } from './chapters.ts';
import { drawnOnce, scroller } from './scroller.ts';

/** Fewer missed lines than this are all in sight, and need only the marker. */
const WORTH_A_SUMMARY = 4;
const HIGHLIGHTS = 3;

function lineOf(line: LogLine, undone: boolean): Piece {
  const secret = line.aside > 0;
  const props = { key: `${line.index}.${line.aside}`, 'data-private': secret, 'data-weight': line.weight };
  const words = undone ? [unseen('Taken back: '), h('s', {}, spoken(line))] : spoken(line);
  const why = ruleTag(line.rule, { quiet: true });
  return h(
    'li.line',
    { ...props, 'data-undone': undone },
    secret && h('span.badge', {}, 'private'),
    ' ',
    words,
    ' ',
    why,
  );
}

const standingLine = drawnOnce((line: LogLine) => lineOf(line, false));
const undoneLine = drawnOnce((line: LogLine) => lineOf(line, true));

type DrawLine = (line: LogLine) => Piece;

function fold(passes: readonly LogLine[], logLine: DrawLine): Piece {
  const factions = [...new Set(passes.flatMap(({ facts }) => facts.faction ?? []))];
  const summary = h(
    'summary',
    {},
    `${passes.length} passes `,
    factions.map((faction) => h('span.faction', { 'data-faction': faction }, factionEmblem(faction))),
    unseen(`by ${listOf(factions.map(factionName))}`),
  );
  return h(
    'li.passes',
    { key: `fold ${passes[0]?.index}` },
    h('details', {}, summary, h('ol', {}, passes.map(logLine))),
  );
}

function passage(part: Passage, logLine: DrawLine): Child {
  if (part === 'left') return h('li.left', { id: 'log-left', tabindex: -1 }, 'Since you left');
  if (!Array.isArray(part)) return logLine(part);
  return part.length > 1 ? fold(part, logLine) : part.map(logLine);
}

function entries(lines: readonly LogLine[], missed: Stretch | null): Piece {
  const abandoned = abandonedIn(lines);
  const logLine: DrawLine = (line) => (abandoned.has(line) ? undoneLine(line) : standingLine(line));
  const chapters = chaptersOf(lines, missed?.after).map(({ heading, opensTurn, passages }, at, all) =>
    h(
      'div.chapter',
      // A rewind has a phase played again under the same heading.
      {
        key: `${heading} ${all.slice(0, at).filter((other) => other.heading === heading).length}`,
        'data-opens-turn': opensTurn,
        'data-left': passages.includes('left'),
      },
      h('h3.eyebrow', {}, heading),
      h(
        'ol',
        {},
        passages.map((part) => passage(part, logLine)),
      ),
    ),
  );
  return h('div.entries', {}, chapters);
}

let drawn: { lines: readonly LogLine[]; missed: Stretch | null; piece: Piece } | undefined;

/** How many lines the summary is about, or 0 when there is none. */
export function missedCount({ papers }: Visit): number {
  const missed = papers?.absence.fresh && papers.absence.missed;
  const count = missed ? missed.through.index - missed.after.index : 0;
  return count >= WORTH_A_SUMMARY ? count : 0;
}

function jumpToMarker(): void {
  const marker = document.getElementById('log-left');
  marker?.scrollIntoView({ block: 'start' });
  marker?.focus({ preventScroll: true });
}

function recap(visit: Visit, absence: Absence, missed: Stretch): Piece {
  const lines = linesIn(visit.log.lines, missed);
  const whole = visit.log.reaches(missed.after.index + 1);
  const abandoned = abandonedIn(visit.log.lines);
  const major = lines.filter((line) => line.weight === 'major' && !abandoned.has(line));
  const secrets = lines.filter(({ aside }) => aside > 0).length;
  const [first] = lines;
  const extent = [
    plural(lines.length, 'event'),
    first && ` from ${headingOf(first)} on`,
    secrets > 0 && `, ${secrets} private`,
    major.length > HIGHLIGHTS && `. The last ${HIGHLIGHTS} of ${major.length} big ones:`,
  ];
  function putAway(then: () => void): void {
    absence.fresh = false;
    visit.changed();
    // After the redraw, which gives the log the summary's room.
    queueMicrotask(then);
  }
  const focusLog = (): void => document.querySelector<HTMLElement>('.log .scroller')?.focus({ preventScroll: true });
  return h(
    'section.recap',
    { 'aria-label': 'Since you left', tabindex: 0 },
    h(
      'header',
      {},
      h('h3', {}, 'Since you left'),
      button('.jump', 'Read from there', () => putAway(jumpToMarker), { disabled: !whole }),
      button('.quiet', '×', () => putAway(focusLog), { 'aria-label': 'Dismiss the summary' }),
    ),
    h('p.hint', {}, whole ? extent : 'Fetching what you missed…'),
    h(
      'ul',
      {},
      major.slice(-HIGHLIGHTS).map((line) => h('li', {}, spoken(line))),
    ),
  );
}

export function logPanel(visit: Visit): Child {
  const { log, papers } = visit;
  const missed = papers?.absence.missed ?? null;
  if (drawn?.lines !== log.lines || drawn.missed !== missed) {
    drawn = { lines: log.lines, missed, piece: entries(log.lines, missed) };
  }
  return [
    papers && missed && missedCount(visit) > 0 && recap(visit, papers.absence, missed),
    scroller('Game log', log, drawn.piece),
  ];
}
