import './land.css';
import './pieces.css';
// Last, so that reduced motion overrides the others.
import './map.css';
import type { Space } from '../../shared/board/index.ts';
import type { PublicView } from '../../shared/view.ts';
import { Camera } from './camera.ts';
import { Card } from './card.ts';
import { factsOf } from './describe.ts';
import { COUNTER_RADIUS } from './layout.ts';
import { Pieces } from './pieces.ts';
import type { Point } from './plane.ts';
import { type PickRequest, Spaces } from './spaces.ts';
import { Storm } from './storm.ts';
import { svg } from './svg.ts';
import { drawBorders, drawNames, drawTerrain } from './terrain.ts';

export type { PickRequest } from './spaces.ts';

export interface BoardMap {
  /** Fills the box it is put in, and is square when that box has no height of its own. */
  element: HTMLElement;
  show(view: PublicView): void;
  /** Lights the legal places and dims the rest, until it is called with null. */
  pick(request: PickRequest | null): void;
  /** Highlights the spaces or territories already chosen. */
  mark(ids: string[]): void;
}

const ZOOM_STEP = 1.6;
/** On a map narrower than this many pixels, counters are drawn larger wherever they fit. */
const SMALL_MAP = 560;
const LARGE_COUNTER = 27;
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

export function createMap(): BoardMap {
  let view: PublicView | null = null;
  let request: PickRequest | null = null;
  let marks: string[] = [];
  let inspected: Space | undefined;
  let counterRadius = COUNTER_RADIUS;

  const storm = new Storm();
  const pieces = new Pieces();
  const spaces = new Spaces(pieces.sites);
  const card = new Card();
  const canvas = svg(
    'svg',
    { class: 'map-canvas', role: 'group', 'aria-label': 'Map of Arrakis. The arrow keys move between spaces.' },
    drawTerrain(),
    spaces.element,
    drawBorders(),
    storm.element,
    spaces.highlights,
    drawNames(),
    pieces.element,
  );
  const camera = new Camera(canvas, () => inspect(undefined));
  const element = document.createElement('div');
  element.className = 'map';
  element.append(canvas, ...zoomButtons(camera), card.element);

  function inspect(space: Space | undefined): void {
    inspected = space;
    spaces.pointAt(space);
    if (space) {
      const refusal = spaces.optionAt(space)?.disabled?.reason;
      card.show(space, factsOf(view, space.id), refusal, spaces.boxOf(space));
    } else {
      card.hide();
    }
  }

  function refresh(): void {
    spaces.show(view, request, marks);
    inspect(spaces.current(inspected));
  }

  for (const type of ['pointerover', 'pointerleave'] as const) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType !== 'touch') inspect(spaces.spaceAt(event.target));
    });
  }
  canvas.addEventListener('click', (event) => {
    const space = spaces.spaceAt(event.target);
    // After a pick the card would only hide the next choice.
    inspect(space && spaces.pick(space) ? undefined : space);
  });
  // Focus is heard outside the drawing, because Chromium makes a tab stop of an SVG element that listens for it.
  element.addEventListener('focusin', ({ target }) => {
    const space = spaces.spaceAt(target);
    if (!space || !(target instanceof Element && target.matches(':focus-visible'))) return;
    camera.reveal(spaces.centreOf(space.id));
    inspect(space);
  });
  element.addEventListener('focusout', () => inspect(undefined));
  element.addEventListener('keydown', (event) => {
    const space = spaces.spaceAt(event.target);
    if (!space || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];
    if (direction) spaces.step(space, direction);
    else if (event.key === 'Enter' || event.key === ' ') spaces.pick(space);
    else if (event.key === 'Escape') card.hide();
    else return;
    event.preventDefault();
  });
  new ResizeObserver(() => {
    counterRadius = Math.min(element.clientWidth, element.clientHeight) < SMALL_MAP ? LARGE_COUNTER : COUNTER_RADIUS;
    if (view) pieces.show(view, counterRadius);
  }).observe(element);
  refresh();

  return {
    element,
    show(next) {
      view = next;
      storm.show(next.storm);
      pieces.show(next, counterRadius);
      refresh();
    },
    pick(next) {
      request = next;
      refresh();
    },
    mark(ids) {
      marks = ids;
      refresh();
    },
  };
}
