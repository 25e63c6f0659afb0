import { expect, test } from 'vitest';
import { captives, hiddenCards, hiddenTokens } from '../../client/finale/hidden.ts';
import { spreadOut, ticksUpTo } from '../../client/finale/scale.ts';

test('an axis has round whole steps that reach the highest figure', () => {
  expect([0, 3, 13, 51].map(ticksUpTo)).toEqual([
    [0, 1],
    [0, 1, 2, 3],
    [0, 5, 10, 15],
    [0, 20, 40, 60],
  ]);
});

test('labels move apart, and stay in bounds', () => {
  expect(spreadOut([100, 5, 100, 95, 0], 10, 0, 100)).toEqual([90, 10, 100, 80, 0]);
});

test("a seat's secrets are what its view holds beyond the public one", () => {
  const token = (place, face) => ({ kind: 'terror', place, face });
  const card = (holder, face) => ({ kind: 'nexus', holder, face });
  const view = {
    tokens: [token('carthag', null), token('arrakeen', 'atomics'), token('basin', null)],
    moduleCards: [card('harkonnen', null), card('harkonnen', 'mentat'), card('guild', null)],
  };
  const seat = {
    faction: 'harkonnen',
    tokens: view.tokens.with(0, token('carthag', 'robbery')),
    moduleCards: view.moduleCards.with(0, card('harkonnen', 'fremen')),
    leaders: [
      { id: 'own', alive: true, owner: 'harkonnen', holder: 'harkonnen' },
      { id: 'taken', alive: true, owner: 'guild', holder: 'harkonnen' },
    ],
  };
  expect(hiddenTokens(seat, view)).toEqual([token('carthag', 'robbery')]);
  expect(hiddenCards(seat, view)).toEqual([card('harkonnen', 'fremen')]);
  expect(captives(seat).map(({ id }) => id)).toEqual(['taken']);
});
