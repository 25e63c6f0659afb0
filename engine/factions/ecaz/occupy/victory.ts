import { sideOf } from '../../../core/alliances.ts';
import { controller, occupantsOf, strongholdsOf } from '../../../core/occupancy.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { outrightVictories } from '../../../phases/mentat.ts';
import { ECAZ } from '../sheet.ts';
import { isShared } from './sharing.ts';

const SHARED_TO_WIN = 3;

export const sharedVictory: Plugin = [
  // ECA-39.
  controller.add((game, faction, territory) =>
    isShared(game, territory) && occupantsOf(game, territory).length === 2 ? ECAZ : faction,
  ),
  outrightVictories.add((game) => {
    const winners = sideOf(game, ECAZ);
    const shared = strongholdsOf(game, winners).filter((stronghold) => isShared(game, stronghold));
    if (shared.length < SHARED_TO_WIN) return undefined;
    return [{ winners, rule: 'ECA-40', how: 'by holding three strongholds together' }];
  }),
];
