import { dealCard, handLimitOf, hasRoom } from '../../core/treachery.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { cardBought, purchasePowers } from '../../phases/bidding/phase.ts';
import { HARKONNEN } from './sheet.ts';

const power = new Power('harkonnen.bonus-card', {
  name: 'its bonus card',
  rule: 'HAR-3',
  lasts: 'action',
  moot: (game) => game.faction(HARKONNEN).hand.length + 1 >= handLimitOf(game, HARKONNEN),
});

const drawBonus = plainStep('harkonnen.bonus-card', (game) => {
  if (power.isCancelled(game) || !hasRoom(game, HARKONNEN)) return;
  game.log('HAR-3', '{faction} draws a bonus card.', { faction: HARKONNEN });
  dealCard(game, HARKONNEN, 'HAR-3');
});

export const bonusCard: Plugin = [
  power.listedFor(HARKONNEN),

  purchasePowers.add((_game, buyer) => (buyer === HARKONNEN ? [power.by(HARKONNEN)] : undefined), LATE),
  cardBought.add((game, { buyer }) => {
    if (buyer === HARKONNEN && hasRoom(game, buyer)) game.next(drawBonus);
  }, LATE),
];
