import { MOBILE_STRONGHOLD } from '../../../shared/board/index.ts';
import { counters, sheets } from '../../core/sheets.ts';
import type { Plugin } from '../../kernel/hooks.ts';

export const IXIANS = 'ixians';

export const ixiansSheet: Plugin = [
  sheets.add({
    faction: IXIANS,
    rule: 'IXI-1',
    spice: 10,
    freeRevival: 1,
    forces: { space: MOBILE_STRONGHOLD, troops: { suboid: 3, cyborg: 3 } },
  }),
  counters.add((_game, owned, faction) => (faction === IXIANS ? { suboid: 13, cyborg: 7 } : owned)),
];
