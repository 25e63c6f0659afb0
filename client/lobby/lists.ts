import { tablePath } from '../../shared/codes.ts';
import { plural } from '../../shared/names.ts';
import type { TableStatus, TableSummary } from '../../shared/table.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionEmblem, theirText } from '../parts.ts';
import { moduleNames } from '../table/modules.ts';
import { RULE_SET_NAMES } from '../table/options.ts';

export const STATUS_NAMES: Readonly<Record<TableStatus, string>> = {
  lobby: 'Not started',
  playing: 'In play',
  finished: 'Finished',
};

function tableRow(key: string, title: string, details: Child, ...rest: Child[]): Piece {
  return h('li', { key }, h('div.about-table', {}, h('b', {}, theirText(title)), h('span.hint', {}, details)), rest);
}

function publicRow({ code, title, rules, modules, status, turn, seats, openSeats, paused }: TableSummary): Piece {
  const joinable = status === 'lobby' && openSeats > 0 && !paused;
  const playing = status === 'playing' && turn ? `Turn ${turn}` : STATUS_NAMES[status];
  const medals = seats.map(({ name, faction }) =>
    h(
      'span.medal',
      { 'data-faction': faction ?? undefined, title: name, role: 'img', 'aria-label': name },
      faction ? factionEmblem(faction) : [...name][0],
    ),
  );
  const verb = joinable ? 'Join' : 'Watch';
  return tableRow(
    code,
    title,
    `${[RULE_SET_NAMES[rules], ...moduleNames(modules)].join(', ')} · ${joinable ? plural(openSeats, 'free seat') : paused ? 'Paused' : playing}`,
    h('span.medals', {}, medals),
    h(joinable ? 'a.button.primary' : 'a.button', { href: tablePath(code), 'aria-label': `${verb} ${title}` }, verb),
  );
}

export function publicTables(tables: readonly TableSummary[] | null): Piece {
  const empty = tables ? 'No public table yet. Open the first one.' : 'Looking for tables…';
  return h(
    'section.panel.public',
    { 'aria-label': 'Public tables' },
    h('h2', { tabindex: -1 }, 'Public tables'),
    tables?.length ? h('ul.tables', {}, tables.map(publicRow)) : h('p.empty', {}, empty),
  );
}
