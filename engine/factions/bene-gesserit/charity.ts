import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { charityPowers, payCharity } from '../../phases/charity.ts';
import { BENE_GESSERIT } from './sheet.ts';

const power = new Power('bene-gesserit.charity', { name: 'its standing charity', rule: 'BEN-9', lasts: 'use' });
const receive = plainStep('bene-gesserit.charity', (game) => payCharity(game, BENE_GESSERIT, 2, 'BEN-9'));

export const standingCharity: Plugin = [
  power.listedFor(BENE_GESSERIT),
  charityPowers.add(() => [{ use: power.by(BENE_GESSERIT), effect: receive }]),
];
