import { expect, test } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { plan, scenario, type Table } from '../../scenario.ts';
import { battleOf } from './battle.ts';

/** Gives these answers and passes every other window, with the swap test before each action. */
function playSwapped(game: Table, answers: [FactionId, string, Answer][]): SwapCounts {
  const chance = Chance.from('choam');
  const counts: SwapCounts = {};
  function act(seat: FactionId, answer: Answer): void {
    swapTest(gameOf(game.state), { seat, decision: game.decisionOf(seat), answer }, chance, counts);
    game.answer(seat, answer);
  }
  for (const [seat, kind, answer] of answers) {
    while (game.waitingFor === 'window' && kind !== 'window') for (const asked of game.waitingOn) act(asked, PASS);
    expect(game.waitingFor).toBe(kind);
    act(seat, answer);
  }
  return counts;
}

test('SEC-1 CHO-34 support for an ally leaks nothing', () => {
  const game = battleOf('emperor', { allies: [['choam', 'emperor']], hands: { guild: ['hajr'] }, windows: true });
  const counts = playSwapped(game, [
    ['choam', 'choam.ally-support', { amount: 3 }],
    ['emperor', 'battle.plan', plan('hasimir-fenring', 5, { support: 5 })],
    ['guild', 'battle.plan', plan('guild-rep', 3, { support: 3 })],
    ['emperor', 'battle.traitor', PASS],
    ['guild', 'battle.traitor', PASS],
    ['choam', 'test.halt', {}],
  ]);
  expect(counts['ally-support']?.swapped).toBeGreaterThan(0);
});

test('SEC-1 CHO-28 an audit leaks nothing', () => {
  const game = battleOf('choam', { hands: { guild: ['shield', 'hajr', 'kulon', 'lasgun'] }, windows: true });
  const counts = playSwapped(game, [
    ['choam', 'battle.plan', plan('auditor', 0)],
    ['guild', 'battle.plan', plan('staban-tuek', 0, { defense: 'shield' })],
    ['choam', 'battle.traitor', PASS],
    ['guild', 'battle.traitor', PASS],
    ['guild', 'battle.discard', {}],
    ['guild', 'choam.audit', PASS],
  ]);
  expect(counts.hand?.swapped).toBeGreaterThan(0);
});

test('SEC-1 CHO-10 CHO-33 the swap and cashing leak nothing', () => {
  const game = scenario({
    factions: ['choam', 'emperor', 'guild'],
    phase: 'collection',
    allies: [['choam', 'emperor']],
    hands: { choam: ['shield', 'lasgun'], emperor: ['shield', 'hajr'], guild: ['kulon'] },
    windows: true,
  });
  playSwapped(game, [
    ['choam', 'window', { play: 'choam.swap' }],
    ['emperor', 'choam.swap-agree', {}],
    ['choam', 'choam.swap-card', { card: 'lasgun' }],
    ['emperor', 'choam.swap-card', { card: 'shield' }],
    ['choam', 'window', { play: 'choam.cash', cards: ['shield'] }],
    ['choam', 'test.halt', {}],
  ]);
  expect(game.spice('choam')).toBe(13);
});
