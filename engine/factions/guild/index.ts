import type { Kit } from '../../kit.ts';
import { allyShipping } from './ally-shipping.ts';
import { guildIncome } from './income.ts';
import { guildSheet } from './sheet.ts';
import { guildShipping } from './shipping.ts';
import { guildSpecial } from './special-karama.ts';
import { turnOrder } from './turn-order.ts';
import { guildVictory } from './victory.ts';

export const guild: Kit = {
  always: [guildSheet, guildIncome, guildShipping, allyShipping, guildVictory],
  advanced: [turnOrder, guildSpecial],
};
