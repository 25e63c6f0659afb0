import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const HARKONNEN = 'harkonnen';

export const harkonnenSheet: Plugin = [
  sheets.add({
    faction: HARKONNEN,
    rule: 'HAR-1',
    spice: 10,
    freeRevival: 2,
    forces: { space: 'carthag:11', troops: { ordinary: 10 } },
  }),
];
