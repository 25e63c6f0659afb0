import type { Kit } from '../../../kit.ts';
import { jointBattle } from './joint-battle.ts';
import { sharedHarvest } from './shared-harvest.ts';
import { sharedIncome } from './shared-income.ts';
import { sharing } from './sharing.ts';
import { ecazSpecial } from './special-karama.ts';
import { sharedVictory } from './victory.ts';

export const occupy: Kit = {
  always: [sharing, jointBattle, sharedHarvest, sharedVictory],
  advanced: [sharedIncome, ecazSpecial],
};
