// Answers that are kept for speed must never be given for another question.
import { expect, test } from 'vitest';
import { Inventory } from '../../../engine/core/inventory.ts';
import { reach, reachBeyond } from '../../../engine/core/reach.ts';
import { ARRAKIS, boardWith, MOBILE_STRONGHOLD } from '../../../shared/board/index.ts';

const FROM = 'red-chasm:7';
const TUEK = 'tueks-sietch:5';

test('a reach is worked out afresh for another range, storm, block or board', () => {
  const blocks = [];
  expect(reach(ARRAKIS, FROM, 3, 18, blocks).get(TUEK)).toBe(2);
  blocks.push(ARRAKIS.territory('south-mesa'), ARRAKIS.territory('pasty-mesa'));
  expect(reach(ARRAKIS, FROM, 3, 18, blocks).has(TUEK)).toBe(false);
  expect(reach(ARRAKIS, FROM, 1, 18).has(TUEK)).toBe(false);
  expect(reach(ARRAKIS, FROM, 3, 5).has(TUEK)).toBe(false);
  expect(reach(ARRAKIS, FROM, 3, 18).has(MOBILE_STRONGHOLD)).toBe(false);
  expect(reach(boardWith([{ id: MOBILE_STRONGHOLD, at: FROM }]), FROM, 3, 18).get(MOBILE_STRONGHOLD)).toBe(1);
});

test('leaving out the start does not take it from the whole reach', () => {
  const beyond = reachBeyond(ARRAKIS, FROM, 2, null, []);
  expect([FROM, ...beyond.keys()]).toEqual([...reach(ARRAKIS, FROM, 2, null).keys()]);
});

test('an inventory finds a missing, extra, swapped or unlisted piece, and is not used up by a check', () => {
  const inventory = new Inventory('cards', ['a', 'a', 'b']);
  const faulty = [[['a', 'b']], [['a', 'a', 'b', 'c']], [['a', 'b'], ['b']], [['a', 'a', 'b'], '']];
  for (const places of faulty) expect(inventory.faults(...places), JSON.stringify(places)).toHaveLength(1);
  expect(inventory.faults(['a'], ['b', 'a'])).toEqual([]);
});
