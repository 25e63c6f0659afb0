import { richeseBattleCards } from '../../cards/richese/battle/index.ts';
import { richeseCards } from '../../cards/richese/index.ts';
import { ornithopter } from '../../cards/richese/ornithopter.ts';
import { joinKits, type Kit } from '../../kit.ts';
import { richeseAuctions } from './auctions/index.ts';
import { richeseCache } from './cache.ts';
import { noFields } from './no-field/index.ts';
import { richeseSheet } from './sheet.ts';

export const richese: Kit = joinKits(
  { always: [richeseSheet, richeseCache, ornithopter] },
  richeseAuctions,
  noFields,
  richeseCards,
  richeseBattleCards,
);
