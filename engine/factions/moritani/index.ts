import { duke } from '../duke/index.ts';
import { joinKits, type Kit } from '../kit.ts';
import { moritaniInBattle } from './battle/index.ts';
import { moritaniSheet } from './sheet.ts';

export const moritani: Kit = joinKits({ always: [moritaniSheet] }, moritaniInBattle, duke);
