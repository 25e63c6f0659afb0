import { boardWith } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { LogLine } from '../../shared/table.ts';
import type { PublicView } from '../../shared/view.ts';
import { inForce } from '../table/rewinds.ts';
import { journeyOf } from './happenings.ts';
import type { Disc } from './layout.ts';
import type { PickRequest } from './pick.ts';
import type { Pieces } from './pieces.ts';
import { between, distance, lineOf, type Point, pathOf, RADIUS, translation } from './plane.ts';
import { svg } from './svg.ts';

const BEND = 0.18;
const STEPS = 16;
/** The length of an arrow that comes from off the board. */
const DROP = 85;

/** The point at `share` of the way along a gentle curve. */
export function along(from: Point, to: Point, share: number): Point {
  const { x, y } = between(from, to, share);
  const bow = 2 * BEND * share * (1 - share);
  return { x: x + (to.y - from.y) * bow, y: y - (to.x - from.x) * bow };
}

/** A tapering arrow between the edges of two discs. */
function arrow(
  className: string,
  faction: FactionId | undefined,
  from: Disc | null,
  to: Disc,
  width: number,
): SVGElement {
  const start = from ?? { x: to.x - Math.sign(to.x) * DROP * 0.5, y: to.y + (to.y < DROP - RADIUS ? DROP : -DROP) };
  const length = Math.max(1, distance(start, to));
  const last = Math.max(0.6, 1 - (to.radius + 2) / length);
  const neck = Math.max(0.3, last - (width * 3) / length);
  const first = Math.min(neck / 2, (from?.radius ?? 0) / length);
  const beside = (share: number, offset: number): Point => {
    const here = along(start, to, share);
    const next = along(start, to, share + 1 / length);
    return { x: here.x - (next.y - here.y) * offset, y: here.y + (next.x - here.x) * offset };
  };
  const side = (sign: number): Point[] => [
    ...Array.from({ length: STEPS + 1 }, (_, step) =>
      beside(first + ((neck - first) * step) / STEPS, sign * width * (0.15 + (0.5 * step) / STEPS)),
    ),
    beside(neck, sign * width * 1.7),
  ];
  const d = pathOf([...side(1), along(start, to, last), ...side(-1).reverse()]);
  return svg('path', { class: className, d, ...(faction && { 'data-faction': faction }) });
}

/** Where forces have gone this turn, so that it can be seen after the fact. */
export function drawTrails(view: PublicView, log: readonly LogLine[], pieces: Pieces): SVGElement[] {
  const board = boardWith(view.sites);
  return inForce(log)
    .flatMap(({ turn, facts }) => (turn === view.turn ? journeyOf(board, facts) : []))
    .map(({ faction, from, place }) =>
      arrow('map-trail', faction, from ? pieces.spotOf(from, faction) : null, pieces.spotOf(place, faction), 6),
    );
}

/** A plate above a disc, or below it where the map ends. */
function tag(words: string, { x, y, radius }: Disc, below: boolean): SVGElement {
  const half = words.length * 5.4 + 12;
  const at = { x: Math.max(half - RADIUS, Math.min(RADIUS - half, x)), y: y + (below ? 1 : -1) * (radius + 24) };
  const plate = lineOf([
    { x: 16 - half, y: 0 },
    { x: half - 16, y: 0 },
  ]);
  return svg('g', { class: 'map-tag', transform: translation(at) }, svg('path', { d: plate }), svg('text', {}, words));
}

/** The shipment or move being put together: an arrow, and how many go at what price. */
export function drawPreview(request: PickRequest | null, pointed: string | undefined, pieces: Pieces): SVGElement[] {
  if (!request) return [];
  const { origin, cargo, value } = request;
  const from = origin?.value ? pieces.spotOf(origin.value, cargo?.faction) : null;
  const drawn: SVGElement[] = [];
  if (from && pointed && pointed !== value) drawn.push(arrow('map-aim', undefined, from, pieces.spotOf(pointed), 9));
  if (!value || !(from || cargo)) return drawn;
  const to = pieces.spotOf(value, cargo?.faction);
  drawn.push(arrow('map-preview', cargo?.faction, from, to, 11));
  if (cargo?.count) {
    const words = `+${cargo.count}${cargo.cost === null ? '' : ` for ${cargo.cost} spice`}`;
    drawn.push(tag(words, to, from ? from.y < to.y : to.y >= DROP - RADIUS));
  }
  return drawn;
}
