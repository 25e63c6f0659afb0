import type { Territory } from '../../../../shared/board/index.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { earnsIncome, payingStrongholds } from '../../../modules/advanced-game.ts';
import { afterHarvest } from '../../../phases/collection.ts';
import { ECAZ } from '../sheet.ts';
import { isShared } from './sharing.ts';

const power = new Power('ecaz.shared-income', {
  name: 'its income from shared strongholds',
  rule: 'ECA-38',
  lasts: 'phase',
});

function sharedSources(game: Game): Territory[] {
  return payingStrongholds(game).filter((stronghold) => isShared(game, stronghold));
}

const confirmIncome = plainStep('ecaz.shared-income', (game) => {
  for (const { id: place } of sharedSources(game))
    game.log('ECA-38', '{faction} and its ally each earn the full income of {place}.', { faction: ECAZ, place });
});

export const sharedIncome: Plugin = [
  power.listedFor(ECAZ),
  afterHarvest.add((game) => {
    if (sharedSources(game).length > 0) usePower(game, power.by(ECAZ), confirmIncome);
  }, EARLY),
  earnsIncome.add(
    (game, earns, { faction, stronghold }) =>
      earns && !(faction === ECAZ && power.isCancelled(game) && isShared(game, stronghold)),
  ),
];
