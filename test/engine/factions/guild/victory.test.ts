import { expect, test } from 'vitest';
import { scenario } from '../../scenario.ts';

test('GUI-6 the Guild and its ally win a last turn that nobody else does', () => {
  const result = (turn: number, more = {}) =>
    scenario({
      factions: ['guild', 'emperor', 'atreides'],
      phase: 'mentat',
      turn,
      allies: [['guild', 'emperor']],
      forces: { atreides: { 'arrakeen:10': 1, 'carthag:11': 1, ...more } },
    }).view().result?.winners;
  expect([result(9), result(10), result(10, { 'sietch-tabr:14': 1 })]).toEqual([
    undefined,
    ['guild', 'emperor'],
    ['atreides'],
  ]);
});
