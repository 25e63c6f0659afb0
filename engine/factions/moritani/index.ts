import { joinKits, type Kit } from '../../kit.ts';
import { duke } from '../duke/index.ts';
import { moritaniInBattle } from './battle/index.ts';
import { moritaniSheet } from './sheet.ts';
import { moritaniStart } from './start.ts';
import { assassination } from './terror/assassination.ts';
import { atomics } from './terror/atomics.ts';
import { enemyOfMyEnemy } from './terror/enemy-of-my-enemy.ts';
import { extortion } from './terror/extortion.ts';
import { terrorPlacement } from './terror/placement.ts';
import { robbery } from './terror/robbery.ts';
import { sabotage } from './terror/sabotage.ts';
import { sneakAttack } from './terror/sneak-attack.ts';
import { terrorTokens } from './terror/tokens.ts';
import { terrorTrigger } from './terror/trigger.ts';

export const moritani: Kit = joinKits(
  {
    always: [
      moritaniSheet,
      moritaniStart,
      terrorTokens,
      terrorPlacement,
      terrorTrigger,
      enemyOfMyEnemy,
      assassination,
      atomics,
      extortion,
      robbery,
      sabotage,
      sneakAttack,
    ],
  },
  moritaniInBattle,
  duke,
);
