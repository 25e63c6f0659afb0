import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import {
  canPlay,
  cardsDiscarded,
  type Discard,
  knownDiscards,
  mightHold,
  playCard,
  takeDiscard,
} from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin } from '../../kernel/hooks.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { pending, plainStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';

const card = 'semuta-drug';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The discards whose chance is still to come. Those that are made together share one window. */
    semuta: { fresh: Discard[] };
  }
}

const semuta = defineSlice('semuta', () => ({ fresh: [] }), { fresh: 'public' });

interface Discarded {
  discards: Discard[];
}

const discarded = defineMoment<Discarded>('discard', {
  title: (_game, { discards }) =>
    discards.map(({ faction, cards }) => `${nameOf(faction)} has discarded ${cards.map(nameOf).join(', ')}`).join('; '),
});

/** A shuffle, of the pile or into the deck, puts a card out of reach. */
function withinReach(game: Game, seat: FactionId, { discards }: Discarded): CardId[] {
  const pile = knownDiscards(game);
  const others = discards.flatMap(({ faction, cards }) => (faction === seat ? [] : cards));
  return [...new Set(others)].filter((other) => pile.includes(other));
}

const giveChance = plainStep('semuta.chance', (game) => {
  const discards = semuta(game).fresh.splice(0);
  if (discards.length > 0) game.next(windowFor(discarded({ discards })));
});

export const semutaDrug: Plugin = [
  semuta.handler,
  topics.add({ topic: 'discard', title: 'A card has been discarded', faction: null }),
  cardsDiscarded.add((game, { faction, cards }) => {
    semuta(game).fresh.push({ faction, cards: [...cards] });
    game.afterwards(giveChance);
  }),
  discarded.reaction({
    id: card,
    label: () => 'Semuta Drug: take a discarded card',
    asks: (game, seat, data) => mightHold(game, seat, card) && withinReach(game, seat, data).length > 0,
    able: (game, seat) => canPlay(game, seat, card),
    form: (form, game, seat, data) =>
      form.one({ name: 'card', label: 'Card to take', items: withinReach(game, seat, data) }),
    resolve(game, faction, taken) {
      game.faction(faction).hand.push(takeDiscard(game, taken));
      playCard(game, faction, card, 'RCC-11', ' and takes {cards}', { cards: [taken] });
    },
  }),
  invariants.add((game) =>
    semuta(game).fresh.length > 0 && !game.state.result && pending(game, giveChance) === 0
      ? ['A discard waits for a chance that will not come.']
      : [],
  ),
];
