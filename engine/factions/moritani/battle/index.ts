import type { Kit } from '../../../kit.ts';
import { playedCardsStay } from '../../../phases/battle/discards.ts';
import { retention } from '../../../phases/battle/retention.ts';
import { allyRetention } from './ally-retention.ts';
import { assassinateLeaders } from './assassinate-leaders.ts';
import { moritaniSpecial } from './special-karama.ts';

export const moritaniInBattle: Kit = {
  always: [playedCardsStay, retention, allyRetention],
  advanced: [assassinateLeaders, moritaniSpecial],
};
