import { dealCard, handLimit } from '../../core/treachery.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { cardsDealt, keepsAllTraitors } from '../../phases/setup.ts';
import { HARKONNEN } from './sheet.ts';

/** HAR-2. */
export const harkonnenTreachery: Plugin = [
  keepsAllTraitors.add((_game, keeps, faction) => keeps || faction === HARKONNEN),
  handLimit.add((_game, limit, faction) => (faction === HARKONNEN ? 8 : limit), EARLY),
  cardsDealt.add((game) => {
    game.log('HAR-2', '{faction} is dealt a second card.', { faction: HARKONNEN });
    dealCard(game, HARKONNEN, 'HAR-2');
  }),
];
