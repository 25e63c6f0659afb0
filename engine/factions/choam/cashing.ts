import { CARDS, type CardId, isWorthless, namedAs } from '../../../shared/cards.ts';
import { allCards, cardsField, mightHold, without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, type Plugin } from '../../kernel/hooks.ts';
import { Power, powerAnnounced } from '../../kernel/powers.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { defineStep } from '../../kernel/steps.ts';
import { windowFor } from '../../kernel/windows.ts';
import { phaseCloses } from './phase-end.ts';
import { sellCards } from './sale.ts';
import { CHOAM } from './sheet.ts';

const SURPLUS_PRICE = 3;
const WORTHLESS_PRICE = 2;

interface Sale {
  cards: CardId[];
}

/** Its subject is a card's name, since copies cannot be told apart (CHO-37). */
const power = new Power('choam.cash', { name: 'its cashing of a card', rule: 'CHO-37', lasts: 'phase' });

export const worthlessSaleBan = new Guard();

function isSurplus(card: CardId): boolean {
  return !isWorthless(card);
}

/** Every Worthless card, and every copy of another but the first. */
function cashable(game: Game): CardId[] {
  return game
    .faction(CHOAM)
    .hand.filter(
      (card, index, hand) =>
        (isWorthless(card) || hand.map(namedAs).indexOf(namedAs(card)) < index) &&
        !power.isCancelled(game, namedAs(card)),
    );
}

/** Those of them that a new sale may take. */
function forSale(game: Game): CardId[] {
  return worthlessSaleBan.check(game) ? cashable(game).filter(isSurplus) : cashable(game);
}

/** As far as the table can tell. */
export function mightHoldWorthless(game: Game): boolean {
  return allCards(game).some(
    (card) => isWorthless(card) && !power.isCancelled(game, card) && mightHold(game, CHOAM, card),
  );
}

function mightCash(game: Game): boolean {
  return game.faction(CHOAM).hand.length > 1 || (!worthlessSaleBan.check(game) && mightHoldWorthless(game));
}

/** The cards of a sale, and the copy of each surplus that stays. */
function shownFor(game: Game, { cards }: Sale): CardId[] {
  const rest = cards.reduce(without, game.faction(CHOAM).hand);
  const names = [...new Set(cards.filter(isSurplus).map(namedAs))];
  return [...cards, ...names.flatMap((name) => rest.find((card) => namedAs(card) === name) ?? [])].sort();
}

const cash = defineStep<Sale>('choam.cash', (game, { cards }) => {
  // Karama may have stopped some, and a play at any time may have taken others.
  const gone = cashable(game).reduce(without, cards);
  const sold = gone.reduce(without, cards);
  sellCards(game, sold.filter(isSurplus), SURPLUS_PRICE, 'CHO-10');
  sellCards(game, sold.filter(isWorthless), WORTHLESS_PRICE, 'CHO-11');
});

/** CHO-10 to CHO-12. */
export const cashing: Plugin = [
  power.listedFor(CHOAM),
  phaseCloses.reaction({
    id: 'choam.cash',
    label: () => `Cash cards: ${SURPLUS_PRICE} spice for a duplicate, ${WORTHLESS_PRICE} for a Worthless card`,
    asks: (game, seat) => seat === CHOAM && mightCash(game),
    able: (game) => forSale(game).length > 0,
    form(form, game) {
      const cards = forSale(game);
      const ban = worthlessSaleBan.check(game);
      if (ban) form.note(ban.reason);
      return cardsField(form, 'Cards to cash', cards, 1, cards.length);
    },
    resolve(game, faction, cards) {
      const rule = cards.some(isSurplus) ? 'CHO-10' : 'CHO-11';
      game.reveal(null, rule, '{faction} shows {cards}, to cash {count}.', {
        faction,
        cards: shownFor(game, { cards }),
        count: cards.length,
      });
      const uses = [...new Set(cards.map(namedAs))].map((card) =>
        power.by(faction, { subject: card, detail: CARDS[card].name }),
      );
      game.next(windowFor(...uses.map((use) => powerAnnounced(use))), cash({ cards }));
    },
  }),
  knownPieces.add((game) =>
    cash
      .pending(game)
      .flatMap((sale) => shownFor(game, sale))
      .map((piece) => ({ faction: CHOAM, piece })),
  ),
];
