import './replay.css';
import { tablePath } from '../../shared/codes.ts';
import type { FactionId } from '../../shared/factions.ts';
import { placeName } from '../../shared/names.ts';
import type { LogLine, TableView } from '../../shared/table.ts';
import type { View } from '../../shared/view.ts';
import { type Child, foreign, h, type Piece } from '../dom.ts';
import { headline, howWon } from '../finale/verdict.ts';
import { topBar } from '../frame.ts';
import { createMap } from '../map/index.ts';
import { auctionBoard } from '../market/auction.ts';
import { button, noteList, spoken } from '../parts.ts';
import { inspectIn } from '../rules/door.ts';
import { type Area, areaBar, areaOfKey, focusArea, NARROW, type Pane } from '../table/areas.ts';
import { battleTable } from '../table/battle.ts';
import { botTitle } from '../table/levels.ts';
import { notesOn } from '../table/notes.ts';
import { type Player, seats } from '../table/seats.ts';
import { shield } from '../table/shield.ts';
import { strip } from '../table/strip.ts';
import { tracker } from '../table/tracker.ts';
import { controls, followKeys, KEYS } from './controls.ts';
import { practise, share } from './dialogs.ts';
import { type Stop, viewOf } from './film.ts';
import { logUpTo } from './log.ts';
import { openShields } from './open-shields.ts';
import type { Projector } from './projector.ts';

function playersAt(table: TableView): Map<FactionId, Player> {
  return new Map(
    table.seats.flatMap(({ faction, name, bot }) => (faction ? [[faction, { name, tag: bot && botTitle(bot) }]] : [])),
  );
}

/** The auction, the battle or the result. A battle that has just ended stays for the step that ended it. */
function happening(view: View, before: Stop | undefined): Piece {
  const { result, auction } = view;
  const ended = before && before.scene.view.lastBattle !== view.lastBattle ? view.lastBattle : null;
  const battle = ended && !before?.scene.view.battle?.outcome ? ended : view.battle;
  return h(
    'div.stage',
    { role: 'group', 'aria-label': 'What is happening', tabindex: 0 },
    auction && h('div.panel.auction', {}, auctionBoard(view)),
    battle &&
      h(
        'div.panel.battle',
        {},
        h('h2', {}, `Battle in ${placeName(battle.territory)}`),
        battleTable(battle, view.seat),
        battle === view.battle && noteList(notesOn(view, 'battle')),
      ),
    result && h('div.panel.verdict', {}, h('h2', {}, headline(result)), howWon(result, view)),
  );
}

function caption(fresh: readonly LogLine[]): Child {
  const line =
    fresh.findLast(({ weight }) => weight === 'major') ??
    fresh.findLast(({ weight }) => weight !== 'pass') ??
    fresh.at(-1);
  return line && spoken(line);
}

/** The table as it stood at one moment. */
export class ReplayScreen {
  private readonly projector: Projector;
  private readonly changed: () => void;
  private readonly map = createMap();
  private pane: Pane = 'map';
  private onMap: Stop | undefined;

  constructor(projector: Projector, changed: () => void) {
    this.projector = projector;
    this.changed = changed;
    followKeys(projector);
    NARROW.addEventListener('change', changed);
    addEventListener('keydown', (event) => {
      const area = areaOfKey(event);
      if (area && !this.absent.includes(area)) this.go(area);
    });
  }

  draw(): Child {
    const { projector } = this;
    const { replay, cut, stop, place, last, viewpoint } = projector;
    const { table } = replay;
    const pane = this.pane === 'hand' && viewpoint === 'public' ? 'map' : this.pane;
    const view = viewOf(stop.scene, viewpoint);
    const before = cut.stops[place - 1];
    const lines = cut.log.slice(0, stop.lines);
    const fresh = lines.slice(before?.lines ?? 0);
    const board = h(
      'section.board',
      { 'aria-label': 'Board', tabindex: -1 },
      foreign('map', () => this.map.element),
    );
    return h(
      'div.game.replay',
      { 'data-pane': pane },
      areaBar({ current: pane, absent: this.absent, badges: {}, go: (area) => this.go(area) }),
      topBar(
        tracker(view),
        h('span.hint.watchers', {}, `Replay · step ${place + 1} of ${last + 1}`),
        h('a.top-link.to-table', { href: tablePath(table.code) }, 'Table'),
      ),
      h(
        'main.felt',
        {},
        h('h1.unseen', {}, `Replay of ${table.title}`),
        strip(view, pane === 'seats', () => this.show(pane === 'seats' ? 'map' : 'seats')),
        seats(view, playersAt(table)),
        h(
          'div.centre',
          {},
          board,
          viewpoint === 'all' ? openShields(stop.scene) : shield(view, pane === 'hand' && NARROW.matches),
        ),
        h('div.side', {}, logUpTo(lines, fresh), happening(view, before)),
      ),
      controls(projector, caption(fresh), this.tools(view)),
    );
  }

  /** After the redraw. The map plays out a single step forward, and is given no lines to act on after a jump. */
  updateMap(): void {
    const { cut, stop, place, viewpoint } = this.projector;
    if (stop === this.onMap) return;
    const view = viewOf(stop.scene, viewpoint);
    const shown = { ...view, tokens: (view.seat ?? view).tokens };
    const before = cut.stops[place - 1];
    this.map.show(shown, before && before === this.onMap ? cut.log.slice(before.lines, stop.lines) : []);
    this.onMap = stop;
    inspectIn(view);
  }

  private get absent(): Area[] {
    return this.projector.viewpoint === 'public' ? ['decision', 'chat', 'hand'] : ['decision', 'chat'];
  }

  private tools({ result }: View): Child {
    const { projector } = this;
    const keys = h('span.hint.replay-keys', {}, KEYS);
    if (!projector.replay.result)
      return [keys, button('', 'Catch up', () => location.reload(), { title: 'Fetch the moves made since' })];
    const isOver = Boolean(result?.rule);
    return [
      keys,
      button('', 'Share', () => share(projector)),
      button('', 'Practise from here', () => practise(projector), { disabled: isOver }),
    ];
  }

  private show(pane: Pane): void {
    this.pane = pane;
    this.changed();
  }

  private go(area: Area): void {
    if (area !== 'decision') this.show(area);
    queueMicrotask(() =>
      area === 'log' ? document.querySelector<HTMLElement>('.scroller')?.focus() : focusArea(area),
    );
  }
}
