import type { FactionId } from '../../../shared/factions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Catalog } from '../../kernel/hooks.ts';

/** A way to keep the spice for a card that is bought at a fixed price. */
export interface Waiver {
  id: string;
  label(price: number): string;
  /** Judged on public facts alone (SEC-5). */
  mightUse(game: Game, seat: FactionId): boolean;
  canUse(game: Game, seat: FactionId): boolean;
  use(game: Game, seat: FactionId, price: number): void;
}

export const priceWaivers = new Catalog<Waiver>();

export function mightWaive(game: Game, seat: FactionId): boolean {
  return priceWaivers.all(game).some((waiver) => waiver.mightUse(game, seat));
}

/** States the cost, and offers any way round it. The caller has made sure that the seat's own spice covers the price. */
export function waiverField(form: Form, game: Game, seat: FactionId, price: number): Waiver | null {
  const chosen = priceWaivers
    .all(game)
    .find((waiver) => waiver.canUse(game, seat) && form.flag(waiver.id, waiver.label(price)));
  form.cost(chosen ? 0 : price);
  return chosen ?? null;
}
