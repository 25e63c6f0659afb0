import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const FREMEN = 'fremen';

export const fremenSheet: Plugin = [sheets.add({ faction: FREMEN, rule: 'FRE-1', spice: 3, freeRevival: 3 })];
