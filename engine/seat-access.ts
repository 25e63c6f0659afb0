import type { FactionId } from '../shared/factions.ts';
import type { Answer, Quote } from '../shared/forms.ts';
import type { Manner, PublicView, SeatView } from '../shared/view.ts';
import { handLimitOf } from './core/treachery.ts';
import { gameOf } from './games.ts';
import { quoteFor } from './kernel/actions.ts';
import type { Chance } from './kernel/chance.ts';
import { currentPause, decisionNames } from './kernel/decisions.ts';
import type { Focus } from './kernel/form.ts';
import type { Game } from './kernel/game.ts';
import { type Offer, offersFor } from './kernel/offers.ts';
import type { GameState } from './kernel/state.ts';
import { type OpenCards, openCards } from './records/cards.ts';
import { type Recall, RecallAt } from './records/recall.ts';
import { publicView, seatViewWith } from './views.ts';
import { World } from './world.ts';

/** One seat's view and quotes at one moment, and nothing else. Each part is built only when it is read. */
export class SeatAccess {
  readonly faction: FactionId;
  /** The seat's open decision, as in its view. */
  readonly decision: { id: string; kind: string; manner: Manner } | null;
  /** What follows from its log, if it was given one. */
  readonly recall: Recall | null;
  readonly #game: Game;
  #table: PublicView | undefined;
  #own: SeatView | undefined;
  #offers: Offer[] | undefined;

  constructor(game: Game, faction: FactionId, recall: Recall | null) {
    this.#game = game;
    this.recall = recall && new RecallAt(recall, game.state);
    this.faction = faction;
    const pause = currentPause(game);
    const id = pause?.open[faction];
    const kind = pause?.decision.kind;
    this.decision = id && kind ? { id, kind, manner: decisionNames.get(kind).manner } : null;
  }

  get table(): PublicView {
    this.#table ??= publicView(this.#game.state);
    return this.#table;
  }

  get own(): SeatView {
    this.#own ??= seatViewWith(this.#game, this.faction, this.#openOffers());
    return this.#own;
  }

  /** The game's treachery cards, and those of them that the whole table can place. */
  get cards(): OpenCards {
    return openCards(this.#game);
  }

  /** Its hand limit less its cards, without the cost of the views that say so. */
  get handRoom(): number {
    return handLimitOf(this.#game, this.faction) - this.#game.faction(this.faction).hand.length;
  }

  /** The ids of its offers. */
  get offers(): string[] {
    return this.#openOffers().map(({ kind }) => kind);
  }

  /** With a field's name as the focus, only that field is described, which is quicker. */
  quote(id: string, partial: Answer = {}, focus: Focus = true): Quote {
    const quote = quoteFor(this.#game, this.faction, id, partial, focus);
    if ('reason' in quote) throw new Error(`No quote for "${id}": ${quote.reason}`);
    return quote;
  }

  /** A game that fits all that the seat knows, with the rest dealt by `chance`. */
  imagine(chance: Chance): World {
    return World.imagine(this.#game, { faction: this.faction, recall: this.recall, seatIn }, chance);
  }

  #openOffers(): Offer[] {
    this.#offers ??= offersFor(this.#game, this.faction);
    return this.#offers;
  }
}

function seatIn(game: Game, faction: FactionId, recall: Recall): SeatAccess {
  return new SeatAccess(game, faction, recall);
}

export function seatAccess(state: GameState, seat: FactionId, recall: Recall | null = null): SeatAccess {
  return new SeatAccess(gameOf(state), seat, recall);
}
