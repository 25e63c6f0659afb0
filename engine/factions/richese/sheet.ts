import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const RICHESE = 'richese';

export const richeseSheet: Plugin = [sheets.add({ faction: RICHESE, rule: 'RIC-1', spice: 5, freeRevival: 2 })];
