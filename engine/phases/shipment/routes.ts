import type { SpaceId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { type PlaceId, RESERVES, type Stack } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { entryRefusal } from '../../core/arrivals.ts';
import { forcesAt, forcesIn, territoriesOf } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import type { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';
import type { PowerUse } from '../../kernel/powers.ts';

/** One kind of shipment. */
export interface Route {
  id: string;
  label: string;
  rule: string;
  from: 'reserves' | 'board';
  /** Where it may end; any space unless given. */
  to?: readonly PlaceId[];
  offPlanet: boolean;
  /** A price that no discount changes, in place of SHP-3. */
  price?(count: number): number;
  /** The power that opens it. */
  power?: PowerUse;
  /** The power that lets it land in the storm. */
  stormPower?: PowerUse;
  /** What it offers to ship and is priced on, in place of the faction's reserves. */
  cargo?: Stack[];
  /** How many forces the cargo comes to on landing, where that is not its count. */
  lands?: number;
  /** What the form tells the shipper about it. */
  note?: string;
  /** Records what the declaration must not show. */
  onDeclared?(game: Game): void;
}

/** Why a shipment is half price. Discounts never stack. */
export interface Discount {
  rule: string;
  power?: PowerUse;
}

/** The forces that could leave together: the reserves, or those in one territory. */
export interface Source {
  id: string;
  stacks: Stack[];
}

export const OFF_PLANET: Route = {
  id: 'reserves',
  label: 'From reserves',
  rule: 'SHP-2',
  from: 'reserves',
  offPlanet: true,
};

export const shipmentRoutes = new Query<Route[], FactionId>();
export const shipmentDiscount = new Query<Discount | null, FactionId>();

export function routesOf(game: Game, faction: FactionId): Route[] {
  return shipmentRoutes.ask(game, [OFF_PLANET], faction);
}

export function sourcesOf(game: Game, faction: FactionId, route: Route): Source[] {
  const sources: Source[] =
    route.from === 'reserves'
      ? [{ id: RESERVES, stacks: route.cargo ?? forcesAt(game, RESERVES, faction) }]
      : territoriesOf(game, faction).map((territory) => ({
          id: territory.id,
          stacks: forcesIn(game, territory, faction).filter(({ place }) => !inStorm(game, game.board.space(place))),
        }));
  return sources.filter(({ stacks }) => stacks.length > 0);
}

export function destinationsOf(game: Game, route: Route, source: Source): readonly PlaceId[] {
  const places = route.to ?? game.board.spaceIds;
  const home: readonly SpaceId[] | undefined = game.board.findTerritory(source.id)?.spaces;
  return home ? places.filter((place) => !home.includes(place)) : places;
}

export function landingRefusal(
  game: Game,
  faction: FactionId,
  route: Route,
  source: Source,
  to: PlaceId,
): Refusal | undefined {
  const space = game.board.findSpace(to);
  const [{ kind = 'ordinary', place = RESERVES } = {}] = source.stacks;
  return (
    space &&
    entryRefusal(game, {
      faction,
      space,
      way: 'shipment',
      kind,
      from: place,
      bravesStorm: route.stormPower !== undefined,
    })
  );
}

/** The price before any discount (SHP-3). */
export function fullPrice(game: Game, route: Route, to: PlaceId, count: number): number {
  return route.price?.(count) ?? count * (game.board.space(to).territory.terrain === 'stronghold' ? 1 : 2);
}
