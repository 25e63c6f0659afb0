import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const ECAZ = 'ecaz';

export const ecazSheet: Plugin = [
  sheets.add({
    faction: ECAZ,
    rule: 'ECA-1',
    spice: 12,
    freeRevival: 2,
    forces: { space: 'imperial-basin:10', troops: { ordinary: 6 } },
  }),
];
