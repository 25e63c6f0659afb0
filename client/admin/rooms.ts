import { parseCode } from '../../shared/codes.ts';
import { type ConsoleRow, type Paged, type RoomState, SEARCH_LENGTH } from '../../shared/console.ts';
import { plural } from '../../shared/names.ts';
import { type Child, h, submitted, typed } from '../dom.ts';
import { labelled, picker } from '../parts.ts';
import { Feed, type Screen } from './feed.ts';
import { heading, moment, occupants, pager, roomLink, STATE_NAMES, stateBadge } from './parts.ts';
import type { Session } from './session.ts';

const TYPING_MS = 250;

/** Of a pasted link only the code is sent: a personal one holds a token, which must not go into an address. */
function wordsOf(search: string): string {
  return (search.includes('/t/') && parseCode(search)) || search.replace(/#seat=.*/, '');
}

function row(room: ConsoleRow): Child {
  return h('li', { key: room.code }, roomLink(room), occupants(room.seats), moment(room.createdAt), stateBadge(room));
}

export function roomsScreen(session: Session): Screen {
  let search = '';
  let state: RoomState | 'any' = 'any';
  let page = 1;
  let typing: ReturnType<typeof setTimeout> | undefined;
  const feed = new Feed<Paged<ConsoleRow>>(
    session,
    () =>
      `/rooms?${new URLSearchParams({ search: wordsOf(search), page: String(page), ...(state !== 'any' && { state }) })}`,
  );

  function turnTo(wanted: number): void {
    clearTimeout(typing);
    page = wanted;
    void feed.refresh();
  }

  function input(event: Event): void {
    search = typed(event);
    clearTimeout(typing);
    typing = setTimeout(() => turnTo(1), TYPING_MS);
  }

  function choose(chosen: typeof state): void {
    state = chosen;
    turnTo(1);
  }

  function draw(): Child {
    const box = { type: 'search', dir: 'auto', maxlength: SEARCH_LENGTH, placeholder: 'Code, link, title or name' };
    return [
      heading('Rooms', h('p.hint', { role: 'status' }, feed.data && plural(feed.data.total, 'room'))),
      h(
        'section.panel',
        {},
        h(
          'form.filters',
          { role: 'search', on: { submit: submitted(() => turnTo(1)) } },
          labelled('Search', h('input', { ...box, value: search, on: { input } })),
          labelled('Status', picker({ any: 'Any', ...STATE_NAMES }, state, choose)),
        ),
        feed.draw(({ items, total }) => [
          items.length > 0 ? h('ul.rows.room-rows', {}, items.map(row)) : h('p.empty', {}, 'No room found.'),
          pager(page, total, turnTo),
        ]),
      ),
    ];
  }

  return { title: () => 'Rooms', refresh: () => feed.refresh(), draw };
}
