import { sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const GUILD = 'guild';

export const guildSheet: Plugin = [
  sheets.add({
    faction: GUILD,
    rule: 'GUI-1',
    spice: 5,
    freeRevival: 1,
    forces: { space: 'tueks-sietch:5', troops: { ordinary: 5 } },
  }),
];
