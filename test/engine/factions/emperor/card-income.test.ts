import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const auction = (more: Partial<Position> = {}) =>
  scenario({ factions: ['guild', 'emperor', 'fremen'], phase: 'bidding', ...more });

test("EMP-2 the Emperor takes another's price and pays its own to the bank", () => {
  const game = auction().answer('guild', { amount: 3 }).pass().pass();
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([7, 13]);
  expect(game.answer('emperor', { amount: 2 }).pass().pass().spice('emperor')).toBe(11);
});

test('EMP-2 its own share as ally comes back', () => {
  const game = auction({
    allies: [['guild', 'emperor']],
    arrange: (setup) => {
      setup.faction('emperor').pledge = 4;
    },
  });
  game.answer('guild', { amount: 6, fromAlly: 4 }).pass().pass();
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([8, 12]);
});

test('EMP-2 Karama sends one payment to the bank', () => {
  const game = auction({ hands: { fremen: ['karama'] }, windows: true })
    .answer('guild', { amount: 3 })
    .pass()
    .pass();
  expect([cancel(game, 'fremen', 'emperor.card-income').spice('guild'), game.spice('emperor')]).toEqual([7, 10]);
  expect(game.pass().answer('fremen', { amount: 2 }).pass().pass().passWindows().spice('emperor')).toBe(12);
});
