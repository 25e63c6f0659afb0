import { ARRAKIS, CIRCLE_SECTORS, type SpaceId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type Stack } from '../../shared/forces.ts';
import type { BattleView, PublicView } from '../../shared/view.ts';
import { emblem } from '../emblems.ts';
import { stacksIn } from './describe.ts';
import { COUNTER_RADIUS, type Disc, layOut } from './layout.ts';
import { pathOf, polar, sectorMiddle, translation } from './plane.ts';
import { BLOW_SITES } from './print.ts';
import { findRing } from './regions.ts';
import { Layer, setAttribute, star, svg } from './svg.ts';

/** Drawn about the origin at the usual size of a counter. Pieces with the same key look the same. */
interface Piece {
  key: string;
  draw(): SVGElement;
}

function emblemAt(faction: FactionId, y: number, size: number): SVGElement {
  const drawing = emblem(faction);
  drawing.removeAttribute('class');
  for (const [name, value] of Object.entries({ x: -size / 2, y: y - size / 2, width: size, height: size })) {
    drawing.setAttribute(name, String(value));
  }
  return drawing;
}

/** Starred forces sit on a gold star; advisors are pale and square. */
function counter({ faction, kind, count, place }: Stack): Piece {
  const { starred, occupies } = FORCE_KINDS[kind];
  const draw = (): SVGElement =>
    svg(
      'g',
      { class: occupies ? 'map-counter' : 'map-counter map-advisor', 'data-faction': faction, 'data-kind': kind },
      starred
        ? svg('path', { class: 'map-star', d: star(10, 19.5, 14.5) })
        : svg('circle', { class: 'map-drop', r: 18 }),
      occupies
        ? svg('circle', { class: 'map-face', r: starred ? 14.5 : 16.5 })
        : svg('rect', { class: 'map-face', x: -14.5, y: -14.5, width: 29, height: 29, rx: 7 }),
      emblemAt(faction, -7.5, starred || !occupies ? 11 : 13),
      svg('text', { y: 6.5 }, String(count)),
    );
  return { key: `${place} ${faction} ${kind} ${count}`, draw };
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
  const spaces = ARRAKIS.findTerritory(battle.territory)?.spaces ?? [];
  return (
    spaces.find((id) => stacksIn(view, id).some(({ faction }) => faction === battle.aggressor.faction)) ?? spaces[0]
  );
}

/** The pieces that have no printed place, by space. */
function loosePieces(view: PublicView): Map<SpaceId, Piece[]> {
  const battle = view.battle && battleSpace(view, view.battle);
  return new Map(
    ARRAKIS.spaceIds.map((id) => {
      const pieces = stacksIn(view, id).map(counter);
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

/** Everything that lies on the board, but for the storm. */
export class Pieces {
  private readonly battlefield = svg('path', { class: 'map-battle' });
  private readonly layer = new Layer();
  readonly element = svg('g', {}, this.battlefield, this.layer.element);
  private layout = { key: '', discs: new Map<SpaceId, Disc[]>() };

  show(view: PublicView, largest: number): void {
    const loose = loosePieces(view);
    const counts = new Map([...loose].map(([id, pieces]) => [id, pieces.length]));
    const key = [largest, ...counts.values()].join();
    if (key !== this.layout.key) this.layout = { key, discs: layOut(counts, largest) };

    const placed = fixedPieces(view);
    for (const [id, discs] of this.layout.discs) {
      for (const [index, disc] of discs.entries()) {
        const piece = loose.get(id)?.[index];
        if (piece) placed.push([piece, disc]);
      }
    }
    this.layer.keepOnly(placed.map(([piece]) => piece.key));
    for (const [piece, disc] of placed) {
      const transform = `${translation(disc)} scale(${(disc.radius / COUNTER_RADIUS).toFixed(3)})`;
      setAttribute(this.layer.child(piece.key, piece.draw), 'transform', transform);
    }
    const field = view.battle && findRing(view.battle.territory);
    setAttribute(this.battlefield, 'd', field ? pathOf(field) : null);
  }
}
