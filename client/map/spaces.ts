import { ARRAKIS, boardWith, POLAR_SINK, type Space, type SpaceId } from '../../shared/board/index.ts';
import type { Option } from '../../shared/forms.ts';
import type { PublicView } from '../../shared/view.ts';
import { factsOf, groundOf } from './describe.ts';
import { heartOf } from './layout.ts';
import { type Point, pathOf } from './plane.ts';
import { findRing, spaceRing } from './regions.ts';
import type { SitePiece } from './site.ts';
import { Layer, setAttribute, svg } from './svg.ts';

export interface PickRequest {
  scale: 'space' | 'territory';
  options: Option[];
  value?: string;
  onPick(id: string): void;
}

function outlineOf(id: string): string {
  const ring = findRing(id);
  return ring ? pathOf(ring) : '';
}

function showOutlines(layer: Layer, className: string, ids: string[]): void {
  layer.keepOnly(ids);
  for (const id of ids) layer.child(id, () => svg('path', { class: className, d: outlineOf(id) }));
}

/** The spaces as controls: the only part of the drawing that takes the pointer and the focus. */
export class Spaces {
  private readonly paths = new Map(
    ARRAKIS.spaces.map((space) => [
      space.id,
      svg('path', {
        class: 'map-space',
        d: pathOf(spaceRing(space.id)),
        'data-space': space.id,
        'data-territory': space.territory.id,
      }),
    ]),
  );
  private readonly lit = new Layer();
  private readonly chosen = new Layer();
  private readonly pointed = svg('path', { class: 'map-pointed' });
  readonly element = svg('g', {}, ...this.paths.values(), this.lit.element);
  readonly highlights = svg('g', {}, this.chosen.element, this.pointed);
  private request: PickRequest | null = null;
  private board = ARRAKIS;
  private readonly sites: ReadonlyMap<string, SitePiece>;

  constructor(sites: ReadonlyMap<string, SitePiece>) {
    this.sites = sites;
  }

  show(view: PublicView | null, request: PickRequest | null, marks: string[]): void {
    this.request = request;
    this.board = boardWith(view?.sites ?? []);
    const legal = request?.options.filter(({ disabled }) => !disabled).map(({ value }) => value) ?? [];
    const chosen = request?.value === undefined ? marks : [...marks, request.value];
    showOutlines(this.lit, 'map-lit', legal);
    showOutlines(this.chosen, 'map-chosen', chosen);
    for (const space of this.board.spaces) {
      const path = this.controlOf(space.id);
      if (!path) continue;
      const option = this.optionAt(space);
      const pickable = option !== undefined && !option.disabled;
      const marked = chosen.includes(space.id) || chosen.includes(space.territory.id);
      // A territory is one stop for Tab, and so is the whole map when there is nothing to pick.
      const leads = request?.scale === 'space' || space.id === space.territory.spaces[0];
      // No arrow key leads to a site that is off the board.
      const stop = legal.length > 0 ? pickable && leads : space.id === POLAR_SINK || space.adjacent.length === 0;
      const words = [space.territory.name, groundOf(space), ...factsOf(view, space.id).map(({ text }) => text)];
      if (option?.disabled) words.push(option.disabled.reason);
      setAttribute(path, 'role', option ? 'button' : 'img');
      setAttribute(path, 'aria-label', words.join('. '));
      setAttribute(path, 'aria-disabled', option?.disabled ? 'true' : null);
      setAttribute(path, 'aria-pressed', pickable ? String(marked) : null);
      setAttribute(path, 'tabindex', stop ? '0' : '-1');
      setAttribute(path, 'data-pickable', pickable ? '' : null);
      setAttribute(path, 'data-marked', marked ? '' : null);
      setAttribute(path, 'data-dimmed', request && !pickable && !marked ? '' : null);
    }
  }

  spaceAt(target: EventTarget | null): Space | undefined {
    return target instanceof SVGElement ? this.board.findSpace(target.dataset.space ?? '') : undefined;
  }

  boxOf(space: Space): DOMRect {
    return (this.controlOf(space.id) ?? this.element).getBoundingClientRect();
  }

  optionAt(space: Space): Option | undefined {
    const id = this.placeAt(space);
    return this.request?.options.find(({ value }) => value === id);
  }

  pick(space: Space): boolean {
    const option = this.optionAt(space);
    if (!option || option.disabled) return false;
    this.request?.onPick(option.value);
    return true;
  }

  /** Outlines what a click on the space would pick. */
  pointAt(space: Space | undefined): void {
    setAttribute(this.pointed, 'd', space ? outlineOf(this.placeAt(space)) : null);
  }

  /** Moves the focus to the neighbour that lies most nearly in a direction. */
  step(from: Space, direction: Point): void {
    const start = this.centreOf(from.id);
    const alignment = (id: SpaceId): number => {
      const dx = this.centreOf(id).x - start.x;
      const dy = this.centreOf(id).y - start.y;
      return (dx * direction.x + dy * direction.y) / Math.hypot(dx, dy);
    };
    const ahead = from.adjacent.filter((id) => alignment(id) > 0).sort((a, b) => alignment(b) - alignment(a));
    // A site comes first, or a neighbour on the same bearing could shut it out.
    const next = ahead.find((id) => this.sites.has(id) && alignment(id) > 0.7) ?? ahead[0];
    if (next) this.controlOf(next)?.focus({ preventScroll: true });
  }

  centreOf(id: SpaceId): Point {
    return this.sites.get(id)?.centre ?? heartOf(id);
  }

  /** The space as it is now: a site may have moved or gone. */
  current(space: Space | undefined): Space | undefined {
    return space && this.board.findSpace(space.id);
  }

  private controlOf(id: SpaceId): SVGElement | undefined {
    return this.paths.get(id) ?? this.sites.get(id)?.control;
  }

  private placeAt(space: Space): string {
    return this.request?.scale === 'territory' ? space.territory.id : space.id;
  }
}
