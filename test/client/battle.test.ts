import { expect, test } from 'vitest';
import { arithmetic } from '../../client/table/battle.ts';
import type { SideView } from '../../shared/view.ts';

function side(total: number | null, leaderKilled = false, extras = {}): SideView {
  const plan = { leader: 'stilgar', weapon: null, defense: null, dial: 4, support: 0, extras } as const;
  return { faction: 'fremen', sealed: true, plan, callsTraitor: false, total, leaderKilled };
}

test.each([
  [side(11), '4 dialed + 7 leader ='],
  [side(4, true), '4 dialed + 0 leader ='],
  [side(13), '4 dialed + 7 leader + 2 other ='],
  [side(13, false, { 'kwisatz-haderach': 1 }), '4 dialed + 7 leader + 2 Kwisatz Haderach ='],
  [side(null), null],
])("the sum on show always reaches the engine's total (%#)", (shown, sum) => {
  expect(arithmetic(shown)).toBe(sum);
});
