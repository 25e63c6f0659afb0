import type { CardId } from '../../../shared/cards.ts';
import { cardGuard, discardOpenly, without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Handler, type Plugin, Query, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Point, plainStep } from '../../kernel/steps.ts';
import { cardsIn, currentBattle, isSoleCaller, planOf, type Side, sidesOf, winningSide } from './state.ts';

/** Whether even a winner must discard this card after playing it  (BAT-20). */
export const isSpentInBattle = new Query<boolean, { card: CardId; side: Side }>();
/** Whether this loser may yet keep a card, so that its discards wait for step 7 of CAL-1. */
export const mayRetain = new Query<boolean, Side>();
/** Opens step 6 of CAL-1: the winner has lost what it must, and has yet to choose about the rest. */
export const beforeWinnerChooses = new Point('battle.before-winner-chooses');

/** A played card that is neither kept nor discarded yet. */
const undecided = new Mark('played-card-undecided', 'battle');

/** For a card that a winner loses by using it. A sole caller has used nothing (BAT-13). */
export function spentByUse(card: CardId, isUsed: (game: Game, side: Side) => boolean = () => true): Handler {
  return isSpentInBattle.add(
    (game, spent, { card: played, side }) =>
      spent || (played === card && isUsed(game, side) && !isSoleCaller(game, side)),
  );
}

/** The played cards that a side may still keep or discard. */
export function undecidedCards(game: Game, side: Side): CardId[] {
  const { faction } = side;
  return cardsIn(planOf(side)).filter(
    (card) => undecided.isSet(game, `${faction}/${card}`) && game.faction(faction).hand.includes(card),
  );
}

export function keepPlayed(game: Game, { faction }: Pick<Side, 'faction'>, cards: readonly CardId[]): void {
  for (const card of cards) undecided.clear(game, `${faction}/${card}`);
}

export function discardPlayed(game: Game, side: Pick<Side, 'faction'>, cards: readonly CardId[], rule: string): void {
  keepPlayed(game, side, cards);
  discardOpenly(game, side.faction, cards, rule);
}

/** Discards what not even a winner could keep, and leaves the rest undecided. */
function discardSpent(game: Game, side: Side, rule: string): void {
  const played = cardsIn(planOf(side));
  const spent = played.filter((card) => isSpentInBattle.ask(game, false, { card, side }));
  discardOpenly(game, side.faction, spent, rule);
  for (const card of spent.reduce(without, played)) undecided.add(game, `${side.faction}/${card}`);
}

export function discardLosersCards(game: Game): void {
  const winner = winningSide(game);
  for (const side of sidesOf(game).filter((other) => other !== winner)) {
    if (winner && mayRetain.ask(game, false, side)) discardSpent(game, side, 'BAT-19');
    else discardOpenly(game, side.faction, cardsIn(planOf(side)), 'BAT-19');
  }
}

const chooseDiscards = defineDecision<CardId[], { cards: CardId[] }>('battle.discard', {
  rule: 'BAT-20',
  title: 'Keep or discard the cards played',
  form(form, game, seat, { cards }) {
    const items = cards.filter((card) => game.faction(seat).hand.includes(card));
    const chosen = form.some({ name: 'cards', label: 'Cards to discard', items }, 0, items.length);
    form.confirm(chosen?.length ? 'Discard' : 'Keep all');
    return chosen;
  },
  resolve(game, faction, discards, { cards }) {
    keepPlayed(game, { faction }, cards);
    discardOpenly(game, faction, discards, 'BAT-20');
  },
});

const askWinner = plainStep('battle.winner-chooses', (game) => {
  const winner = winningSide(game);
  const cards = winner ? undecidedCards(game, winner) : [];
  if (winner && cards.length > 0) game.next(chooseDiscards.ask(winner.faction, { cards }));
});

export const winnerDiscards = plainStep('battle.winner-discards', (game) => {
  currentBattle(game).stage = 'aftermath';
  const winner = winningSide(game);
  if (!winner) return;
  discardSpent(game, winner, 'BAT-20');
  game.next(beforeWinnerChooses.step, askWinner);
});

/** For powers that decide about played cards: nobody slips one away before they have. */
export const playedCardsStay: Plugin = [
  cardGuard.add((game, { faction, card }) =>
    undecided.isSet(game, `${faction}/${card}`) && !without(game.faction(faction).hand, card).includes(card)
      ? refuse('CAL-1', 'That card was played in the battle, and is not yet kept.')
      : undefined,
  ),
];
