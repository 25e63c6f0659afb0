import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { freeLeft, neverFree } from '../../../phases/revival/allowance.ts';
import { revivalGranted } from '../../../phases/revival/forces.ts';
import { isPenalised } from '../occupation.ts';

const WORLD = 'salusa-secundus';

/** HOM-42. */
export const salusaRevival: Plugin = [
  neverFree.add((game, faction) => (faction === EMPEROR && isPenalised(game, WORLD) ? ['sardaukar'] : undefined)),
  revivalGranted.add((game, { faction, paid }) => {
    if (paid.some(({ kind }) => kind === 'sardaukar') && freeLeft(game, faction) > 0 && isPenalised(game, WORLD))
      game.log('HOM-42', '{place} is low or occupied, so no Sardaukar is revived free.', { place: WORLD });
  }),
];
