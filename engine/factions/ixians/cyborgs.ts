import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { planPowers } from '../../phases/battle/phase.ts';
import { armyOf, sideDialing } from '../../phases/battle/state.ts';
import { forceStrength, forceWorth } from '../../phases/battle/strength.ts';
import { collectionRate } from '../../phases/collection.ts';
import { forcePrice } from '../../phases/revival/allowance.ts';
import { movePowers } from '../../phases/shipment/move.ts';
import { isLongMarch, moveRange } from '../../phases/shipment/movers.ts';
import { IXIANS } from './sheet.ts';

const range = new Power('ixians.cyborg-range', {
  name: "its cyborgs' move of two territories",
  rule: 'IXI-3',
  lasts: 'action',
});
const strength = new Power('ixians.cyborg-strength', {
  name: 'the strength of its cyborgs',
  rule: 'IXI-25',
  lasts: 'battle',
});

function fieldsCyborgs(game: Game): boolean {
  return sideDialing(game, IXIANS) !== undefined && armyOf(game, IXIANS).some(({ kind }) => kind === 'cyborg');
}

/** The table of IXI-3. */
export const cyborgsAndSuboids: Plugin = [
  range.listedFor(IXIANS),
  forceWorth.add((game, worth, { kind }) => (kind === 'cyborg' && !strength.isCancelled(game) ? 2 : worth)),
  forceStrength.add((_game, usual, kind) => (kind === 'suboid' ? { alone: 0.5, supported: null } : usual)),
  moveRange.add((game, usual, { faction, stack, company }) => {
    const isLed = faction === IXIANS && [stack, ...company].some(({ kind }) => kind === 'cyborg');
    return isLed && !range.isCancelled(game) ? Math.max(usual, 2) : usual;
  }),
  movePowers.add((_game, move) => (move.faction === IXIANS && isLongMarch(move) ? [range.by(IXIANS)] : undefined)),
  collectionRate.add((_game, rate, kind) => (kind === 'cyborg' ? 3 : rate)),
  forcePrice.add((_game, price, kind) => (kind === 'cyborg' ? 3 : price)),
];

/** Only in the Basic game can Karama weaken them (IXI-25). */
export const cyborgsCanBeWeakened: Plugin = [
  strength.listedFor(IXIANS),
  planPowers.add((game) => (fieldsCyborgs(game) ? [strength.by(IXIANS)] : undefined)),
];
