import { ARRAKIS, type TerritoryId } from '../../shared/board/index.ts';
import { foreign, type Piece } from '../dom.ts';
import { pathOf, RADIUS } from '../map/plane.ts';
import { territoryRing } from '../map/regions.ts';
import { svg } from '../map/svg.ts';

/** The planet in small, with a territory lit if it is a printed one. */
export function locator(lit: TerritoryId): Piece {
  return foreign(`locator ${lit}`, () => {
    const viewBox = `${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`;
    const planet = svg('svg', { class: 'locator', viewBox, 'aria-hidden': 'true' });
    for (const { id, terrain } of ARRAKIS.territories)
      planet.append(svg('path', { d: pathOf(territoryRing(id)), 'data-ground': id === lit ? 'lit' : terrain }));
    return planet;
  });
}
