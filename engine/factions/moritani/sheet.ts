import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const MORITANI = 'moritani';

export const moritaniSheet: Plugin = [sheets.add({ faction: MORITANI, rule: 'MOR-1', spice: 12, freeRevival: 2 })];
