import { formatCode, tablePath } from '../../shared/codes.ts';
import type { ConsoleRoom, ConsoleSeat, SeatLink } from '../../shared/console.ts';
import type { BotLevel } from '../../shared/options.ts';
import { PHASE_NAMES } from '../../shared/phases.ts';
import { confirmFirst } from '../confirm.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { button, factionTag, theirText } from '../parts.ts';
import { botTitle, levelChoice } from '../table/levels.ts';
import { moduleNames } from '../table/modules.ts';
import { RULE_SET_NAMES } from '../table/options.ts';
import { auditLog } from './audit.ts';
import { showSeatLink } from './dialogs.ts';
import { Errand } from './errand.ts';
import { Feed, type Screen } from './feed.ts';
import { heading, moment, stateBadge, waitOf } from './parts.ts';
import type { Session } from './session.ts';

const WARNINGS = {
  close: 'Play ends for good, with no winner. The table can still be read, and it leaves the public list.',
  bot: 'The player’s link stops working and a bot plays the seat at once. A new link gives the seat back, but the bot’s moves stand.',
  link: 'Whoever plays the seat now loses it, and any old link stops working for good.',
};

function facts({ code, visibility, rules, modules, createdAt }: ConsoleRoom): Piece {
  const terms = [formatCode(code), visibility === 'public' ? 'Public' : 'Unlisted', `${RULE_SET_NAMES[rules]} rules`];
  return h('p.hint', {}, [...terms, ...moduleNames(modules), 'Opened '].join(' · '), moment(createdAt));
}

export function roomScreen(session: Session, code: string): Screen {
  const path = `/rooms/${code}`;
  const feed = new Feed<ConsoleRoom>(session, () => path);
  const log = auditLog(session, code);
  const refresh = (): Promise<unknown> => Promise.all([feed.refresh(), log.refresh()]);
  const errand = new Errand(session, refresh);

  /** Buttons that swap labels share a key, and so the focus. */
  function control(key: string, label: string, act: () => unknown, whose?: string): Piece {
    const props = { key, 'aria-disabled': errand.busy, 'aria-label': whose && `${label}: ${whose}` };
    return button(key === 'close' ? '.danger' : '', label, () => errand.busy || act(), props);
  }

  function roomControls({ state, title }: ConsoleRoom): Piece {
    const question = { title: ['Close ', theirText(title), '?'], warning: WARNINGS.close, verb: 'Close the room' };
    const close = (): unknown => errand.run(`${path}/close`, {}, 'The room is closed.');
    const running = state === 'lobby' || state === 'playing';
    return h(
      'div.admin-actions',
      {},
      running && control('pause', 'Pause', () => errand.run(`${path}/pause`, {}, 'The room is paused.')),
      state === 'paused' && control('pause', 'Resume', () => errand.run(`${path}/resume`, {}, 'Play goes on.')),
      h('a.button', { href: tablePath(code), target: '_blank', rel: 'noopener' }, 'Watch'),
      state !== 'closed' && control('close', 'Close…', () => confirmFirst(question, close)),
    );
  }

  function seatControls({ id, name, bot, muted }: ConsoleSeat, { state }: ConsoleRoom): Piece {
    const seat = `${path}/seats/${id}`;
    const mute = (): unknown => errand.run(`${seat}/mute`, { muted: !muted }, muted ? 'Unmuted.' : 'Muted.');
    function handOver(): void {
      let level: BotLevel = 'easy';
      const choices = (redraw: () => void): Child =>
        levelChoice('Level', level, (picked) => {
          level = picked;
          redraw();
        });
      const title = ['Hand ', theirText(name), '’s seat to a bot?'];
      confirmFirst({ title, warning: WARNINGS.bot, verb: 'Hand it to a bot', choices }, () =>
        errand.run(`${seat}/bot`, { level }, 'A bot has the seat.'),
      );
    }
    const relink = (): void =>
      confirmFirst(
        { title: ['Issue a new link for ', theirText(name), '?'], warning: WARNINGS.link, verb: 'Issue the link' },
        async () => {
          const link = await errand.run<SeatLink>(`${seat}/link`, {}, 'The seat has a new link.');
          if (link) showSeatLink(name, link.path);
        },
      );
    return h(
      'div.admin-actions',
      {},
      !bot && control('mute', muted ? 'Unmute' : 'Mute', mute, name),
      !bot && state !== 'finished' && control('bot', 'Hand to a bot…', handOver, name),
      control('link', 'New link…', relink, name),
    );
  }

  function seatRow(seat: ConsoleSeat, room: ConsoleRoom): Piece {
    const { id, name, faction, bot, host, muted } = seat;
    const badges = [host && 'Host', bot && botTitle(bot), muted && 'Muted'];
    return h(
      'li.chair',
      { key: String(id) },
      h(
        'div.who',
        {},
        h('b', {}, theirText(name)),
        faction && factionTag(faction),
        badges.map((badge) => badge && h('span.badge', {}, badge)),
      ),
      room.state !== 'closed' && seatControls(seat, room),
    );
  }

  function page(room: ConsoleRoom): Child {
    const { turn, phase, seats } = room;
    const stage = phase && [turn ? `Turn ${turn} · ` : '', PHASE_NAMES[phase]];
    const rows = seats.map((seat) => seatRow(seat, room));
    return [
      h(
        'section.panel',
        {},
        facts(room),
        stage && h('h2', {}, stage),
        (room.wait || room.stuck) && waitOf(room),
        roomControls(room),
      ),
      h(
        'section.panel',
        {},
        h('h2', {}, 'Seats'),
        rows.length > 0 ? h('ol', {}, rows) : h('p.empty', {}, 'Nobody is seated.'),
      ),
    ];
  }

  const title = (): string => feed.data?.title ?? formatCode(code);
  const draw = (): Child => [
    heading(theirText(title()), feed.data && stateBadge(feed.data)),
    feed.draw(page),
    h('section.panel', { key: 'log' }, h('h2', {}, 'Audit log'), log.draw()),
    errand.draw(),
  ];
  return { title, refresh, draw };
}
