import { expect, test } from 'vitest';
import { type Position, plan } from '../../scenario.ts';
import { duel, expectCardsHidden, held } from './duel.ts';

const [G, E] = ['guild', 'emperor'] as const;
const KEEP = { play: 'nexus.retain', card: 'shield' };

function revealed(leader = 'bashar', more: Partial<Position> = {}) {
  const game = duel([G, E], {
    nexusCards: { emperor: 'moritani' },
    hands: { emperor: ['shield', 'kulon', 'cheap-hero'] },
    windows: true,
    ...more,
  }).passWindows();
  game.answer(G, plan('staban-tuek', 3)).answer(E, plan(leader, 0, { weapon: 'kulon', defense: 'shield' }));
  return game.passWindows();
}

test('NEX-62 the loser keeps one card that a winner could have kept, and discards the rest', () => {
  const game = revealed('cheap-hero').pass();
  expect(game.options(E, 'card', { play: KEEP.play })).toEqual(['kulon', 'shield']);
  game.react(E, KEEP);
  expect([game.hand(E), held(game, E), game.waitingFor]).toEqual([['shield'], undefined, 'test.halt']);
});

test('NEX-62 NEX-12 the loser is asked whatever its card, and a pass discards all', () => {
  for (const card of ['moritani', 'ecaz'] as const) {
    const game = revealed('bashar', { nexusCards: { emperor: card, guild: 'ixians' } }).pass();
    expect(game.waitingOn).toEqual([E]);
    expectCardsHidden(game, E);
    expect([game.passWindows().hand(E), held(game, E)]).toEqual([['cheap-hero'], card]);
  }
  expectCardsHidden(revealed().pass(), E, KEEP);
});

test('NEX-62 it follows a loss to a traitor, but not a battle with no winner', () => {
  const betrayed = () => revealed('bashar', { traitors: { guild: ['bashar'], emperor: ['staban-tuek'] } }).answer(G);
  expect(betrayed().pass(E).react(E, KEEP).hand(E)).toEqual(['cheap-hero', 'shield']);
  const game = betrayed().answer(E);
  expect([game.waitingFor, game.hand(E)]).toEqual(['test.halt', ['cheap-hero']]);
});
