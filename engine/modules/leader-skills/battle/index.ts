import type { Kit } from '../../../kit.ts';
import { diplomatCopy } from './diplomat-copy.ts';
import { diplomatRetreat } from './diplomat-retreat.ts';
import { rihaniDecipherer } from './rihani-decipherer.ts';
import { sandmasterInBattle } from './sandmaster.ts';
import { smugglerInBattle } from './smuggler.ts';
import { sukGraduate } from './suk-graduate.ts';

/** The skills that act once the plans are revealed. */
export const battleSkills: Kit = {
  always: [diplomatCopy, diplomatRetreat, smugglerInBattle, sukGraduate, sandmasterInBattle, rihaniDecipherer],
};
