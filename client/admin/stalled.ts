import type { ConsoleRow, Paged } from '../../shared/console.ts';
import { plural } from '../../shared/names.ts';
import { type Child, h } from '../dom.ts';
import { labelled, picker } from '../parts.ts';
import { Feed, type Screen } from './feed.ts';
import { heading, pager, roomLink, waitOf } from './parts.ts';
import type { Session } from './session.ts';

/** By minutes. */
const PATIENCE = { '0': 'Any time', '10': '10 minutes', '60': 'An hour', '1440': 'A day', '10080': 'A week' };
const ABOUT =
  'Stuck tables come first, then the longest waits. Who has answered a question that was asked in secret is not shown.';

export function stalledScreen(session: Session): Screen {
  let minutes: keyof typeof PATIENCE = '10';
  let page = 1;
  const feed = new Feed<Paged<ConsoleRow>>(session, () => `/stalled?minutes=${minutes}&page=${page}`);

  function turnTo(wanted: number): void {
    page = wanted;
    void feed.refresh();
  }

  function choose(chosen: typeof minutes): void {
    minutes = chosen;
    turnTo(1);
  }

  function draw(): Child {
    const row = (stall: ConsoleRow): Child => h('li', { key: stall.code }, roomLink(stall), waitOf(stall));
    return [
      heading('Stalled decisions', h('p.hint', { role: 'status' }, feed.data && plural(feed.data.total, 'table'))),
      h(
        'section.panel',
        {},
        h('div.filters', {}, h('p.hint', {}, ABOUT), labelled('Waiting at least', picker(PATIENCE, minutes, choose))),
        feed.draw(({ items, total }) => [
          items.length > 0
            ? h('ul.rows.stall-rows', {}, items.map(row))
            : h('p.empty', {}, 'No table has waited so long.'),
          pager(page, total, turnTo),
        ]),
      ),
    ];
  }

  return { title: () => 'Stalled decisions', refresh: () => feed.refresh(), draw };
}
