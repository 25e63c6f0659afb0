import type { FactionId } from '../../shared/factions.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { View } from '../../shared/view.ts';
import { type Child, foreign, h } from '../dom.ts';
import { topBar } from '../frame.ts';
import { Journal } from '../journal/index.ts';
import { createMap } from '../map/index.ts';
import { type DockState, dock } from './dock.ts';
import { auctionShortcuts } from './orders.ts';
import { type Player, seats } from './seats.ts';
import { shield } from './shield.ts';
import { stage } from './stage.ts';
import { tracker } from './tracker.ts';
import type { Visit } from './visit.ts';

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
  private readonly journal: Journal;
  private dockState: DockState = { menuOpen: false, folded: false };
  private promptShown: string | undefined;
  private viewOnMap: View | undefined;
  private pickOnMap = '';

  constructor(visit: Visit) {
    this.visit = visit;
    this.journal = new Journal(visit.changed);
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
          this.journal.draw({ visit, snapshot, view }),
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
}
