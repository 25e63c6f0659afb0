import { GUILD } from '../../../factions/guild/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { halvedIncome } from './halving.ts';

/** HOM-45, HOM-46. */
export const junctionFees: Plugin = halvedIncome({
  world: 'junction',
  low: 'HOM-45',
  occupied: 'HOM-46',
  covers: ({ dueTo }) => dueTo === GUILD,
});
