import { expect, test } from 'vitest';
import { dealRecords } from '../../../engine/records/deals.ts';
import { mayRead } from '../../../shared/log.ts';
import { scenario } from '../scenario.ts';

const [A, G, H] = ['atreides', 'guild', 'harkonnen'] as const;
const PEACE = { with: [G], terms: 'Peace in Arrakeen' };
const ACCEPT = { reply: 'accept' };

const table = () => scenario({ factions: [A, G, H], phase: 'collection' });
const dealsFor = (game, viewer) => dealRecords(game.log.filter((entry) => mayRead(entry, viewer)));

test('DEA-1 DEA-3 a deal is on record for its parties as a proposal, and for all once made', () => {
  const game = table().play(A, 'deal.propose', { ...PEACE, bribe: 'to-guild', amount: 4 });
  const deal = { parties: [A, G], terms: PEACE.terms, bribe: { payer: A, payee: G, amount: 4 }, phase: 'collection' };
  expect(dealsFor(game, G)).toEqual([{ ...deal, turn: game.state.turn, state: 'proposed', agreed: [A] }]);
  expect([dealsFor(game, H), dealsFor(game, null)]).toEqual([[], []]);
  game.play(G, 'deal.answer', ACCEPT).play(G, 'deal.cancel');
  for (const viewer of [A, H, null])
    expect(dealsFor(game, viewer)).toMatchObject([{ ...deal, state: 'made', agreed: [G] }]);
  expect(dealsFor(game.play(A, 'deal.cancel'), H)).toMatchObject([{ state: 'cancelled' }]);
});

test('DEA-1 of two like proposals, the record ends the one that was answered', () => {
  const game = table()
    .play(A, 'deal.propose', { ...PEACE, with: [G, H] })
    .play(H, 'deal.propose', { ...PEACE, with: [A, G] });
  const [deal] = game.options(G, 'deal', {}, 'deal.answer');
  game.play(G, 'deal.answer', { deal, reply: 'decline' });
  expect(dealsFor(game, G).map(({ state }) => state)).toEqual(['declined', 'proposed']);
  expect(dealsFor(game.play(H, 'deal.withdraw'), G).map(({ state }) => state)).toEqual(['declined', 'withdrawn']);
});

test('DEA-5 the record keeps deals that have left the table', () => {
  const game = table();
  const terms = Array.from({ length: 14 }, (_, index) => `Pact ${index}`);
  for (const each of terms) game.play(A, 'deal.propose', { ...PEACE, terms: each }).play(G, 'deal.answer', ACCEPT);
  expect(dealsFor(game, null).map((deal) => deal.terms)).toEqual(terms);
});
