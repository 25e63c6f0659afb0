import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import { scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const SIX: CardId[] = ['kulon', 'baliset', 'shield', 'snooper', 'stunner', 'chaumas'];
const auction = (hand: CardId[], windows = false) =>
  scenario({
    factions: ['harkonnen', 'guild'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'hajr', 'crysknife'],
    hands: { harkonnen: hand, guild: ['karama'] },
    windows,
  });
const buy = (game: Table) => game.answer('harkonnen', { amount: 1 }).pass('guild');

test('HAR-EX1 HAR-3 the bonus is free, secret, from the deck, and stops at 8', () => {
  const game = buy(auction(SIX));
  expect([game.hand('harkonnen'), game.spice('harkonnen')]).toEqual([[...SIX, 'lasgun', 'crysknife'].sort(), 9]);
  expect(JSON.stringify([game.view('guild'), game.story('guild')])).not.toMatch(/crysknife/i);
  expect(buy(auction([...SIX, 'slip-tip'])).hand('harkonnen')).toEqual([...SIX, 'slip-tip', 'lasgun'].sort());
});

test('HAR-3 a card taken with Karama earns the bonus', () => {
  expect(auction(['karama']).play('harkonnen', 'karama.take').hand('harkonnen')).toEqual(['crysknife', 'lasgun']);
});

test('HAR-3 Karama stops the bonus for one purchase', () => {
  const game = cancel(buy(auction([], true)), 'guild', 'harkonnen.bonus-card');
  expect(game.hand('harkonnen')).toEqual(['lasgun']);
  expect(game.pass('guild').answer('harkonnen', { amount: 1 }).pass('guild').passWindows().hand('harkonnen')).toEqual([
    'crysknife',
    'hajr',
    'lasgun',
  ]);
});
