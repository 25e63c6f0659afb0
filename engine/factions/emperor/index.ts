import type { Kit } from '../../kit.ts';
import { allyRevival } from './ally-revival.ts';
import { cardIncome } from './card-income.ts';
import { gift } from './gift.ts';
import { sardaukar } from './sardaukar.ts';
import { emperorSheet } from './sheet.ts';
import { emperorSpecial } from './special-karama.ts';

export const emperor: Kit = {
  always: [emperorSheet, cardIncome, gift, allyRevival],
  advanced: [sardaukar, emperorSpecial],
};
