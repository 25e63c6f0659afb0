import { ARRAKIS, boardWith, POLAR_SINK, type Space, type SpaceId } from '../../shared/board/index.ts';
import type { PublicView } from '../../shared/view.ts';
import { factsOf, groundOf } from './describe.ts';
import { heartOf } from './layout.ts';
import { isLegal, meaningOf, type PickRequest, placeOf } from './pick.ts';
import { type Point, pathOf } from './plane.ts';
import { findRing, spaceRing } from './regions.ts';
import type { SitePiece } from './site.ts';
import { Layer, setAttribute, svg } from './svg.ts';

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
  /** The lit places' outlines show only on dark ground, so that they glow as one shape. */
  private readonly dark = svg('path');
  private readonly glows = ['map-glow', 'map-lit'].map((name) => svg('path', { class: name }));
  private readonly chosen = new Layer();
  private readonly pointed = svg('path', { class: 'map-pointed' });
  readonly element = svg('g', {}, ...this.paths.values());
  readonly highlights = svg(
    'g',
    { 'aria-hidden': 'true' },
    svg('clipPath', { id: 'map-dark' }, this.dark),
    svg('g', { 'clip-path': 'url(#map-dark)' }, ...this.glows),
    this.chosen.element,
    this.pointed,
  );
  /** The map's one stop for Tab. */
  private stop: SpaceId = POLAR_SINK;
  private request: PickRequest | null = null;
  private board = ARRAKIS;
  private readonly sites: ReadonlyMap<string, SitePiece>;

  constructor(sites: ReadonlyMap<string, SitePiece>) {
    this.sites = sites;
  }

  show(view: PublicView | null, request: PickRequest | null, marks: string[]): void {
    this.request = request;
    this.board = boardWith(view?.sites ?? []);
    const chosen = request?.value === undefined ? marks : [...marks, request.value];
    showOutlines(this.chosen, 'map-chosen', chosen);
    const outlines = { lit: '', dark: '' };
    for (const space of this.board.spaces) {
      const path = this.controlOf(space.id);
      if (!path) continue;
      const meaning = request && meaningOf(request, space);
      const pickable = request !== null && isLegal(request, space);
      const marked = chosen.includes(space.id) || chosen.includes(space.territory.id);
      const dimmed = request !== null && !pickable && !marked;
      const words = [space.territory.name, groundOf(space), ...factsOf(view, space.id).map(({ text }) => text)];
      if (meaning)
        words.push(meaning.refusal ? `${meaning.refusal.reason} Rule ${meaning.refusal.rule}` : meaning.words);
      if (request) outlines[dimmed ? 'dark' : 'lit'] += path.getAttribute('d') ?? '';
      setAttribute(path, 'role', 'button');
      setAttribute(path, 'aria-label', words.join('. '));
      setAttribute(path, 'aria-disabled', meaning?.refusal ? 'true' : null);
      setAttribute(path, 'aria-pressed', pickable ? String(marked) : null);
      setAttribute(path, 'data-pickable', pickable ? '' : null);
      setAttribute(path, 'data-marked', marked ? '' : null);
      setAttribute(path, 'data-dimmed', dimmed ? '' : null);
    }
    setAttribute(this.dark, 'd', outlines.dark);
    for (const glow of this.glows) setAttribute(glow, 'd', outlines.lit);
    const held = this.board.findSpace(this.stop);
    const keeps = held && (!request || isLegal(request, held) || this.controlOf(held.id) === document.activeElement);
    this.rest(keeps ? held.id : (this.round[0]?.id ?? POLAR_SINK));
  }

  /** Makes a space the stop for Tab. */
  rest(stop: SpaceId): void {
    this.stop = stop;
    for (const { id } of this.board.spaces) {
      const control = this.controlOf(id);
      if (control) setAttribute(control, 'tabindex', id === stop ? '0' : '-1');
    }
  }

  focus(id = this.stop): void {
    this.controlOf(id)?.focus({ preventScroll: true });
  }

  isDimmed({ id }: Space): boolean {
    return this.controlOf(id)?.hasAttribute('data-dimmed') ?? false;
  }

  /** Moves the focus to the next or the previous legal place or, outside a pick, territory. */
  cycle(from: Space, direction: 1 | -1): void {
    const order = (space: Space): number => direction * this.board.spaces.indexOf(space);
    const round = this.round.toSorted((a, b) => order(a) - order(b));
    const next = round.find((space) => order(space) > order(from) && this.placeAt(space) !== this.placeAt(from));
    this.focus((next ?? round[0] ?? from).id);
  }

  spaceAt(target: EventTarget | null): Space | undefined {
    return target instanceof SVGElement ? this.board.findSpace(target.dataset.space ?? '') : undefined;
  }

  boxOf(space: Space): DOMRect {
    return (this.controlOf(space.id) ?? this.element).getBoundingClientRect();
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
    if (next) this.focus(next);
  }

  centreOf(id: SpaceId): Point {
    return this.sites.get(id)?.centre ?? heartOf(id);
  }

  /** The space as it is now: a site may have moved or gone. */
  current(space: Space | undefined): Space | undefined {
    return space && this.board.findSpace(space.id);
  }

  /** One space for each legal place or, outside a pick, for each territory. */
  private get round(): Space[] {
    const { request } = this;
    return this.board.spaces.filter(
      (space) =>
        (request?.scale === 'space' || space.id === space.territory.spaces[0]) && (!request || isLegal(request, space)),
    );
  }

  private controlOf(id: SpaceId): SVGElement | undefined {
    return this.paths.get(id) ?? this.sites.get(id)?.control;
  }

  private placeAt(space: Space): string {
    return this.request ? placeOf(this.request, space) : space.id;
  }
}
