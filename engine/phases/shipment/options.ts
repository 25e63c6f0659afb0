import type { Territory } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { countOf, type PlaceId } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { type Backing, SPICE_ONLY } from '../../core/payments.ts';
import { halve } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, refuse } from '../../kernel/hooks.ts';
import {
  type Cargo,
  type Discount,
  destinationsOf,
  freeForces,
  fullPrice,
  landingRefusal,
  type Route,
  routesOf,
  type Source,
  shipmentDiscount,
  sourcesOf,
} from './routes.ts';

/** Something that a faction's shipment must satisfy. Shipping nothing is a null territory and a count of 0. */
export type ShipmentRule = (territory: Territory | null, count: number) => Refusal | undefined;

export const shipmentRules = new Query<ShipmentRule[], FactionId>();

function landed({ lands = 1, brings = 0 }: Route, count: number): number {
  return lands + count - 1 + brings;
}

/** Works out what a faction can ship with given funds. */
export class ShipmentOptions {
  readonly routes: readonly Route[];
  readonly discount: Discount | null;
  private readonly game: Game;
  private readonly faction: FactionId;
  private readonly funds: number;
  private readonly rules: readonly ShipmentRule[];

  constructor(game: Game, faction: FactionId, funds: number, rules: readonly ShipmentRule[]) {
    this.game = game;
    this.faction = faction;
    this.funds = funds;
    this.rules = rules;
    this.routes = routesOf(game, faction);
    this.discount = shipmentDiscount.ask(game, null, faction);
  }

  /** The most forces that could go free. */
  freeRoom(route: Route, to: PlaceId): number {
    return freeForces.ask(this.game, 0, { faction: this.faction, route, to });
  }

  /** How many of `count` forces do go free. */
  free(route: Route, to: PlaceId, count: number): number {
    return Math.min(this.freeRoom(route, to), count - 1);
  }

  /** The forces to choose from. */
  cargo(route: Route, { stacks }: Source, to: PlaceId): Cargo[] {
    if (!route.company || this.freeRoom(route, to) === 0) return stacks;
    return [...stacks.map((stack) => ({ ...stack, min: stack.count })), ...route.company];
  }

  private capacity(route: Route, source: Source, to: PlaceId): number {
    const paid = route.bulk ?? countOf(source.stacks);
    return Math.min(paid + this.freeRoom(route, to), countOf(this.cargo(route, source, to)));
  }

  fullPrice(route: Route, to: PlaceId, count: number): number {
    return fullPrice(this.game, route, to, count - this.free(route, to, count));
  }

  price(route: Route, to: PlaceId, count: number, backing: Backing): number {
    const full = this.fullPrice(route, to, count);
    if (route.price) return full;
    return this.discount ? halve(full) : backing.due(full);
  }

  ruleRefusal(to: PlaceId | null, count: number): Refusal | undefined {
    if (this.rules.length === 0) return undefined;
    const territory = (to && this.game.board.findSpace(to)?.territory) || null;
    for (const rule of this.rules) {
      const refusal = rule(territory, count);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** The fewest forces that may go, or why none can. */
  fewest(route: Route, source: Source, to: PlaceId, backing: Backing): number | Refusal {
    let refusal = landingRefusal(this.game, this.faction, route, source, to);
    if (refusal) return refusal;
    const capacity = this.capacity(route, source, to);
    for (let count = 1; count <= capacity; count++) {
      if (this.price(route, to, count, backing) > this.funds) break;
      refusal = this.ruleRefusal(to, landed(route, count));
      if (!refusal) return count;
    }
    return refusal ?? refuse('SHP-3', 'You cannot pay to ship there.');
  }

  /** The most forces that may go, given that `fewest` may. */
  most(route: Route, source: Source, to: PlaceId, backing: Backing, fewest: number): number {
    const capacity = this.capacity(route, source, to);
    let count = fewest;
    while (
      count < capacity &&
      this.price(route, to, count + 1, backing) <= this.funds &&
      !this.ruleRefusal(to, landed(route, count + 1))
    ) {
      count += 1;
    }
    return count;
  }

  canLeave(route: Route, source: Source, backing: Backing): boolean {
    return destinationsOf(this.game, route, source).some(
      (to) => typeof this.fewest(route, source, to, backing) === 'number',
    );
  }

  canUse(route: Route, backing: Backing): boolean {
    return sourcesOf(this.game, this.faction, route).some((source) => this.canLeave(route, source, backing));
  }

  canShip(backing: Backing = SPICE_ONLY): boolean {
    return this.routes.some((route) => this.canUse(route, backing));
  }
}
