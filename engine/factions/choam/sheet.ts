import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const CHOAM = 'choam';

export const choamSheet: Plugin = [sheets.add({ faction: CHOAM, rule: 'CHO-1', spice: 2, freeRevival: 0 })];
