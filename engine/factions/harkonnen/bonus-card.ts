import { dealCard, handLimitOf, hasRoom } from '../../core/treachery.ts';
import { LATE, type Plugin, Query } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { cardBought, purchasePowers } from '../../phases/bidding/phase.ts';
import { HARKONNEN } from './sheet.ts';

const power = new Power('harkonnen.bonus-card', {
  name: 'its bonus card',
  rule: 'HAR-3',
  lasts: 'action',
  moot: (game) => game.faction(HARKONNEN).hand.length + 1 >= handLimitOf(game, HARKONNEN),
});

/** The step that draws the bonus card in Harkonnen's place. It is no power of theirs, so it is not announced. */
export const bonusDiverted = new Query<Step | null>();

const drawBonus = plainStep('harkonnen.bonus-card', (game) => {
  if (power.isCancelled(game) || !hasRoom(game, HARKONNEN)) return;
  game.log('HAR-3', '{faction} draws a bonus card.', { faction: HARKONNEN });
  dealCard(game, HARKONNEN, 'HAR-3');
});

export const bonusCard: Plugin = [
  power.listedFor(HARKONNEN),

  purchasePowers.add(
    (game, buyer) => (buyer === HARKONNEN && !bonusDiverted.ask(game, null) ? [power.by(HARKONNEN)] : undefined),
    LATE,
  ),
  cardBought.add((game, { buyer }) => {
    if (buyer !== HARKONNEN) return;
    const diversion = bonusDiverted.ask(game, null);
    if (diversion) game.next(diversion);
    else if (hasRoom(game, buyer)) game.next(drawBonus);
  }, LATE),
];
