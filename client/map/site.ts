import { SITE_FACTS } from '../../shared/board/index.ts';
import { isLocationId } from '../../shared/discoveries.ts';
import { COUNTER_RADIUS } from './layout.ts';
import { distance, type Point } from './plane.ts';
import { SIGNS } from './signs.ts';
import { type Keep, WALL } from './site-layout.ts';
import { Layer, setAttribute, svg } from './svg.ts';

const TOWER = 'M-11-13h5v4h3.5v-4h5v4H6v-4h5v9l-3 3 2 13H3.5V6a3.5 3.5 0 0 0-7 0v6H-10l2-13-3-3z';
const MERLONS = 12;

function shift({ x, y }: Point): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** A site on the map: a walled keep that points at its space. Whatever is inside moves with it. */
export class SitePiece {
  readonly contents = new Layer();
  /** Takes the pointer and the focus, as a printed space does. */
  readonly control = svg('circle', { class: 'map-space map-site-space' });
  private readonly pointer = svg('path', { class: 'map-site-pointer', d: 'M0-9L100-1V1L0 9z' });
  private readonly pin = svg('circle', { class: 'map-site-pin', r: 5 });
  private readonly floor = svg('circle', { class: 'map-site-floor' });
  private readonly wall = svg('circle', { class: 'map-site-wall', pathLength: MERLONS * 3 });
  private readonly tower = svg('path', { class: 'map-site-tower', d: TOWER });
  /** Lies under every site's body, so that it crosses none of their counters. */
  readonly base = svg('g', { class: 'map-site' }, this.pointer, this.pin);
  readonly body = svg(
    'g',
    { class: 'map-site' },
    this.floor,
    this.wall,
    this.tower,
    this.contents.element,
    this.control,
  );
  centre: Point = { x: 0, y: 0 };

  constructor(id: string) {
    if (isLocationId(id)) this.tower.setAttribute('d', SIGNS[id]);
    for (const part of [this.base, this.body])
      setAttribute(part, 'data-terrain', SITE_FACTS.find((site) => site.id === id)?.terrain ?? null);
    this.control.dataset.space = id;
    this.control.dataset.territory = id;
  }

  show(keep: Keep, embattled: boolean): void {
    const { pin, radius, slots } = keep;
    this.centre = keep;
    this.base.style.transform = shift(keep);
    this.body.style.transform = shift(keep);
    setAttribute(this.base, 'visibility', pin ? null : 'hidden');
    const tip = pin ?? keep;
    const reach = { x: tip.x - keep.x, y: tip.y - keep.y };
    this.pointer.style.transform = `rotate(${Math.atan2(reach.y, reach.x)}rad) scaleX(${distance(tip, keep) / 100})`;
    this.pin.style.transform = shift(reach);
    setAttribute(this.floor, 'r', String(radius - 1));
    setAttribute(this.floor, 'data-battle', embattled ? '' : null);
    setAttribute(this.wall, 'r', String(radius - WALL / 2));
    setAttribute(this.control, 'r', String(radius));
    const [slot] = slots;
    if (slot) this.tower.style.transform = `${shift(slot)} scale(${slot.radius / COUNTER_RADIUS})`;
  }
}
