import { sheets } from '../../core/sheets.ts';
import { handLimit } from '../../core/treachery.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';

export const CHOAM = 'choam';

export const choamSheet: Plugin = [
  sheets.add({ faction: CHOAM, rule: 'CHO-1', spice: 2, freeRevival: 0 }),
  handLimit.add((_game, limit, faction) => (faction === CHOAM ? 5 : limit), EARLY),
];
