import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { movePowers } from '../../phases/shipment/move.ts';
import { isLongMarch, moveRange } from '../../phases/shipment/movers.ts';
import { FREMEN } from './sheet.ts';

export const marchPower = new Power('fremen.movement', {
  name: 'its move of two territories',
  rule: 'FRE-5',
  lasts: 'action',
});

export const fremenMovement: Plugin = [
  marchPower.listedFor(FREMEN),

  moveRange.add((game, range, { faction }) =>
    faction === FREMEN && !marchPower.isCancelled(game) ? Math.max(range, 2) : range,
  ),
  movePowers.add((_game, move) => (move.faction === FREMEN && isLongMarch(move) ? [marchPower.by(FREMEN)] : undefined)),
];
