import { SITE_FACTS } from '../../shared/board/index.ts';
import { isLocationId, type LocationId } from '../../shared/discoveries.ts';
import { COUNTER_RADIUS } from './layout.ts';
import { distance, type Point } from './plane.ts';
import { type Keep, WALL } from './site-layout.ts';
import { Layer, setAttribute, svg } from './svg.ts';

const TOWER = 'M-11-13h5v4h3.5v-4h5v4H6v-4h5v9l-3 3 2 13H3.5V6a3.5 3.5 0 0 0-7 0v6H-10l2-13-3-3z';
/** Each location has a sign of its own in place of the tower. */
const SIGNS: Readonly<Record<LocationId, string>> = {
  // A crag with a cave mouth.
  'jacurutu-sietch': 'M-14 11L-6-7l3 4 5-10L14 11H5V6a4.5 4.5 0 0 0-9 0v5z',
  // A well with a roof.
  cistern: 'M-13-4L0-14 13-4H9v6h3v10h-24V2h3v-6zM-6-4v6H6v-6H1v4h-2v-4z',
  // A seedling.
  'ecological-testing-station': 'M-1.5 12V3Q-13 3-13-7-3-8-1-1 0-13 13-13 13 0 1.5 1v11z',
  // A flame on an altar.
  shrine: 'M0-14Q9-4 4 2H-4Q-8-3-3-8-2-5 0-14zM-11 4h22v4H6v5H-6V8h-5z',
  // A works with a chimney.
  'orgiz-processing-station': 'M-12 11V-3l7 5v-5l7 5v-5l4 3v-13h6v24z',
};
const MERLONS = 12;

function shift({ x, y }: Point): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** A site on the map: a walled keep that points at its space. Whatever is inside moves with it. */
export class SitePiece {
  readonly contents = new Layer();
  /** Takes the pointer and the focus, as a printed space does. */
  readonly control = svg('circle', { class: 'map-space map-site-space' });
  private readonly pointer = svg('path', { class: 'map-site-pointer', d: 'M0-13L100-2V2L0 13z' });
  private readonly pin = svg('circle', { class: 'map-site-pin', r: 7 });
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
