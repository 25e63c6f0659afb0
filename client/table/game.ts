import type { FactionId } from '../../shared/factions.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { View } from '../../shared/view.ts';
import { glyph } from '../art/index.ts';
import { type Child, foreign, h } from '../dom.ts';
import { Finale } from '../finale/index.ts';
import { topBar } from '../frame.ts';
import { createGuide } from '../guide/index.ts';
import { Journal } from '../journal/index.ts';
import { createMap } from '../map/index.ts';
import { unseen } from '../parts.ts';
import { type Area, areaBar, areaOfKey, focusArea, isTextBox, NARROW, type Pane } from './areas.ts';
import { type DockState, dock } from './dock.ts';
import { botTitle } from './levels.ts';
import { type Player, seats } from './seats.ts';
import { shield } from './shield.ts';
import { stage } from './stage.ts';
import { strip } from './strip.ts';
import { tracker } from './tracker.ts';
import type { Visit } from './visit.ts';

function playersOf({ table, presence }: TableSnapshot): Map<FactionId, Player> {
  const players = new Map<FactionId, Player>();
  for (const { id, name, bot, faction, standIn } of table.seats) {
    const tag = bot ? botTitle(bot) : standIn || presence.online.includes(id) ? null : 'away';
    if (faction) players.set(faction, { name, tag, standIn: standIn && botTitle(standIn.level) });
  }
  return players;
}

/** The table in play. */
export class GameScreen {
  readonly finale: Finale;
  private readonly visit: Visit;
  private readonly map = createMap();
  private readonly journal: Journal;
  private readonly guide: (view: View) => Child;
  private dockState: DockState = { menuOpen: false, folded: false };
  private pane: Pane = 'map';
  private wantedMap = false;
  private promptShown: string | undefined;
  private viewOnMap: View | undefined;
  private pickOnMap = '';

  constructor(visit: Visit) {
    this.visit = visit;
    this.finale = new Finale(visit);
    this.guide = createGuide(visit);
    this.journal = new Journal(visit.changed);
    NARROW.addEventListener('change', visit.changed);
    addEventListener('keydown', (event) => {
      const area = areaOfKey(event);
      if (area) {
        event.preventDefault();
        this.go(area);
      } else if (event.key === 'Escape' && this.pane === 'seats' && !document.querySelector('dialog[open]')) {
        this.show('map');
      }
    });
  }

  draw(snapshot: TableSnapshot, view: View): Child {
    const { visit } = this;
    if (visit.desk.prompt?.id !== this.promptShown) this.dockState.folded = false;
    this.promptShown = visit.desk.prompt?.id;
    const picking = Boolean(visit.desk.pickRequest);
    const offering = visit.desk.prompt && visit.desk.isOffer(visit.desk.prompt.id);
    // The map's pane comes forward for a pick, an offer's form and the end, but not from under someone who is writing.
    const wantsMap = picking || Boolean(offering) || view.result !== null;
    if (wantsMap && !this.wantedMap && !isTextBox(document.activeElement)) this.pane = 'map';
    this.wantedMap = wantsMap;
    const scene = { visit, snapshot, view };
    const atJournal = this.pane === 'log' || this.pane === 'chat';
    const journal = this.journal.draw(scene, atJournal || !NARROW.matches);
    const pane = atJournal ? (this.journal.chosen === 'chat' ? 'chat' : 'log') : this.pane;
    const unread = this.journal.news('chat', scene);
    const players = playersOf(snapshot);
    const { spectators } = snapshot.presence;
    const watching = [!view.seat && 'You are watching', view.seat && spectators > 0 && `${spectators} watching`];
    return h(
      'div.game',
      { 'data-pane': pane, 'data-picking': picking },
      areaBar({
        current: pane,
        absent: [...(view.seat ? [] : ['hand' as const]), ...(view.result ? ['decision' as const] : [])],
        badges: { chat: unread > 0 && h('span.badge.you', {}, unread, unseen(' unread')) },
        go: (area) => this.go(area),
      }),
      topBar(
        tracker(view),
        view.seat && h('span.pocket', {}, glyph('spice'), h('b', {}, view.seat.spice), unseen(' spice')),
        h('span.hint.watchers', {}, watching),
      ),
      this.guide(view),
      h(
        'main.felt',
        {},
        h('h1.unseen', {}, snapshot.table.title),
        strip(view, pane === 'seats', () => this.show(pane === 'seats' ? 'map' : 'seats'), players),
        seats(view, players),
        h(
          'div.centre',
          {},
          h(
            'section.board',
            { 'aria-label': 'Board', tabindex: -1 },
            h('h2.unseen', {}, 'Board'),
            foreign('map', () => this.map.element),
          ),
          shield(view, pane === 'hand' && NARROW.matches),
        ),
        h(
          'div.side',
          {},
          journal,
          stage(view, visit),
          view.result ? this.finale.draw(view.result, view) : this.dock(view),
        ),
      ),
    );
  }

  /** The map draws itself, so it is told only of changes. */
  updateMap(view: View): void {
    const { desk } = this.visit;
    if (view !== this.viewOnMap) this.map.show({ ...view, tokens: (view.seat ?? view).tokens }, this.visit.log.lines);
    this.viewOnMap = view;
    const { pickRequest, chosenPlaces } = desk;
    const pick = JSON.stringify([desk.prompt?.id, desk.aimedField?.name, pickRequest, chosenPlaces]);
    if (pick === this.pickOnMap) return;
    this.pickOnMap = pick;
    this.map.pick(pickRequest);
    this.map.mark(chosenPlaces);
  }

  private show(pane: Pane): void {
    this.pane = pane;
    if (pane === 'log' || pane === 'chat') this.journal.open(pane);
    this.visit.changed();
  }

  private go(area: Area): void {
    if (area !== 'decision') this.show(area);
    // After the redraw, which may be what brings it into sight.
    queueMicrotask(() => focusArea(area));
  }

  private dock(view: View): Child {
    return dock(view, {
      visit: this.visit,
      state: this.dockState,
      change: (change) => {
        this.dockState = { ...this.dockState, ...change };
        this.visit.changed();
      },
      showMap: () => this.show('map'),
    });
  }
}
