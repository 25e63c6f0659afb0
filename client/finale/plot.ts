import type { FactionId } from '../../shared/factions.ts';
import { emblem } from '../emblems.ts';
import { svg } from '../map/svg.ts';
import { spreadOut, ticksUpTo } from './scale.ts';

export interface Series {
  faction: FactionId;
  points: { turn: number; value: number }[];
}

const WIDTH = 340;
const HEIGHT = 196;
const FRAME = { left: 30, right: WIDTH - 38, top: 18, bottom: HEIGHT - 28 };
const MEDAL = 9.5;
/** Lines lie up to this far apart, so that equal figures do not hide each other. */
const LANE = 1.6;

export function turnName(turn: number): string {
  return turn === 0 ? 'Start' : String(turn);
}

function medal(faction: FactionId, x: number, y: number): SVGElement {
  const centred = svg('g', { transform: 'translate(-6 -6)' }, emblem(faction));
  return svg('g', { class: 'plot-medal', transform: `translate(${x} ${y})` }, svg('circle', { r: MEDAL }), centred);
}

/** A line for each faction, which ends in its emblem. The same figures must be given in words beside it. */
export function plot(all: readonly Series[], picked: FactionId | null): SVGElement {
  const turns = all[0]?.points.map(({ turn }) => turn) ?? [];
  const ticks = ticksUpTo(Math.max(0, ...all.flatMap(({ points }) => points.map(({ value }) => value))));
  const { left, right, top, bottom } = FRAME;
  const x = (turn: number): number => left + ((right - left) * turn) / (turns.at(-1) || 1);
  const y = (value: number): number => bottom - ((bottom - top) * value) / (ticks.at(-1) ?? 1);
  const laneWidth = Math.min(LANE, (y(0) - y(1)) / (2 * all.length));
  const ends = all.map(({ points }) => y(points.at(-1)?.value ?? 0));
  const medals = spreadOut(ends, 2 * MEDAL + 1, MEDAL, bottom + MEDAL);

  function line({ faction, points }: Series, index: number): SVGElement {
    const lane = faction === picked ? 0 : (index - (all.length - 1) / 2) * laneWidth;
    const spots = points.map(({ turn, value }) => ({ value, x: x(turn), y: y(value) + lane }));
    const end = { x: WIDTH - MEDAL - 1, y: medals[index] ?? 0 };
    const figures = faction === picked ? spots : [];
    return svg(
      'g',
      { 'data-faction': faction, class: picked && faction !== picked ? 'plot-line faint' : 'plot-line' },
      svg('path', { class: 'plot-lead', d: `M${right} ${spots.at(-1)?.y ?? 0}L${end.x} ${end.y}` }),
      svg('polyline', { points: spots.map((spot) => `${spot.x},${spot.y}`).join(' ') }),
      ...spots.map((spot) => svg('circle', { cx: spot.x, cy: spot.y, r: 2.2 })),
      ...figures.map((spot) => svg('text', { x: spot.x, y: spot.y - 7 }, String(spot.value))),
      medal(faction, end.x, end.y),
    );
  }

  return svg(
    'svg',
    { class: 'plot', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' },
    ...ticks.flatMap((tick) => [
      svg('path', { class: 'plot-rule', d: `M${left} ${y(tick)}H${right}` }),
      svg('text', { class: 'plot-tick', x: left - 9, y: y(tick) + 4 }, String(tick)),
    ]),
    ...turns.map((turn) => svg('text', { x: x(turn), y: HEIGHT - 6 }, turnName(turn))),
    ...all.map(line),
  );
}
