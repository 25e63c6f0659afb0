import type { FactionId } from '../../shared/factions.ts';
import type { Refusal } from '../../shared/forms.ts';
import type { Form } from './form.ts';
import type { Game } from './game.ts';
import { Catalog, Guard, type Handler } from './hooks.ts';

/** An optional play that makes nobody wait for it. What it sets off interrupts the open decisions. */
export interface Offer<Choice = unknown> {
  kind: string;
  rule: string;
  title: string;
  /** Shown beside the current decision, not in a menu. */
  featured?: boolean;
  /** A play that the rules allow "at any time" (TRE-14). */
  anyTime?: boolean;
  available(game: Game, seat: FactionId): boolean;
  /** A reason, worth telling, why it cannot be played although it is available. */
  barred?(game: Game, seat: FactionId): Refusal | undefined;
  form(form: Form, game: Game, seat: FactionId): Choice | undefined;
  resolve(game: Game, seat: FactionId, choice: Choice): void;
}

const offers = new Catalog<Offer>();

/** May bar an offer whatever its own conditions say. */
export const offerGuard = new Guard<{ seat: FactionId; offer: Offer }>();

export function offer<Choice>(definition: Offer<Choice>): Handler {
  return offers.add(definition);
}

export function findOffer(game: Game, kind: string): Offer | undefined {
  return offers.all(game).find((candidate) => candidate.kind === kind);
}

export function offerRefusal(game: Game, seat: FactionId, offer: Offer): Refusal | undefined {
  return offerGuard.check(game, { seat, offer }) ?? offer.barred?.(game, seat);
}

export function offersFor(game: Game, seat: FactionId): Offer[] {
  if (game.state.result) return [];
  return offers.all(game).filter((offer) => offer.available(game, seat) && !offerRefusal(game, seat, offer));
}
