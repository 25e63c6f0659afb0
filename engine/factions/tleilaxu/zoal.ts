import type { Plugin } from '../../kernel/hooks.ts';
import { discStrength, printedStrength } from '../../phases/battle/judge.ts';
import { opponentOf, planOf } from '../../phases/battle/state.ts';

/** TLE-3. */
export const zoal: Plugin = [
  discStrength.add((game, strength, side) =>
    planOf(side).leader === 'zoal' ? printedStrength(opponentOf(game, side)) : strength,
  ),
];
