import { isEnclosed, type SpaceId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { type PlaceId, RESERVES, type Stack } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { isWorldId, type WorldId } from '../../../shared/worlds.ts';
import { entryRefusal } from '../../core/arrivals.ts';
import { forcesAt, forcesIn, isToken, territoriesOf } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import { worldsOf } from '../../core/worlds.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, Query } from '../../kernel/hooks.ts';
import type { PowerUse } from '../../kernel/powers.ts';

/** Forces that may be shipped, of which `min` must be. */
export type Cargo = Stack & { min?: number };

/** One kind of shipment. */
export interface Route {
  id: string;
  label: string;
  rule: string;
  /** A list names the foreign worlds that it may leave. */
  from: 'reserves' | 'board' | readonly WorldId[];
  /** Where it may end; any space unless given. */
  to?: readonly PlaceId[];
  offPlanet: boolean;
  /** A price that no discount changes, in place of the usual one. */
  price?(count: number, usual: number): number;
  /** The most forces that it takes, all for the price of one. */
  bulk?: number;
  /** The power that opens it. */
  power?: PowerUse;
  /** The power that lets it land in the storm. */
  stormPower?: PowerUse;
  /** What it offers to ship and is priced on, in place of the faction's reserves. */
  cargo?: Cargo[];
  /** How many forces the cargo comes to on landing, where that is not its count. */
  lands?: number;
  /** How many forces land with it besides. */
  brings?: number;
  /** Reserves that may join its cargo as `freeForces`, and not otherwise. */
  company?: Stack[];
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

/** The forces that could leave together: the reserves, or those in one territory or on one world. */
export interface Source {
  id: string;
  stacks: Cargo[];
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

/** How many forces may come along free with a shipment of at least one other. */
export const freeForces = new Query<number, { faction: FactionId; route: Route; to: PlaceId }>();

export const worldGuard = new Guard<{ faction: FactionId; world: WorldId }>();

export function routesOf(game: Game, faction: FactionId): Route[] {
  return shipmentRoutes.ask(game, [OFF_PLANET], faction);
}

function boardSources(game: Game, faction: FactionId, { to }: Route): Source[] {
  // No token goes to a world (RIC-33).
  const endsOnWorld = worldsOf(game).length > 0 && to?.some((place) => !game.board.findSpace(place));
  return territoriesOf(game, faction).map((territory) => ({
    id: territory.id,
    stacks: forcesIn(game, territory, faction).filter(
      (stack) => !inStorm(game, game.board.space(stack.place)) && !(endsOnWorld && isToken(stack)),
    ),
  }));
}

export function sourcesOf(game: Game, faction: FactionId, route: Route): Source[] {
  const { from, cargo } = route;
  const sources =
    from === 'board'
      ? boardSources(game, faction, route)
      : (from === 'reserves' ? [RESERVES] : from).map((id) => ({ id, stacks: cargo ?? forcesAt(game, id, faction) }));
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
  if (!space) return isWorldId(to) ? worldGuard.check(game, { faction, world: to }) : undefined;
  const first = source.stacks[0];
  return entryRefusal(game, {
    faction,
    space,
    way: 'shipment',
    kind: first?.kind ?? 'ordinary',
    from: first?.place ?? RESERVES,
    bravesStorm: route.stormPower !== undefined,
  });
}

/** The price before any discount (SHP-3, HOM-13, DIS-23). */
export function fullPrice(game: Game, route: Route, to: PlaceId, count: number): number {
  const space = game.board.findSpace(to);
  const usual = (route.bulk ? 1 : count) * (!space || isEnclosed(space.territory) ? 1 : 2);
  return route.price?.(count, usual) ?? usual;
}
