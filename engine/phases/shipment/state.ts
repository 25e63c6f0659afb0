import type { FactionId } from '../../../shared/factions.ts';
import type { PlaceId, Stack } from '../../../shared/forces.ts';
import { anyBacking, type Bill } from '../../core/payments.ts';
import { halve } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { isCancelled, Power, type PowerUse } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { shipmentDiscount } from './routes.ts';

/** A shipment that is declared but not yet paid. */
export interface Shipment {
  faction: FactionId;
  rule: string;
  group: Stack[];
  to: PlaceId;
  offPlanet: boolean;
  fullPrice: number;
  /** False where the route has a price of its own. */
  discountable: boolean;
  fromAlly: number;
  /** What the shipper has bound to it besides spice. */
  backing: string | null;
  /** The powers without which it must be declared again. */
  reliesOn: PowerUse[];
  stopped: boolean;
  /** Set when it has lost the price that it was declared at, and must be declared again. */
  lapsed?: true;
  /** How many of the group come along free. */
  free?: number;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    shipping: {
      /** Who has yet to take a turn, the next one first. */
      queue: FactionId[];
      current: FactionId | null;
      movesLeft: number;
      declared: Shipment | null;
    };
  }
}

const backing = new Secret('shipment-backing', (deal) => {
  const { declared } = shipping(deal.game);
  if (!declared || declared.faction === deal.viewer) return;
  declared.backing = null;
  declared.backing = anyBacking(deal, declared.faction, 'shipment');
});

export const shipping: Slice<Slices['shipping']> = defineSlice(
  'shipping',
  () => ({ queue: [], current: null, movesLeft: 0, declared: null }),
  {
    queue: 'public',
    current: 'public',
    movesLeft: 'public',
    declared: {
      faction: 'public',
      rule: 'public',
      group: 'public',
      to: 'public',
      offPlanet: 'public',
      fullPrice: 'public',
      discountable: 'public',
      fromAlly: 'public',
      backing,
      reliesOn: 'public',
      stopped: 'public',
      lapsed: 'public',
      free: 'public',
    },
  },
);

/** The declared shipment, unless it has been stopped or has lost a power that it needs. */
export function liveShipment(game: Game): Shipment | undefined {
  const { declared } = shipping(game);
  if (!declared || declared.stopped || declared.lapsed) return undefined;
  return declared.reliesOn.some((use) => isCancelled(game, use)) ? undefined : declared;
}

export function billOf(game: Game, shipment: Shipment): Bill {
  const { faction, fullPrice, discountable, fromAlly } = shipment;
  const discount = discountable ? shipmentDiscount.ask(game, null, faction) : null;
  const amount = discount ? halve(fullPrice) : fullPrice;
  const rule = discount?.rule ?? 'SHP-3';
  return { purpose: 'shipment', buyer: faction, amount, fromAlly: Math.min(fromAlly, amount), rule };
}

/** A power that a declared shipment relies on. */
export function shippingPower(id: string, name: string, rule: string): Power {
  return new Power(id, { name, rule, lasts: 'action', moot: (game) => !liveShipment(game) });
}
