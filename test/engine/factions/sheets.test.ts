import { expect, test } from 'vitest';
import { LEADERS } from '../../../shared/leaders.ts';
import { from, newGame, scenario } from '../scenario.ts';

const SHEETS = [
  ['atreides', 10, 'arrakeen', 10, 2, [5, 5, 4, 2, 1]],
  ['bene-gesserit', 5, 'polar-sink', 1, 1, [5, 5, 5, 5, 5]],
  ['emperor', 10, 'arrakeen', 0, 1, [6, 5, 3, 3, 2]],
  ['fremen', 3, 'sietch-tabr', 10, 3, [7, 6, 5, 3, 2]],
  ['guild', 5, 'tueks-sietch', 5, 1, [5, 3, 3, 2, 1]],
  ['harkonnen', 10, 'carthag', 10, 2, [6, 4, 3, 2, 1]],
] as const;
const factions = SHEETS.map(([faction]) => faction);

function dealt() {
  const game = newGame({ factions }).answer('bene-gesserit', { faction: 'guild', turn: 3 });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  return game;
}

function expectSheet([faction, spice, place, count, free, strengths]: (typeof SHEETS)[number]) {
  const game = dealt().answer('fremen', { ordinary: from('sietch-tabr:14', 10) });
  expect([game.spice(faction), game.forces(faction, place), game.forces(faction, 'reserves')]).toEqual([
    spice,
    count,
    20 - count,
  ]);
  expect(game.view(faction).seat?.leaders.map(({ id }) => LEADERS[id].strength)).toEqual(strengths);
  const revival = scenario({ factions, phase: 'revival', forces: { [faction]: { tanks: 3 } } });
  expect(revival.answer(faction, { forces: from('tanks', 3) }).spice(faction)).toBe(10 - 2 * (3 - free));
}

test('ATR-1 BEN-1 EMP-1 the starts, free revivals and leaders are as printed', () => {
  for (const sheet of SHEETS.slice(0, 3)) expectSheet(sheet);
});

test('FRE-1 GUI-1 HAR-1 the starts, free revivals and leaders are as printed', () => {
  for (const sheet of SHEETS.slice(3)) expectSheet(sheet);
});

test('FRE-1 exactly ten forces are split among the three home territories', () => {
  const game = dealt();
  for (const ordinary of [from('sietch-tabr:14', 9), from('sietch-tabr:14', 11), from('carthag:11', 10)])
    game.refused('fremen', { ordinary });
  game.answer('fremen', { ordinary: { ...from('false-wall-south:4', 3), ...from('false-wall-west:17', 7) } });
  expect([game.forces('fremen', 'false-wall-south'), game.forces('fremen', 'false-wall-west')]).toEqual([3, 7]);
});
