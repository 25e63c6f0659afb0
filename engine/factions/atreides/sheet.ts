import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const ATREIDES = 'atreides';

export const atreidesSheet: Plugin = [
  sheets.add({
    faction: ATREIDES,
    rule: 'ATR-1',
    spice: 10,
    freeRevival: 2,
    forces: { space: 'arrakeen:10', troops: { ordinary: 10 } },
  }),
];
