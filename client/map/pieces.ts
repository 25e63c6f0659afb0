import { ARRAKIS, boardWith, CIRCLE_SECTORS, type SpaceId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind, type Stack } from '../../shared/forces.ts';
import type { BattleView, PublicView } from '../../shared/view.ts';
import { contestedIn, stacksIn, tokensIn } from './describe.ts';
import { COUNTER_RADIUS, type Disc, heartOf } from './layout.ts';
import { emblemAt, type Piece } from './piece.ts';
import { pathOf, polar, sectorMiddle, translation } from './plane.ts';
import { BLOW_SITES } from './print.ts';
import { findRing } from './regions.ts';
import { SitePiece } from './site.ts';
import { type Layout, layOutWithSites } from './site-layout.ts';
import { Layer, setAttribute, star, svg } from './svg.ts';
import { tokenPiece } from './tokens.ts';

/** Starred forces sit on a gold star; advisors are pale and square. */
export function counterFace(faction: FactionId, kind: ForceKind, count: number): SVGElement {
  const { starred, occupies } = FORCE_KINDS[kind];
  return svg(
    'g',
    { class: occupies ? 'map-counter' : 'map-counter map-advisor', 'data-faction': faction, 'data-kind': kind },
    starred ? svg('path', { class: 'map-star', d: star(10, 18, 14.5) }) : svg('circle', { class: 'map-drop', r: 18 }),
    occupies
      ? svg('circle', { class: 'map-face', r: starred ? 14 : 16.2 })
      : svg('rect', { class: 'map-face', x: -14, y: -14, width: 28, height: 28, rx: 7 }),
    emblemAt(faction, -7, starred || !occupies ? 10.5 : 12.5),
    svg('text', { y: 6 }, String(count)),
  );
}

function counter({ faction, kind, count, place }: Stack): Piece {
  return { key: `${place} ${faction} ${kind} ${count}`, draw: () => counterFace(faction, kind, count) };
}

function spicePile(id: SpaceId, amount: number): Piece {
  const draw = (): SVGElement =>
    svg('g', { class: 'map-spice' }, svg('path', { d: star(3, 18.5, 18.5) }), svg('text', {}, String(amount)));
  return { key: `${id} spice ${amount}`, draw };
}

function wormSign(id: SpaceId): Piece {
  const draw = (): SVGElement =>
    svg('g', { class: 'map-worm' }, svg('circle', { r: 22 }), svg('circle', { class: 'map-worm-rings', r: 22 }));
  return { key: `${id} worm`, draw };
}

const BLADES: Piece = {
  key: 'blades',
  draw: () =>
    svg(
      'g',
      { class: 'map-blades' },
      svg('path', { d: star(2, 20, 20) }),
      svg('path', { class: 'map-blades-steel', d: 'M-7-7L7 7M7-7L-7 7M1 7l6-6M-1 7l-6-6' }),
    ),
};

function playerCircle(sector: number, faction: FactionId | undefined): Piece {
  const draw = (): SVGElement =>
    faction
      ? svg(
          'g',
          { class: 'map-counter', 'data-faction': faction },
          svg('circle', { class: 'map-face', r: 17 }),
          emblemAt(faction, 0, 22),
        )
      : svg('circle', { class: 'map-empty-circle', r: 9 });
  return { key: `circle ${sector} ${faction}`, draw };
}

/** The space of a battle's territory that shows its sign: one where the aggressor stands, if there is one left. */
function battleSpace(view: PublicView, battle: BattleView): SpaceId | undefined {
  const spaces = boardWith(view.sites).findTerritory(battle.territory)?.spaces ?? [];
  return (
    spaces.find((id) => stacksIn(view, id).some(({ faction }) => faction === battle.aggressor.faction)) ?? spaces[0]
  );
}

/** The pieces that have no printed place, by space. */
export function loosePieces(view: PublicView): Map<SpaceId, Piece[]> {
  const battle = view.battle && battleSpace(view, view.battle);
  return new Map(
    boardWith(view.sites).spaces.map(({ id }) => {
      // A token that counts as a force is drawn once, as a token.
      const counters = stacksIn(view, id).filter(({ kind }) => !FORCE_KINDS[kind].token);
      const pieces = [...counters.map(counter), ...tokensIn(view, id).map(tokenPiece)];
      const spice = view.spice[id];
      if (spice && !BLOW_SITES.has(id)) pieces.push(spicePile(id, spice));
      if (id === battle) pieces.push(BLADES);
      return [id, pieces];
    }),
  );
}

function fixedPieces(view: PublicView): [Piece, Disc][] {
  const placed = CIRCLE_SECTORS.map((sector): [Piece, Disc] => [
    playerCircle(sector, view.factions.find((faction) => faction.sector === sector)?.id),
    { ...polar(sectorMiddle(sector), 105), radius: 25 },
  ]);
  for (const [id, site] of BLOW_SITES) {
    const disc = { ...site, radius: 16.5 };
    const spice = view.spice[id];
    if (view.decks.lastBlows.includes(id)) placed.push([wormSign(id), disc]);
    if (spice) placed.push([spicePile(id, spice), disc]);
  }
  return placed;
}

function paired(pieces: readonly Piece[], discs: readonly Disc[]): [Piece, Disc][] {
  return pieces.flatMap((piece, index): [Piece, Disc][] => (discs[index] ? [[piece, discs[index]]] : []));
}

function place(layer: Layer, placed: readonly [Piece, Disc][]): void {
  layer.keepOnly(placed.map(([piece]) => piece.key));
  for (const [piece, disc] of placed) {
    const transform = `${translation(disc)} scale(${(disc.radius / COUNTER_RADIUS).toFixed(3)})`;
    setAttribute(layer.child(piece.key, piece.draw), 'transform', transform);
  }
}

/** Everything that lies on the board, but for the storm. */
export class Pieces {
  private readonly battlefield = svg('path', { class: 'map-battle' });
  private readonly contested = svg('path', { class: 'map-contested' });
  private readonly layer = new Layer();
  private readonly bases = new Layer();
  private readonly bodies = svg('g');
  /** Goes under the names. */
  readonly strife = svg('g', {}, this.contested, this.battlefield);
  readonly element = svg('g', {}, this.bases.element, this.bodies, this.layer.element);
  readonly sites = new Map<string, SitePiece>();
  private board = ARRAKIS;
  private loose = new Map<SpaceId, Piece[]>();
  private layoutKey = '';
  private layout: Layout = { discs: new Map(), keeps: new Map() };

  show(view: PublicView, largest: number): void {
    const loose = loosePieces(view);
    this.loose = loose;
    this.board = boardWith(view.sites);
    const counts = new Map([...loose].map(([id, pieces]) => [id, pieces.length]));
    const key = JSON.stringify([largest, view.sites, ...counts.values()]);
    if (key !== this.layoutKey) this.layout = layOutWithSites(counts, view.sites, largest);
    this.layoutKey = key;

    const placed = [...this.layout.discs].flatMap(([id, discs]) => paired(loose.get(id) ?? [], discs));
    place(this.layer, [...fixedPieces(view), ...placed]);
    this.showSites(view, loose);
    const field = view.battle && findRing(view.battle.territory);
    setAttribute(this.battlefield, 'd', field ? pathOf(field) : null);
    const rings = contestedIn(view).map((id) => (id === view.battle?.territory ? undefined : findRing(id)));
    setAttribute(this.contested, 'd', rings.map((ring) => (ring ? pathOf(ring) : '')).join('') || null);
  }

  get discs(): Disc[] {
    return [...[...this.layout.discs.values()].flat(), ...this.layout.keeps.values()];
  }

  /** Where a faction stands in a space or territory, or else the most open spot there. */
  spotOf(place: string, faction?: FactionId): Disc {
    const keep = this.layout.keeps.get(place);
    if (keep) return keep;
    const spaces = this.board.findTerritory(place)?.spaces ?? [place];
    const held = spaces.map((id) => this.discOf(id, faction)).find((disc) => disc !== undefined);
    const middle = spaces.find((id) => BLOW_SITES.has(id)) ?? spaces[Math.floor(spaces.length / 2)] ?? place;
    return held ?? { ...(ARRAKIS.findSpace(middle) ? heartOf(middle) : { x: 0, y: 0 }), radius: COUNTER_RADIUS };
  }

  spiceSpotOf(id: SpaceId): Disc {
    const site = BLOW_SITES.get(id);
    return site ? { ...site, radius: COUNTER_RADIUS } : (this.discOf(id, 'spice') ?? this.spotOf(id));
  }

  countersAt(id: SpaceId, faction: FactionId): SVGElement[] {
    const own = this.loose.get(id)?.filter(({ key }) => key.startsWith(`${id} ${faction} `)) ?? [];
    const layer = this.sites.get(id)?.contents ?? this.layer;
    return own.map(({ key, draw }) => layer.child(key, draw));
  }

  /** With no owner, the first piece. */
  private discOf(id: SpaceId, owner: string | undefined): Disc | undefined {
    const index = this.loose.get(id)?.findIndex(({ key }) => !owner || key.startsWith(`${id} ${owner} `));
    return this.layout.discs.get(id)?.[index ?? -1];
  }

  private showSites(view: PublicView, loose: ReadonlyMap<SpaceId, Piece[]>): void {
    const { keeps } = this.layout;
    this.bases.keepOnly(keeps.keys());
    for (const [id, site] of this.sites) {
      if (keeps.has(id)) continue;
      site.body.remove();
      this.sites.delete(id);
    }
    for (const [id, keep] of keeps) {
      const site = this.sites.get(id) ?? new SitePiece(id);
      site.show(keep, view.battle?.territory === id || contestedIn(view).includes(id));
      place(site.contents, paired(loose.get(id) ?? [], keep.slots.slice(1)));
      this.bases.child(id, () => site.base);
      if (!this.sites.has(id)) this.bodies.append(site.body);
      this.sites.set(id, site);
    }
  }
}
