import { CIRCLE_SECTORS } from '../../shared/board/index.ts';
import { BOTS } from '../../shared/bots.ts';
import { FACTION_IDS, FACTIONS, type FactionId, isFactionId } from '../../shared/factions.ts';
import { listOf, plural } from '../../shared/names.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { TableSeat, TableView } from '../../shared/table.ts';
import { type Child, h, type Piece, submitted, typed } from '../dom.ts';
import { topBar } from '../frame.ts';
import { guideSwitch } from '../guide/index.ts';
import { chatPanel } from '../journal/chat.ts';
import { savedName, saveName, saveSeat } from '../memory.ts';
import { unlessHalted } from '../notices.ts';
import { button, choices, factionEmblem, factionTag, labelled, nameInput, theirText } from '../parts.ts';
import { botTitle, levelPicker } from './levels.ts';
import { links } from './links.ts';
import { moduleNames } from './modules.ts';
import { RULE_SET_NAMES, tableOptions } from './options.ts';
import type { Visit } from './visit.ts';

const DRAWN = '';

function circleName(circle: number): string {
  return `Sector ${CIRCLE_SECTORS[circle]}`;
}

function placingControls(seat: TableSeat, { seats }: TableView, visit: Visit): Child {
  const others = seats.filter(({ id }) => id !== seat.id);
  function select(what: string, value: string, entries: [string, string, boolean][], set: (to: string) => void): Piece {
    const props = { key: what, value, 'aria-label': `${what} of ${seat.name}` };
    const options = choices([[DRAWN, `Any ${what.toLowerCase()}`], ...entries]);
    return h('select', { ...props, on: { change: (event) => set(typed(event)) } }, options);
  }
  return [
    select(
      'Faction',
      seat.faction ?? DRAWN,
      FACTION_IDS.map((id) => [id, FACTIONS[id].name, others.some(({ faction }) => faction === id)]),
      (to) => visit.send('set-seat', { seat: seat.id, faction: isFactionId(to) ? to : null }),
    ),
    select(
      'Circle',
      String(seat.circle ?? DRAWN),
      CIRCLE_SECTORS.map((_, at) => [String(at), circleName(at), others.some(({ circle }) => circle === at)]),
      (to) => visit.send('set-seat', { seat: seat.id, circle: to === DRAWN ? null : Number(to) }),
    ),
  ];
}

function seatRow(seat: TableSeat, { table, you, presence }: TableSnapshot, visit: Visit): Piece {
  const { id, name, bot, faction, circle, ready } = seat;
  const hosting = you !== null && you === table.host;
  const editable = id === you || (hosting && bot !== null);
  const standing = id === table.host ? 'host' : ready ? 'ready' : 'not ready';
  return h(
    'li.chair',
    { key: String(id), 'data-faction': faction ?? undefined },
    h(
      'div.who',
      {},
      h('span.medal', {}, faction ? factionEmblem(faction) : '?'),
      h('b', {}, theirText(name)),
      id === you && h('span.badge.you', {}, 'you'),
      h('span.badge', { 'data-ready': ready && !bot }, bot ? botTitle(bot) : standing),
      !bot && !presence.online.includes(id) && h('span.badge', {}, 'away'),
    ),
    h(
      'div.placing',
      {},
      hosting && bot && levelPicker(bot, (level) => visit.send('set-seat', { seat: id, level }), `Level of ${name}`),
      editable
        ? placingControls(seat, table, visit)
        : [
            faction ? factionTag(faction) : h('span.hint', {}, 'Any faction'),
            h('span.hint', {}, circle === null ? 'Any circle' : circleName(circle)),
          ],
      hosting &&
        id !== you &&
        button('.quiet', '×', () => visit.send('free-seat', { seat: id }), { 'aria-label': `Remove ${name}` }),
    ),
    bot && h('p.hint.level-summary', {}, BOTS[bot].summary),
  );
}

function sitForm(visit: Visit): Piece {
  const submit = submitted((read) => {
    if (visit.isSending('sit')) return;
    const name = read('name');
    saveSeat(visit.code, visit.token);
    void visit.send('sit', { name }).then((seated) => seated && saveName(name));
  });
  const sit = h('button.primary', { type: 'submit' }, 'Take a seat');
  return h('form.sit', { on: { submit } }, labelled('Your name', nameInput(savedName())), sit);
}

function ownControls(own: TableSeat, table: TableView, visit: Visit): Child {
  const unready = table.seats.filter(({ id, ready }) => !ready && id !== table.host).map(({ name }) => name);
  function rename(event: Event): void {
    const name = typed(event);
    void visit.send('set-seat', { name }).then((renamed) => renamed && saveName(name));
  }
  const name = nameInput(own.name, { on: { change: rename } });
  const go =
    own.id === table.host
      ? button('.primary', 'Start the game', () => visit.sendOnce('start', {}), {
          disabled: unready.length > 0,
        })
      : button(own.ready ? '' : '.primary', own.ready ? 'Not ready after all' : 'I am ready', () =>
          visit.send('ready', { ready: !own.ready }),
        );
  return [
    h(
      'div.sit',
      {},
      labelled('Your name', name),
      button('.leave', 'Leave seat', () => visit.send('leave-seat', {})),
      go,
    ),
    unready.length > 0 && h('p.hint', {}, 'Not ready yet: ', theirText(listOf(unready))),
    unready.length === 0 && own.id !== table.host && h('p.hint', {}, 'The host starts the game.'),
  ];
}

function factionCard(id: FactionId, own: TableSeat | undefined, table: TableView, visit: Visit): Piece {
  const holder = table.seats.find(({ faction }) => faction === id);
  const mine = own !== undefined && holder === own;
  const face = [
    h('span.medal', {}, factionEmblem(id)),
    h('b', {}, FACTIONS[id].name, holder && h('span.hint', {}, ' · ', theirText(holder.name))),
    h('small', {}, FACTIONS[id].summary),
  ];
  const pick = button('.faction-card', face, () => visit.send('set-seat', { faction: mine ? null : id }), {
    'data-faction': id,
    'aria-pressed': mine,
    disabled: !own || (holder !== undefined && !mine),
  });
  const about = { type: 'button', 'data-inspect': `faction:${id}`, 'aria-label': `About ${FACTIONS[id].name}` };
  return h('li', { key: id }, pick, h('button.quiet', about, h('span', {}, 'i')));
}

/** The table before the start. */
export function waitingRoom(snapshot: TableSnapshot, visit: Visit): Child {
  const { table, you, presence } = snapshot;
  const own = table.seats.find(({ id }) => id === you);
  const free = CIRCLE_SECTORS.length - table.seats.length;
  const level = table.seats.findLast(({ bot }) => bot)?.bot ?? 'easy';
  const addBot = own?.id === table.host && button('', 'Add a bot', () => visit.send('add-bot', { level }));
  const seats = h(
    'section.panel',
    {},
    h('h2', {}, 'Seats'),
    h(
      'ol.chairs',
      {},
      table.seats.map((seat) => seatRow(seat, snapshot, visit)),
      free > 0 && h('li.chair.free', {}, h('span.hint', {}, plural(free, 'free seat')), addBot),
    ),
    h(
      'p.hint',
      {},
      'Your circle on the rim of the map sets your place in the storm order. ',
      'What is left open is drawn by lot.',
    ),
    own && ownControls(own, table, visit),
    !own && (free > 0 ? sitForm(visit) : h('p.hint', {}, 'Every seat is taken. Stay to watch the game.')),
  );
  const cards = FACTION_IDS.map((id) => factionCard(id, own, table, visit));
  return [
    topBar(presence.spectators > 0 && h('span.hint.watchers', {}, `${presence.spectators} watching`)),
    h(
      'main.page.waiting-room',
      {},
      h(
        'header',
        {},
        h('p.eyebrow', {}, 'Before the game'),
        h('h1', {}, theirText(table.title)),
        h('p.terms', {}, [`${RULE_SET_NAMES[table.rules]} rules`, ...moduleNames(table.modules)].join(' · ')),
        h('a.button', { href: '/rules' }, 'Read the rules'),
      ),
      h(
        'div.column',
        {},
        unlessHalted(table, seats, h('section.panel', {}, h('h2', {}, 'Factions'), h('ul.faction-cards', {}, cards))),
      ),
      h(
        'div.column',
        {},
        h('section.panel', {}, h('h2', {}, 'Invite'), links(visit)),
        h('section.panel', {}, h('h2', {}, 'Options'), tableOptions(table, visit), guideSwitch(visit)),
        h('section.panel.talk', {}, h('h2', {}, 'Chat'), chatPanel(visit)),
      ),
    ),
  ];
}
