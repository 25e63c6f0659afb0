import type { CardId } from '../../../shared/cards.ts';
import { listOf, nameOf } from '../../../shared/names.ts';
import { KARAMA } from '../../cards/karama/play.ts';
import { canUseSpecial, playSpecial, specialCard } from '../../cards/karama/special.ts';
import { cardsField, distinctFreeCards, without } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { sellCards } from './sale.ts';
import { CHOAM } from './sheet.ts';

const PRICE = 3;

function otherCards(game: Game): CardId[] {
  return without(game.faction(CHOAM).hand, specialCard(game, CHOAM) ?? KARAMA);
}

/** The cards that CHOAM could part with, if this were its hand. */
function freeIn({ state, ruleset }: Game, hand: CardId[]): CardId[] {
  const factions = state.factions.map((faction) => (faction.id === CHOAM ? { ...faction, hand } : faction));
  const supposed = new Game({ ...state, factions }, ruleset);
  return distinctFreeCards(supposed, CHOAM);
}

/** Each least part of a hand that still covers CHOAM's plan, bid or word. Cards free one by one may not be so together. */
function leastKept(game: Game, hand: CardId[]): CardId[][] {
  const free = freeIn(game, hand);
  return free.length === 0 ? [hand.toSorted()] : free.flatMap((card) => leastKept(game, without(hand, card)));
}

function keptField(form: Form, game: Game): CardId[] | undefined {
  const ways = new Map(leastKept(game, otherCards(game)).map((cards) => [cards.join('+'), cards]));
  const items = [...ways].map(([id, cards]) => ({ id, cards }));
  if (items.length === 1) return items[0]?.cards;
  const label = 'You are bound to keep';
  return form.one({ name: 'keep', label, items, text: ({ cards }) => listOf(cards.map(nameOf)) })?.cards;
}

const sell = defineStep<{ cards: CardId[] }>('choam.special', (game, { cards }) =>
  sellCards(game, cards, PRICE, 'CHO-35'),
);

/** CHO-35. */
export const choamSpecial: Plugin = [
  offer({
    kind: 'choam.special',
    rule: 'CHO-35',
    title: `Special Karama: discard cards for ${PRICE} spice each`,
    anyTime: true,
    available: (game, seat) => seat === CHOAM && canUseSpecial(game, seat) && freeIn(game, otherCards(game)).length > 0,
    form(form, game) {
      form.confirm('Discard');
      form.note('The Karama itself earns nothing.');
      const cards = keptField(form, game)?.reduce(without, otherCards(game));
      return cards && cardsField(form, 'Cards to discard', cards, 1, cards.length);
    },
    resolve: (game, seat, cards) => playSpecial(game, seat, sell({ cards })),
  }),
];
