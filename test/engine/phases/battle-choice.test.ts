import { expect, test } from 'vitest';
import { orderedSteps } from '../../../engine/core/turn-order.ts';
import { gameOf } from '../../../engine/games.ts';
import { run } from '../../../engine/kernel/actions.ts';
import { Table } from '../scenario.ts';
import { duel } from './duel.ts';

const both = { 'red-chasm:7': 2, 'carthag:11': 2 };

test.each([
  ['guild', 'first'],
  ['emperor', 'last'],
] as const)('RCC-7 when %s chooses battles %s, the aggressor is still the earlier in storm order', (faction, end) => {
  const game = gameOf(duel({ forces: { emperor: both, guild: both } }).state);
  const step = orderedSteps.gather(game).find(({ id }) => id === 'battles');
  expect([step?.allows(faction, end), step?.allows('fremen', end)]).toEqual([true, false]);
  step?.move(faction, end);
  run(game);
  const table = new Table(game.state, []);
  expect(table.waitingOn).toEqual(['guild']);
  expect(table.answer('guild', { territory: 'carthag' }).view().battle?.aggressor.faction).toBe('emperor');
  const later = orderedSteps.gather(gameOf(table.state)).find(({ id }) => id === 'battles');
  expect([later?.allows('emperor', 'first'), later?.allows('guild', 'last')]).toEqual([false, false]);
});
