import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import { isShown } from '../../cards/richese/piles.ts';
import { type Position, plan } from '../../scenario.ts';
import { duel, expectCardsHidden, held } from './duel.ts';

const [G, E, F] = ['guild', 'emperor', 'fremen'] as const;
const LOOK = { play: 'nexus.audit' };

function won(hand: CardId[], nexusCards: Position['nexusCards'] = { guild: 'choam', fremen: 'ecaz' }) {
  const game = duel([G, E, F], { nexusCards, hands: { emperor: hand }, windows: true }).passWindows();
  game.answer(G, plan('staban-tuek', 3)).answer(E, plan('bashar', 0, { defense: 'shield' }));
  return game.passWindows().pass();
}

test('NEX-48 the winner alone sees a card of the loser', () => {
  const game = won(['shield', 'lasgun']).react(G, LOOK);
  expect([G, F, null].map((viewer) => isShown(game, viewer, 'lasgun'))).toEqual([true, false, false]);
  expect([held(game, G), game.hand(E)]).toEqual([undefined, ['lasgun']]);
});

test('NEX-48 NEX-12 the winner is asked whatever its card', () => {
  for (const card of ['choam', 'ixians'] as const) {
    const game = won(['shield', 'lasgun'], { guild: card, fremen: 'ecaz' });
    expect(game.waitingOn).toEqual([G]);
    expectCardsHidden(game, G);
  }
  expectCardsHidden(won(['shield', 'lasgun']), G, LOOK);
});

test('NEX-48 a second copy of a played card can be seen', () => {
  expect(won(['shield', 'shield']).react(G, LOOK).story(G).at(-1)).toMatch(/holds Shield/);
});

test('NEX-48 NEX-62 a played card that the loser kept is never seen', () => {
  const kept = (hand: CardId[]) =>
    won(hand, { guild: 'choam', emperor: 'moritani' }).react(E, { play: 'nexus.retain', card: 'shield' });
  expect(kept(['shield']).waitingFor).toBe('test.halt');
  expect(kept(['shield', 'lasgun']).react(G, LOOK).story(G).at(-1)).toMatch(/holds Lasgun/);
});
