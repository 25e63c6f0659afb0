import { formatCode } from '../../shared/codes.ts';
import { CONSOLE_PAGE_SIZE, type ConsoleRow, type Occupant, type RoomState } from '../../shared/console.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { duration } from '../duration.ts';
import { button, factionEmblem, theirText } from '../parts.ts';

export const STATE_NAMES: Readonly<Record<RoomState, string>> = {
  lobby: 'Not started',
  playing: 'In play',
  paused: 'Paused',
  finished: 'Finished',
  closed: 'Closed',
};

export function heading(title: Child, ...beside: Child[]): Piece {
  return h('header.admin-head', {}, h('h1', { tabindex: -1 }, title), beside);
}

export function stateBadge({ state, stuck }: ConsoleRow): Piece {
  const shown = stuck ? 'stuck' : state;
  return h(
    'span.badge.room-state',
    { 'data-state': shown },
    { ...STATE_NAMES, damaged: 'Damaged', stuck: 'Stuck' }[shown],
  );
}

export function roomHref(code: string): string {
  return `#room/${code}`;
}

export function roomLink({ code, title, turn }: ConsoleRow): Piece {
  return h(
    'div.about-table',
    {},
    h('a', { href: roomHref(code) }, title === null ? 'Unreadable room' : theirText(title)),
    h('span.hint', {}, formatCode(code), turn ? ` · Turn ${turn}` : null),
  );
}

export function occupants(seats: readonly Occupant[]): Piece {
  const tags = seats.map(({ name, faction }) =>
    h(
      faction ? 'li.faction' : 'li',
      { 'data-faction': faction ?? undefined },
      faction && factionEmblem(faction),
      theirText(name),
    ),
  );
  return h('ul.occupants', {}, tags);
}

export function moment(at: number): Piece {
  const date = new Date(at);
  const words = date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return h('time.hint', { datetime: date.toISOString() }, words);
}

/** What a table waits for, from whom, and for how long. */
export function waitOf({ wait, stuck, seats }: ConsoleRow): Child {
  const fault = 'An automatic move is overdue: a fault is stopping it. The server’s log has the cause.';
  const awaited = seats.filter(({ faction }) => faction && wait?.factions.includes(faction));
  return h(
    'div.wait',
    {},
    wait && [
      h('p', {}, h('b', {}, wait.title), h('span.hint', {}, ` · for ${duration(Date.now() - wait.since)}`)),
      h('div.asked', {}, h('span.hint', {}, wait.secret ? 'Asked in secret' : 'Waiting for'), occupants(awaited)),
    ],
    stuck && h('p.refusal', {}, h('b', {}, 'Stuck. '), fault),
  );
}

/** A button at an end stays focusable, so that the keyboard keeps its place. */
export function step(label: string, possible: boolean, go: () => void): Piece {
  return button('', label, () => possible && go(), { key: label, 'aria-disabled': !possible });
}

export function pager(page: number, total: number, turnTo: (page: number) => void): Child {
  const last = Math.max(1, Math.ceil(total / CONSOLE_PAGE_SIZE));
  if (page === 1 && last === 1) return null;
  return h(
    'nav.pager',
    { 'aria-label': 'Pages' },
    step('Previous', page > 1, () => turnTo(Math.min(page - 1, last))),
    h('span.hint', {}, `Page ${page} of ${last}`),
    step('Next', page < last, () => turnTo(page + 1)),
  );
}
