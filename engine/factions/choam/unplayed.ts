import type { CardId } from '../../../shared/cards.ts';
import { cardsDiscarded, pickAtRandom, without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Handler } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { cardsIn, planOf, type Side } from '../../phases/battle/state.ts';

/** By card, the audited side's discards since the reveal. They tell a played card that it kept from a second copy. */
const discarded = new Mark('audit-discarded', 'battle');

/** Goes with a look at a side's unplayed cards. A battle has one such side at most. */
export function watchDiscards(audited: (game: Game) => Side | undefined): Handler {
  return cardsDiscarded.add((game, { faction, cards }) => {
    if (faction === audited(game)?.faction) for (const card of cards) discarded.add(game, card);
  });
}

function keptCards(game: Game, side: Side): CardId[] {
  const played = cardsIn(planOf(side));
  return played.filter(
    (card, index) => played.slice(0, index).filter((copy) => copy === card).length >= discarded.count(game, card),
  );
}

/** How many cards of its hand a side did not play in the battle. It follows from public facts. */
export function unplayedCount(game: Game, side: Side): number {
  return Math.max(0, game.faction(side.faction).hand.length - keptCards(game, side).length);
}

/** Some of those cards, picked at random. */
export function pickUnplayed(game: Game, side: Side, count: number): CardId[] {
  return pickAtRandom(game, keptCards(game, side).reduce(without, game.faction(side.faction).hand), count);
}
