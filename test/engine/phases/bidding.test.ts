import { expect, test } from 'vitest';
import type { CardId } from '../../../shared/cards.ts';
import { type Position, scenario } from '../scenario.ts';

const SHIELDS: CardId[] = ['shield', 'shield', 'shield', 'shield'];
const SNOOPERS: CardId[] = ['snooper', 'snooper', 'snooper', 'snooper'];

function auction(more: Partial<Position> = {}) {
  return scenario({
    factions: ['guild', 'fremen', 'bene-gesserit'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'stunner', 'chaumas', 'baliset'],
    ...more,
  });
}

test('BID-1 BID-2 BID-3 a full hand gets no card in the row, does not open and is never asked', () => {
  const game = auction({ hands: { guild: SHIELDS, fremen: ['kulon'] } });
  expect(game.story().slice(0, 2)).toEqual([
    'Cards in hand: Spacing Guild 4, Fremen 1, Bene Gesserit 0.',
    'Cards for auction: 2.',
  ]);
  expect(game.offers('guild')).toEqual(['deal.propose']);
  game.answer('fremen', { amount: 1 }).pass('bene-gesserit');
  game.answer('bene-gesserit', { amount: 1 }).pass('fremen');
  expect([game.hand('fremen'), game.hand('bene-gesserit')]).toEqual([['kulon', 'lasgun'], ['stunner']]);
  expect(game.waitingFor).toBe('test.halt');
});

test('BID-1 BID-3 a faction that fills its hand drops out, and the opening passes over it', () => {
  const game = auction({ hands: { fremen: SHIELDS.slice(1) } });
  game.pass('guild').answer('fremen', { amount: 1 }).pass('bene-gesserit', 'guild');
  game.answer('bene-gesserit', { amount: 1 }).pass('guild');
  expect([game.view().auction?.number, game.waitingOn]).toEqual([3, ['guild']]);
});

test('BID-4 a bid is a whole number, at least 1 and above the high bid, made in turn', () => {
  const game = auction();
  for (const amount of [0, -1, 1.5]) game.refused('guild', { amount });
  game.refused('fremen', { amount: 1 }, game.decisionOf('guild'));
  game.answer('guild', { amount: 3 });
  for (const amount of [2, 3]) game.refused('fremen', { amount });
  expect(game.answer('fremen', { amount: 4 }).view().auction?.bid).toEqual({ faction: 'fremen', amount: 4 });
});

test('BID-4 BID-6 BID-EX1 a faction that passed bids again, pays and takes the card unseen', () => {
  const game = auction();
  game.pass('guild').answer('fremen', { amount: 1 }).pass('bene-gesserit').answer('guild', { amount: 2 });
  expect(game.pass('fremen').hand('guild')).toEqual([]);
  game.pass('bene-gesserit');
  expect([game.spice('guild'), game.spice('fremen'), game.hand('guild')]).toEqual([8, 10, ['lasgun']]);
  expect(game.story('fremen').join()).not.toContain('Lasgun');
  expect(game.waitingOn).toEqual(['fremen']);
});

test('BID-5 a bid may not exceed the spice of the bidder and the pledge of its ally', () => {
  const game = auction({ spice: { guild: 2 }, allies: [['guild', 'fremen']] });
  game.refused('guild', { amount: 3 });
  game.play('fremen', 'alliance.pledge', { amount: 3 }).refused('guild', { amount: 6 });
  game.answer('guild', { amount: 5 }).pass('fremen', 'bene-gesserit');
  expect([game.spice('guild'), game.spice('fremen')]).toEqual([0, 7]);
});

test('BID-5 spice behind the high bid cannot be spent until the bid is topped', () => {
  const game = auction().answer('guild', { amount: 8 });
  const bribe = { with: ['fremen'], terms: 'Pass', bribe: 'to-fremen' };
  expect(game.options('guild', 'amount', bribe, 'deal.propose')).toEqual([1, 2]);
  game.refused('guild', { ...bribe, amount: 3 }, 'deal.propose');
  game.answer('fremen', { amount: 9 });
  expect(game.options('guild', 'amount', bribe, 'deal.propose')).toHaveLength(10);
});

test('BID-7 when all pass, the card and the rest of the row go back on the deck in order', () => {
  const game = auction().answer('guild', { amount: 1 }).pass('fremen', 'bene-gesserit');
  game.pass('fremen', 'bene-gesserit', 'guild');
  expect(game.waitingFor).toBe('test.halt');
  expect(game.state.treacheryDeck.toReversed().slice(0, 3)).toEqual(['stunner', 'chaumas', 'baliset']);
});

test('BID-7 with nobody eligible, there is no auction', () => {
  const game = auction({ factions: ['guild', 'fremen'], hands: { guild: SHIELDS, fremen: SNOOPERS } });
  expect([game.waitingFor, game.view().decks.treachery]).toEqual(['test.halt', 25]);
});

test('BID-8 the discards become a new deck when a card must be drawn from an empty one', () => {
  const game = auction({
    arrange({ state }) {
      state.treacheryDiscards = state.treacheryDeck.splice(0, 32);
    },
  });
  expect(game.view().decks).toMatchObject({ treachery: 30, treacheryDiscards: 0 });
  expect(game.answer('guild', { amount: 1 }).pass('fremen', 'bene-gesserit').hand('guild')).toEqual(['lasgun']);
});

test('BID-8 with no deck and no discards, nothing is drawn', () => {
  const game = auction({
    arrange({ state }) {
      state.removedCards = state.treacheryDeck.splice(0, 32);
    },
  });
  expect(game.view().auction).toMatchObject({ number: 1, remaining: 0 });
});

test('BID-9 the auction waits for a silent bidder, even one with no spice', () => {
  const game = auction({ spice: { fremen: 0 } }).answer('guild', { amount: 1 });
  game.refused('bene-gesserit', { pass: true }, game.decisionOf('fremen'));
  expect(game.refused('fremen', { amount: 2 }).rule).toBe('BID-5');
  expect(game.waitingOn).toEqual(['fremen']);
});

test('BID-10 the Atreides see each card as it comes up, before the first bid', () => {
  const game = auction({ factions: ['guild', 'atreides'] });
  const seen = () => ['Lasgun', 'Stunner'].filter((name) => game.story('atreides').join().includes(name));
  expect(seen()).toEqual(['Lasgun']);
  game.answer('guild', { amount: 1 }).pass('atreides');
  expect(seen()).toEqual(['Lasgun', 'Stunner']);
});

test('BID-6 BID-11 Karama may be played before the payment, and the bonus card is drawn last', () => {
  const game = auction({ factions: ['harkonnen', 'emperor', 'guild'], hands: { guild: ['kulon'] }, windows: true });
  game.answer('harkonnen', { amount: 4 }).pass('emperor', 'guild');
  expect([game.waitingFor, game.spice('harkonnen'), game.hand('harkonnen')]).toEqual(['window', 10, []]);
  game.passWindows();
  expect([game.spice('harkonnen'), game.spice('emperor')]).toEqual([6, 14]);
  expect(game.view('harkonnen').seat?.hand).toEqual(['lasgun', 'baliset']);
});
