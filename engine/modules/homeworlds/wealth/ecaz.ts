import { CARDS, type CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import { cardsDiscarded } from '../../../core/treachery.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { armKinds } from '../../../phases/battle/arms.ts';
import { battles, findSide, isSoleCaller } from '../../../phases/battle/state.ts';
import { isHigh } from '../population.ts';

const WORLD = 'planet-ecaz';
const BOUNTY = 3;

/** Chemistry or a Mirror Weapon in the battle under way. A sole caller's plan is unused (BAT-13). */
function hasServedAsPoison(game: Game, faction: FactionId, card: CardId): boolean {
  const stage = battles(game).current?.stage ?? 'planning';
  const side = stage === 'planning' ? undefined : findSide(game, faction);
  if (side?.plan?.weapon !== card || isSoleCaller(game, side)) return false;
  return armKinds(game, side, 'weapon').includes('poison-weapon');
}

/** HOM-67, HOM-70. */
export const ecazPoison: Plugin = [
  cardsDiscarded.add((game, { faction, cards: all }) => {
    if (!isHigh(game, WORLD)) return;
    const cards = all.filter(
      (card) => CARDS[card].kinds.includes('poison-weapon') || hasServedAsPoison(game, faction, card),
    );
    if (cards.length === 0) return;
    const amount = BOUNTY * cards.length;
    transferSpice(game, BANK, ECAZ, amount);
    game.reveal(null, 'HOM-67', '{faction} gains {amount} spice for the discard of {cards}.', {
      faction: ECAZ,
      amount,
      cards,
      use: 'poison',
    });
  }),
];
