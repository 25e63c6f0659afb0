import { formatCode } from '../../shared/codes.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { View } from '../../shared/view.ts';
import { type Child, foreign, h, type Piece } from '../dom.ts';
import { topBar } from '../frame.ts';
import { createMap } from '../map/index.ts';
import { button, theirText, unseen } from '../parts.ts';
import { type DockState, dock } from './dock.ts';
import { chatPanel, logPanel } from './journal.ts';
import { links } from './links.ts';
import { tableOptions } from './options.ts';
import { auctionShortcuts, ordersPanel } from './orders.ts';
import { type Player, seats } from './seats.ts';
import { shield } from './shield.ts';
import { stage } from './stage.ts';
import { tracker } from './tracker.ts';
import type { Visit } from './visit.ts';

const TABS = { log: 'Log', chat: 'Chat', orders: 'Orders', table: 'Table' } as const;
type Tab = keyof typeof TABS;

function playersOf({ table, presence }: TableSnapshot): Map<FactionId, Player> {
  const players = new Map<FactionId, Player>();
  for (const { id, name, bot, faction } of table.seats) {
    if (faction) players.set(faction, { name, tag: bot ? 'bot' : presence.online.includes(id) ? null : 'away' });
  }
  return players;
}

/** The table in play. */
export class GameScreen {
  private readonly visit: Visit;
  private readonly map = createMap();
  private tab: Tab = 'log';
  private chatRead: number;
  private dockState: DockState = { menuOpen: false, folded: false };
  private promptShown: string | undefined;
  private viewOnMap: View | undefined;
  private pickOnMap = '';

  constructor(visit: Visit) {
    this.visit = visit;
    this.chatRead = this.latestChat;
  }

  draw(snapshot: TableSnapshot, view: View): Child {
    const { visit } = this;
    if (visit.desk.prompt?.id !== this.promptShown) this.dockState.folded = false;
    this.promptShown = visit.desk.prompt?.id;
    const { spectators } = snapshot.presence;
    const watching = [!view.seat && 'You are watching', view.seat && spectators > 0 && `${spectators} watching`];
    return h(
      'div.game',
      {},
      topBar(
        tracker(view),
        view.seat && h('span.pocket', {}, h('b.total', {}, view.seat.spice), ' spice'),
        h('span.hint.watchers', {}, watching),
      ),
      h(
        'main.felt',
        {},
        h('h1.unseen', {}, snapshot.table.title),
        seats(view, playersOf(snapshot)),
        h(
          'div.centre',
          {},
          h(
            'div.board',
            {},
            foreign('map', () => this.map.element),
          ),
          shield(view),
        ),
        h(
          'div.side',
          {},
          this.journal(snapshot),
          stage(view, visit.lastBattle, visit.code, auctionShortcuts(view, visit)),
          this.dock(view),
        ),
      ),
    );
  }

  /** The map draws itself, so it is told only of changes. */
  updateMap(view: View): void {
    const { desk } = this.visit;
    if (view !== this.viewOnMap) this.map.show({ ...view, tokens: (view.seat ?? view).tokens });
    this.viewOnMap = view;
    const { pickRequest, chosenPlaces } = desk;
    const pick = JSON.stringify([desk.prompt?.id, desk.aimedField?.name, pickRequest, chosenPlaces]);
    if (pick === this.pickOnMap) return;
    this.pickOnMap = pick;
    this.map.pick(pickRequest);
    this.map.mark(chosenPlaces);
  }

  private get latestChat(): number {
    return this.visit.chat.lines.at(-1)?.index ?? 0;
  }

  private dock(view: View): Child {
    return dock(view, {
      visit: this.visit,
      state: this.dockState,
      change: (change) => {
        this.dockState = { ...this.dockState, ...change };
        this.visit.changed();
      },
      showMap: () => this.map.element.scrollIntoView({ block: 'start' }),
    });
  }

  private tabButton(tab: Tab, extra?: Child): Piece {
    const choose = (): void => {
      this.tab = tab;
      this.visit.changed();
    };
    return button('.tab', [TABS[tab], extra], choose, { key: tab, 'aria-pressed': tab === this.tab });
  }

  private journal({ table, view }: TableSnapshot): Piece {
    const { visit, tab } = this;
    if (tab === 'chat') this.chatRead = this.latestChat;
    const unread = this.latestChat - this.chatRead;
    const about = h('h2', {}, theirText(table.title), h('span.hint', {}, ` ${formatCode(table.code)}`));
    // Hidden panes stay in the page, so a half-written message survives a look at the log.
    return h(
      'section.journal',
      { 'aria-label': 'Log and chat' },
      h(
        'div.tabs',
        {},
        this.tabButton('log'),
        this.tabButton('chat', unread > 0 && h('span.badge.you', {}, unread, unseen(' unread'))),
        view?.seat && this.tabButton('orders'),
        this.tabButton('table'),
      ),
      h('div.pane.log', { hidden: tab !== 'log' }, logPanel(visit)),
      h('div.pane.chat', { hidden: tab !== 'chat' }, chatPanel(visit)),
      tab === 'orders' && view && h('div.pane.orders', {}, ordersPanel(view, visit)),
      h('div.pane.about', { hidden: tab !== 'table' }, about, links(visit), tableOptions(table, visit)),
    );
  }
}
