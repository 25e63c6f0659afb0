import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const BENE_GESSERIT = 'bene-gesserit';

export const beneGesseritSheet: Plugin = [
  sheets.add({
    faction: BENE_GESSERIT,
    rule: 'BEN-1',
    spice: 5,
    freeRevival: 1,
    forces: { space: 'polar-sink', troops: { ordinary: 1 } },
  }),
];
