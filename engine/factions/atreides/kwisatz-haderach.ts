import type { Plugin } from '../../kernel/hooks.ts';
import { leaderAdds } from '../../phases/battle/judge.ts';
import { planOf, type Side } from '../../phases/battle/state.ts';
import { isLoyal } from '../../phases/battle/traitors.ts';

export const KWISATZ_HADERACH = 'kwisatz-haderach';
const BONUS = 2;

export function hasKwisatzHaderach(side: Side): boolean {
  return planOf(side).extras[KWISATZ_HADERACH] === 1;
}

/** What it does for a plan that holds it (ATR-10). */
export const kwisatzHaderachInBattle: Plugin = [
  leaderAdds.add((_game, strength, side) => strength + (hasKwisatzHaderach(side) ? BONUS : 0)),
  isLoyal.add((_game, loyal, side) => loyal || hasKwisatzHaderach(side)),
];
