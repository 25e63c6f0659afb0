import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { newGame, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const FULL: CardId[] = ['kulon', 'baliset', 'shield', 'snooper'];
const seen = (game: Table, seat: FactionId | null) => JSON.stringify([game.view(seat), game.story(seat)]);
const bidding = (other: FactionId, more: Partial<Position> = {}) =>
  scenario({
    factions: [other, 'ixians'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'hajr', 'crysknife', 'stunner', 'chaumas'],
    hands: { ixians: FULL, [other]: ['karama'] },
    ...more,
  });
/** The Ixians' hand is full, so the row is the Lasgun alone. */
const lasgunUp = (other: FactionId, more: Partial<Position> = {}) =>
  bidding(other, more).passWindows().answer('ixians', { card: 'hajr', end: 'bottom' });

test('IXI-7 SET-10 the Ixians keep one of a card each; the second Harkonnen card is unseen', () => {
  const game = newGame({ factions: ['ixians', 'harkonnen', 'guild'] });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  const cards = [...(game.state.slices.draft?.cards ?? [])];
  const next = game.state.treacheryDeck.at(-1);
  expect([game.waitingOn, cards.length, game.hand('harkonnen'), game.spice('ixians')]).toEqual([['ixians'], 3, [], 10]);
  expect([game.story('ixians'), game.story('guild')].map((story) => /starting cards are/.test(story.join()))).toEqual([
    true,
    false,
  ]);
  game.answer('ixians', { card: String(cards[1]) });
  expect([game.hand('ixians'), game.hand('guild').length]).toEqual([[cards[1]], 1]);
  expect([...game.hand('harkonnen'), ...game.hand('guild')].sort()).toEqual([cards[0], cards[2], next].sort());
  expect(game.hand('harkonnen')).toContain(next);
});

test.each([
  ['top', -1],
  ['bottom', 0],
])('IXI-8 even with a full hand they see one card more, and put one on the %s', (end, index) => {
  const game = bidding('guild');
  expect(game.options('ixians', 'card')).toEqual(['lasgun', 'hajr']);
  game.refused('ixians', { card: 'kulon', end });
  game.answer('ixians', { card: 'lasgun', end });
  expect(game.state.treacheryDeck.at(index)).toBe('lasgun');
  expect(game.story().join()).toContain(`on the ${end}`);
  expect(seen(game, 'guild')).not.toMatch(/lasgun|hajr/i);
  expect(game.answer('guild', { amount: 1 }).hand('guild')).toEqual(['hajr', 'karama']);
});

test('IXI-8 the rest are shuffled, and with no auction nothing is drawn', () => {
  const first = (seed: string) =>
    bidding('guild', { hands: {}, seed })
      .answer('ixians', { card: 'crysknife', end: 'top' })
      .answer('guild', { amount: 1 })
      .pass('ixians')
      .hand('guild')[0];
  expect(new Set([...'abcdefgh'].map(first))).toEqual(new Set(['lasgun', 'hajr']));
  const game = bidding('guild', { hands: { ixians: FULL, guild: ['karama', 'karama', 'shield', 'snooper'] } });
  expect([game.waitingFor, game.state.treacheryDeck.at(-1)]).toEqual(['test.halt', 'lasgun']);
});

test('IXI-25 after Karama the usual number is dealt, unseen', () => {
  const game = cancel(bidding('guild', { windows: true }), 'guild', 'ixians.row-look');
  expect(seen(game, 'ixians')).not.toMatch(/lasgun|hajr/i);
  expect([game.waitingOn, game.state.treacheryDeck.at(-1)]).toEqual([['guild'], 'hajr']);
});

test('IXI-9 IXI-11 BID-10 Technology swaps a row card in secret, before the Atreides look', () => {
  const game = lasgunUp('atreides', { rules: 'advanced' }).answer('ixians');
  game.refused('ixians', { card: 'lasgun' });
  game.answer('ixians', { card: 'kulon' });
  expect(game.hand('ixians')).toEqual(['baliset', 'lasgun', 'shield', 'snooper']);
  expect(game.story().join()).toContain('swaps the card');
  expect(seen(game, null)).not.toMatch(/lasgun|kulon/i);
  expect(seen(game, 'atreides')).toMatch(/kulon/);
  expect(seen(game, 'atreides')).not.toMatch(/lasgun/i);
  expect(game.answer('atreides', { amount: 1 }).hand('atreides')).toEqual(['karama', 'kulon']);
  expect(lasgunUp('atreides').waitingOn).toEqual(['atreides']);
});

test('IXI-9 IXI-25 IXI-26 Technology waits if declined, and is spent once used or cancelled', () => {
  const start = () =>
    lasgunUp('guild', { rules: 'advanced', windows: true, hands: { ixians: ['kulon'], guild: ['karama'] } });
  const next = (game: Table) =>
    game.passWindows().answer('guild', { amount: 1 }).pass('ixians').passWindows().waitingFor;
  expect(next(start().pass('ixians'))).toBe('ixians.technology');
  expect(next(start().answer('ixians').passWindows())).toBe('auction.bid');
  const game = cancel(start().answer('ixians'), 'guild', 'ixians.technology');
  expect([next(game), game.hand('ixians')]).toEqual(['auction.bid', ['kulon']]);
});

const allied = (more: Partial<Position> = {}) =>
  lasgunUp('harkonnen', {
    factions: ['harkonnen', 'ixians', 'guild'],
    allies: [['harkonnen', 'ixians']],
    hands: { ixians: FULL, guild: ['karama', 'shield', 'snooper', 'slip-tip'], harkonnen: ['karama'] },
    ...more,
  });

test('IXI-10 BID-11 the ally replaces its purchase once, with no refund, before the Harkonnen bonus', () => {
  const game = allied().answer('harkonnen', { amount: 2 });
  expect(game.hand('harkonnen')).toEqual(['karama', 'lasgun']);
  game.answer('harkonnen');
  expect([game.hand('harkonnen'), game.spice('harkonnen'), game.waitingFor]).toEqual([
    ['crysknife', 'karama', 'stunner'],
    8,
    'test.halt',
  ]);
  expect(seen(game, 'ixians')).not.toMatch(/crysknife|stunner/i);
});

test('IXI-10 a card taken with Karama may be replaced or kept; other buyers have no choice', () => {
  const taken = () => allied().play('harkonnen', 'karama.take');
  expect(taken().answer('harkonnen').hand('harkonnen')).toEqual(['crysknife', 'stunner']);
  expect(taken().pass('harkonnen').hand('harkonnen')).toEqual(['crysknife', 'lasgun']);
  expect(allied({ allies: [] }).answer('harkonnen', { amount: 1 }).waitingFor).toBe('test.halt');
});

test('IXI-25 after Karama the ally keeps that card', () => {
  const game = allied({ windows: true }).answer('harkonnen', { amount: 1 }).passWindows().answer('harkonnen');
  expect(cancel(game, 'guild', 'ixians.ally-replacement').hand('harkonnen')).toEqual(['crysknife', 'karama', 'lasgun']);
});
