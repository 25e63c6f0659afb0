import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const GIFT = 'emperor.gift';
const position: Position = {
  factions: ['guild', 'emperor', 'fremen'],
  phase: 'bidding',
  allies: [['guild', 'emperor']],
};

test('EMP-3 only an allied Emperor gives spice, which is usable at once', () => {
  const game = scenario(position);
  game.refused('emperor', { amount: 11 }, GIFT);
  game.refused('guild', { amount: 1 }, GIFT);
  game.play('emperor', GIFT, { amount: 4 }).answer('guild', { amount: 14 });
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([14, 6]);
  expect(scenario({ ...position, allies: [] }).offers('emperor')).not.toContain(GIFT);
});

test('EMP-3 Karama stops that one gift', () => {
  const game = scenario({ ...position, hands: { fremen: ['karama'] }, windows: true }).play('emperor', GIFT, {
    amount: 4,
  });
  cancel(game, 'fremen', GIFT).play('emperor', GIFT, { amount: 1 });
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([11, 9]);
});
