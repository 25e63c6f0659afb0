import { along } from './arrows.ts';
import type { Happening } from './happenings.ts';
import { COUNTER_RADIUS, type Disc } from './layout.ts';
import { counterFace, type Pieces } from './pieces.ts';
import { type Point, translation } from './plane.ts';
import { star, svg } from './svg.ts';

const DURATION_MS = 1100;
const WORM_MS = 2200;
const STAGGER_MS = 300;
/** However much has happened at once, the last of it starts within this time. */
const LATEST_MS = 1800;
const GRAINS = 10;

function pose({ x, y }: Point, scale: number, opacity = 1): Keyframe {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity };
}

function worm(): SVGElement {
  return svg(
    'g',
    { class: 'map-shai-hulud' },
    svg('path', { d: 'M-24 0Q-32-44-14-78L38-62Q18-34 24 0 0 12-24 0z' }),
    svg('path', { class: 'map-worm-ribs', d: 'M-26-14q24 12 48 0M-26-29q24 13 50 2M-24-44q24 15 52 5' }),
    svg(
      'g',
      { transform: 'translate(13 -74) rotate(17) scale(1 .8)' },
      svg('circle', { r: 29 }),
      svg('circle', { class: 'map-worm-teeth', r: 22 }),
      svg('path', { class: 'map-worm-maw', d: star(12, 23, 10) }),
    ),
  );
}

/** Plays what has just happened, on a drawing of its own so that the land is not painted again for each frame. */
export class Motion {
  readonly element = svg('svg', { class: 'map-motion', 'aria-hidden': 'true' });
  private readonly pieces: Pieces;

  constructor(pieces: Pieces) {
    this.pieces = pieces;
  }

  play(happenings: readonly Happening[]): void {
    if (document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const stagger = Math.min(STAGGER_MS, LATEST_MS / happenings.length);
    for (const [index, happening] of happenings.entries()) this.playOne(happening, index * stagger);
  }

  private playOne(happening: Happening, delay: number): void {
    const { pieces } = this;
    const show = (drawing: SVGElement, frames: Keyframe[], duration = DURATION_MS, wait = 0): void => {
      const actor = svg('g', { 'data-happening': happening.type, opacity: 0 }, drawing);
      this.element.append(actor);
      const animation = actor.animate(frames, { duration, delay: delay + wait, easing: 'ease-in-out' });
      animation.onfinish = () => actor.remove();
    };
    const ripple = (at: Point, wait: number): void =>
      show(svg('circle', { class: 'map-ripple', r: 24 }), [pose(at, 0.8), pose(at, 2.6, 0)], 700, wait);
    const figure = (at: Disc, count: number): void => {
      const above = (rise: number): Point => ({ x: at.x, y: at.y - at.radius - rise });
      const text = svg('text', { class: 'map-figure' }, count > 0 ? `+${count}` : `−${-count}`);
      show(text, [pose(above(0), 0.7, 0), pose(above(18), 1), pose(above(26), 1), pose(above(40), 1, 0)], WORM_MS);
    };

    if (happening.type === 'worm') {
      const at = pieces.spotOf(happening.place);
      const body = (height: number, opacity: number): Keyframe => ({
        transform: `${pose(at, 1.4).transform} scaleY(${height})`,
        opacity,
      });
      ripple(at, 0);
      show(worm(), [body(0, 0), body(1.1, 1), body(1, 1), body(1, 1), body(0, 0)], WORM_MS);
    } else if (happening.type === 'spice') {
      const at = pieces.spiceSpotOf(happening.place);
      figure(at, happening.count);
      if (happening.count < 0) return;
      const grains = Array.from({ length: GRAINS }, (_, index) => {
        const transform = `rotate(${(index * 360) / GRAINS}) ${translation({ x: 20 + (index % 3) * 6, y: 0 })}`;
        return svg('circle', { class: 'map-grain-of-spice', r: 3 + (index % 2), transform });
      });
      show(svg('g', {}, ...grains), [pose(at, 0.2), pose(at, 1.8), pose(at, 2.4, 0)]);
    } else {
      const { faction, place, count } = happening;
      const at = pieces.spotOf(place, faction);
      const size = at.radius / COUNTER_RADIUS;
      const counter = counterFace(faction, 'ordinary', Math.abs(count));
      if (happening.type === 'loss') {
        show(counter, [pose(at, size), pose(at, size * 1.3), pose(at, size * 0.4, 0)]);
        figure(at, count);
        return;
      }
      const from = happening.type === 'move' && happening.from ? pieces.spotOf(happening.from, faction) : null;
      const frames = from
        ? [0, 0.25, 0.5, 0.75, 1].map((share) => pose(along(from, at, share), size + 2 * share * (1 - share)))
        : [pose({ x: at.x, y: at.y - 150 }, 3.4, 0), pose({ x: at.x, y: at.y - 60 }, 2.2), pose(at, size)];
      show(counter, frames);
      ripple(at, DURATION_MS);
      for (const waiting of pieces.countersAt(place, faction))
        waiting.animate({ opacity: [0.3, 0.3] }, delay + DURATION_MS);
    }
  }
}
