import type { FactionId } from '../../../shared/factions.ts';
import { canPlay, mightHold, playCard } from '../../core/treachery.ts';
import { type End, type OrderedStep, orderBegins, orderedSteps } from '../../core/turn-order.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { LATE } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { type Reaction, topics, windowFor } from '../../kernel/windows.ts';
import { cardComesUp } from '../../phases/bidding/phase.ts';
import { phaseStarts } from '../../phases/turn.ts';

export const SAPHO = 'juice-of-sapho';

const ID = 'sapho.order';
const TITLE = 'Juice of Sapho: act first or last';
const ENDS: readonly End[] = ['first', 'last'];

interface Place {
  id: string;
  step: OrderedStep;
  end: End;
}

function placesFor(game: Game, seat: FactionId): Place[] {
  return orderedSteps
    .gather(game)
    .flatMap((step) =>
      ENDS.filter((end) => step.allows(seat, end)).map((end) => ({ id: `${step.id}:${end}`, step, end })),
    );
}

function placeField(form: Form, game: Game, seat: FactionId): Place | undefined {
  const items = placesFor(game, seat);
  return form.one({ name: 'place', label: 'Your place', items, text: ({ step, end }) => `Act ${end} in ${step.name}` });
}

function takePlace(game: Game, faction: FactionId, { step, end }: Place): void {
  step.move(faction, end);
  // What the new order queues is the rest of the phase, and no part of this card's effect.
  game.flush();
  playCard(game, faction, SAPHO, 'RCC-6', ` to act ${end} in {text}`, { text: step.name, use: end });
}

/** The table waits for a seat before it acts, but not before its rivals do. So going first needs a window. */
const atTheStart: Reaction<object, Place> = {
  id: ID,
  label: () => TITLE,
  asks: (game, seat) => mightHold(game, seat, SAPHO) && placesFor(game, seat).length > 0,
  able: (game, seat) => canPlay(game, seat, SAPHO),
  form: placeField,
  resolve: takePlace,
};

/** RCC-6, RCC-7. */
export const saphoForOrder: Plugin = [
  topics.add({ topic: 'turn-order', title: 'Factions are about to act in turn', faction: null }),
  phaseStarts.reaction(atTheStart),
  orderBegins.reaction(atTheStart),
  cardComesUp.add((game) => game.next(windowFor(orderBegins())), LATE),
  offer({
    kind: ID,
    rule: 'RCC-6',
    title: TITLE,
    featured: true,
    available: (game, seat) => canPlay(game, seat, SAPHO) && placesFor(game, seat).length > 0,
    form(form, game, seat) {
      form.confirm('Play Juice of Sapho');
      return placeField(form, game, seat);
    },
    resolve: takePlace,
  }),
];
