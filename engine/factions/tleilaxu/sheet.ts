import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const TLEILAXU = 'tleilaxu';

export const tleilaxuSheet: Plugin = [sheets.add({ faction: TLEILAXU, rule: 'TLE-1', spice: 5, freeRevival: 2 })];
