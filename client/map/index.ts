import './land.css';
import './pieces.css';
import './motion.css';
// Last, so that reduced motion overrides the others.
import './map.css';
import type { Space } from '../../shared/board/index.ts';
import { compareLines, type LogLine } from '../../shared/table.ts';
import type { PublicView } from '../../shared/view.ts';
import { isRewind } from '../table/rewinds.ts';
import { drawPreview, drawTrails } from './arrows.ts';
import { Camera } from './camera.ts';
import { Card } from './card.ts';
import { factsOf } from './describe.ts';
import { happeningsOf } from './happenings.ts';
import { Motion } from './motion.ts';
import { Names } from './names.ts';
import { isLegal, meaningOf, type PickRequest, placeOf } from './pick.ts';
import { Pieces } from './pieces.ts';
import type { Point } from './plane.ts';
import { Spaces } from './spaces.ts';
import { Storm } from './storm.ts';
import { svg } from './svg.ts';
import { drawBorders, drawTerrain } from './terrain.ts';

export interface BoardMap {
  /** Fills the box it is put in, and is square when that box has no height of its own. */
  element: HTMLElement;
  /** Plays out whatever the view and the log have gained since the last call. */
  show(view: PublicView, log: readonly LogLine[]): void;
  /** Lights the legal places and dims the rest, until it is called with null. */
  pick(request: PickRequest | null): void;
  /** Highlights the spaces or territories already chosen. */
  mark(ids: string[]): void;
}

const ZOOM_STEP = 1.6;
/** On a map narrower than this many pixels, counters are drawn larger wherever they fit. */
const SMALL_MAP = 560;
const COUNTERS = { usual: 23, large: 30 };
const KEYS = 'Arrows: step. N, P: next or previous place. Enter: pick. I: details. +, −, 0: zoom.';
const PICK_KEYS = '1 to 9: how many. Escape: another start. C: go to the confirming button.';
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function zoomButtons(camera: Camera): HTMLElement[] {
  const actions: [string, string, string, () => void][] = [
    ['in', 'Zoom in', 'M4 10h12M10 4v12', () => camera.zoomBy(ZOOM_STEP)],
    ['out', 'Zoom out', 'M4 10h12', () => camera.zoomBy(1 / ZOOM_STEP)],
    ['whole', 'Show the whole map', 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4', () => camera.reset()],
  ];
  return actions.map(([name, label, d, act]) => {
    const button = document.createElement('button');
    button.type = 'button';
    button.className = `map-zoom map-zoom-${name}`;
    button.title = label;
    button.setAttribute('aria-label', label);
    button.append(svg('svg', { viewBox: '0 0 20 20', 'aria-hidden': 'true' }, svg('path', { d })));
    button.addEventListener('click', act);
    return button;
  });
}

function paragraph(className: string, words = ''): HTMLElement {
  return Object.assign(document.createElement('p'), { className, textContent: words });
}

export function createMap(): BoardMap {
  let view: PublicView | null = null;
  let log: readonly LogLine[] = [];
  let request: PickRequest | null = null;
  let marks: string[] = [];
  let pointed: Space | undefined;
  let pinned: Space | undefined;
  let counterRadius = COUNTERS.usual;

  const storm = new Storm();
  const pieces = new Pieces();
  const names = new Names();
  const spaces = new Spaces(pieces.sites);
  const motion = new Motion(pieces);
  const trails = svg('g');
  const preview = motion.element.appendChild(svg('g'));
  const card = new Card(closeCard);
  const keys = paragraph('map-keys', `${KEYS} ${PICK_KEYS}`);
  keys.id = 'map-keys';
  const voice = paragraph('unseen');
  voice.setAttribute('aria-live', 'polite');
  const canvas = svg(
    'svg',
    { class: 'map-canvas', role: 'group', 'aria-label': 'Map of Arrakis', 'aria-describedby': keys.id },
    drawTerrain(),
    spaces.element,
    drawBorders(),
    storm.element,
    spaces.highlights,
    pieces.strife,
    trails,
    names.element,
    pieces.element,
  );
  const camera = new Camera(canvas, motion.element, () => inspect(undefined, undefined));
  const element = document.createElement('div');
  element.className = 'map';
  element.append(canvas, motion.element, card.element, ...zoomButtons(camera), keys, voice);

  function inspect(nowPointed: Space | undefined, nowPinned: Space | undefined): void {
    pointed = nowPointed;
    pinned = nowPinned;
    const space = pinned ?? pointed;
    spaces.pointAt(pointed ?? pinned);
    const aim = request && pointed && isLegal(request, pointed) ? placeOf(request, pointed) : undefined;
    preview.replaceChildren(...drawPreview(request, aim, pieces));
    const facts = space ? factsOf(view, space.id) : [];
    // Over an empty destination the card would only hide the arrow.
    if (space && (pinned || !aim || !request?.origin || facts.length > 0)) {
      const meaning = request ? meaningOf(request, space) : undefined;
      card.show({ space, facts, meaning, pinned: !!pinned }, spaces.boxOf(space));
    } else {
      card.hide();
    }
  }

  function closeCard(): void {
    if (card.element.contains(document.activeElement)) spaces.focus();
    inspect(undefined, undefined);
  }

  function activate(space: Space): void {
    const meaning = request && meaningOf(request, space);
    if (meaning && !meaning.refusal) {
      // After a pick the card would only hide the next choice.
      inspect(undefined, undefined);
      meaning.act();
    } else {
      voice.textContent = `${meaning?.refusal.reason ?? ''} Tab leads to more about ${space.territory.name}.`;
      inspect(undefined, space === pinned ? undefined : space);
    }
  }

  function keyAction(key: string, space: Space): (() => void) | undefined {
    const direction = ARROWS[key];
    if (direction) return () => spaces.step(space, direction);
    if (/^[1-9]$/.test(key)) return () => request?.cargo?.onCount(Number(key));
    const actions: Record<string, () => void> = {
      enter: () => activate(space),
      ' ': () => activate(space),
      escape: () => (pinned || !request?.origin ? closeCard() : request.origin.onRelease()),
      n: () => spaces.cycle(space, 1),
      p: () => spaces.cycle(space, -1),
      i: () => inspect(space, space),
      c: () => document.querySelector<HTMLElement>('.question .confirm')?.focus(),
      '+': () => zoomAt(space, ZOOM_STEP),
      '=': () => zoomAt(space, ZOOM_STEP),
      '-': () => zoomAt(space, 1 / ZOOM_STEP),
      0: () => camera.reset(),
    };
    return actions[key.toLowerCase()];
  }

  function zoomAt(space: Space, factor: number): void {
    camera.zoomBy(factor, spaces.centreOf(space.id));
  }

  function layPieces(): void {
    if (!view) return;
    pieces.show(view, counterRadius);
    names.yieldTo(pieces.discs);
    trails.replaceChildren(...drawTrails(view, log, pieces));
  }

  function refresh(): void {
    spaces.show(view, request, marks);
    names.dim((ground) => spaces.isDimmed(ground) || (ground.sector !== null && ground.sector === view?.storm));
    inspect(spaces.current(pointed), spaces.current(pinned));
  }

  for (const type of ['pointerover', 'pointerleave'] as const) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType !== 'touch') inspect(spaces.spaceAt(event.target), pinned);
    });
  }
  canvas.addEventListener('click', (event) => {
    const space = spaces.spaceAt(event.target);
    if (space) activate(space);
    else closeCard();
  });
  // Focus is heard outside the drawing, because Chromium makes a tab stop of an SVG element that listens for it.
  element.addEventListener('focusin', ({ target }) => {
    const space = spaces.spaceAt(target);
    if (!space) return;
    spaces.rest(space.id);
    if (!(target instanceof Element && target.matches(':focus-visible'))) return;
    camera.reveal(spaces.centreOf(space.id));
    inspect(space, space === pinned ? pinned : undefined);
  });
  element.addEventListener('focusout', () => inspect(undefined, pinned));
  element.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const space = spaces.spaceAt(event.target);
    const action = space ? keyAction(event.key, space) : event.key === 'Escape' && closeCard;
    if (!action) return;
    event.preventDefault();
    action();
  });
  new ResizeObserver(() => {
    counterRadius = Math.min(element.clientWidth, element.clientHeight) < SMALL_MAP ? COUNTERS.large : COUNTERS.usual;
    layPieces();
    refresh();
  }).observe(element);
  refresh();

  return {
    element,
    show(next, lines) {
      const last = log.at(-1);
      const fresh = lines.filter((line) => !last || compareLines(line, last) > 0);
      // Forces that go back to where they were have neither landed nor died.
      const happenings = view && !fresh.some(isRewind) ? happeningsOf(view, next, fresh) : [];
      view = next;
      log = lines;
      storm.show(next.storm);
      layPieces();
      refresh();
      motion.play(happenings);
    },
    pick(next) {
      // A card left open would hide places that have just been lit.
      if (next && next.label !== request?.label) pinned = undefined;
      request = next;
      refresh();
    },
    mark(ids) {
      marks = ids;
      refresh();
    },
  };
}
