import type { Kit } from '../../kit.ts';
import { advisors } from './advisors.ts';
import { standingCharity } from './charity.ts';
import { flips } from './flips.ts';
import { prediction } from './prediction.ts';
import { beneGesseritSheet } from './sheet.ts';
import { spiritualAdvisor } from './spiritual-advisor.ts';
import { voice } from './voice.ts';
import { worthlessKarama } from './worthless-karama.ts';

export const beneGesserit: Kit = {
  always: [beneGesseritSheet, prediction, spiritualAdvisor, voice],
  advanced: [standingCharity, worthlessKarama, advisors, flips],
};
