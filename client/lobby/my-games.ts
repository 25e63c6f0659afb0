import { formatCode, seatPath } from '../../shared/codes.ts';
import { factionName } from '../../shared/factions.ts';
import type { MyGame } from '../../shared/my-games.ts';
import { listOf } from '../../shared/names.ts';
import { confirmFirst } from '../confirm.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { whenMade } from '../long-game/disclosure.ts';
import { forgetSeat } from '../memory.ts';
import { timeInWords } from '../net/timekeeper.ts';
import { button, factionEmblem, theirText } from '../parts.ts';
import { STATUS_NAMES } from './lists.ts';
import { type Entry, isDue, type Roll } from './roll.ts';

const DEAD = {
  gone: 'This table is no longer on the server.',
  unseated: 'This browser no longer has the seat: it was given up, handed over or given a new link.',
  damaged: 'The server cannot open this table. Its operator may be able to mend it.',
};

function progress({ status, position }: Pick<MyGame, 'status'> & Partial<MyGame>): string {
  return status === 'playing' && position ? whenMade(position) : STATUS_NAMES[status];
}

function news({ game, endsAt }: Entry, { time }: Roll): Child {
  if (typeof game !== 'object') return game && h('span.dead', {}, DEAD[game]);
  if (game.summons !== null) {
    const left = endsAt === undefined ? null : time.left(endsAt);
    const clock = left !== null && h('span.time-left', {}, left > 0 ? `${timeInWords(left)} left` : 'time is up');
    return h('span.due', { dir: 'auto' }, `Your move: ${game.summons}`, clock && [' · ', clock]);
  }
  if (game.closed) return h('span', {}, 'Closed by the operator');
  if (game.status !== 'playing') return null;
  if (game.paused) return h('span', {}, 'Paused');
  if (game.standIn) return h('span.due', {}, 'A bot is playing for you');
  return game.waitingFor.length > 0 && h('span', {}, 'Waiting for ', theirText(listOf(game.waitingFor)));
}

function row(entry: Entry, roll: Roll, changed: () => void): Piece {
  const { code, token, held, game } = entry;
  const live = typeof game === 'object' ? game : undefined;
  const known = live ?? held;
  const title = known?.title ?? formatCode(code);
  const faction = known?.faction;
  const dead = game === 'gone' || game === 'unseated';
  function remove(): void {
    forgetSeat(code, token);
    changed();
    // Its button has gone, and the keyboard carries on from the list.
    queueMicrotask(() => document.querySelector<HTMLElement>('.lobby :is(.own, .public) h2')?.focus());
  }
  function forget(): void {
    const warning = 'The seat stays at the table, but only your personal link can bring it back to this browser.';
    if (dead || known?.status === 'finished') remove();
    else confirmFirst({ title: ['Forget ', theirText(title), '?'], warning, verb: 'Forget the seat' }, remove);
  }
  const who = [held && [theirText(held.name), faction && ', '], faction && factionName(faction)];
  const details = [who, known && typeof game !== 'string' && ` · ${progress(known)}`, ` · ${formatCode(code)}`];
  const link = { href: seatPath(code, token), 'aria-label': `Return to ${title}` };
  return h(
    'li',
    { key: code + token },
    h(
      'span.medal',
      { 'data-faction': faction ?? undefined, 'aria-hidden': true },
      faction ? factionEmblem(faction) : '?',
    ),
    h('div.about-table', {}, h('b', {}, theirText(title)), news(entry, roll), h('span.hint', {}, details)),
    dead
      ? button('.button', 'Remove', forget, { 'aria-label': `Remove ${title}` })
      : [
          button('.quiet', '×', forget, { 'aria-label': `Forget ${title}`, title: 'Forget this seat' }),
          h(isDue(entry) ? 'a.button.primary' : 'a.button', { ...link, key: 'return' }, 'Return'),
        ],
  );
}

export function myGamesPanel(roll: Roll, changed: () => void): Child {
  const rows = roll.entries.map((entry) => row(entry, roll, changed));
  if (rows.length === 0) return null;
  return h(
    'section.panel.own',
    { 'aria-label': 'My games' },
    h('h2', { tabindex: -1 }, 'My games'),
    roll.failure && h('p.hint', { role: 'status' }, `This list may be out of date. ${roll.failure}`),
    h('ul.tables', {}, rows),
  );
}
