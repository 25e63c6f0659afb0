import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const EMPEROR = 'emperor';

export const emperorSheet: Plugin = [sheets.add({ faction: EMPEROR, rule: 'EMP-1', spice: 10, freeRevival: 1 })];
