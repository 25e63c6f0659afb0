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

const trance = (game: Table) =>
  game
    .play('harkonnen', 'truthtrance')
    .passWindows()
    .answer('harkonnen', { target: 'guild', subject1: 'spice', count1: 1 });

test('HAR-3 KAR-3 a card played during the sale makes room for a bonus, and Karama is then asked about it', () => {
  const game = buy(auction([...SIX, 'truthtrance'], true));
  cancel(trance(game).pass('harkonnen'), 'guild', 'harkonnen.bonus-card');
  expect(game.hand('harkonnen')).toEqual([...SIX, 'lasgun'].sort());
});

test('HAR-3 IXI-10 a card played after the eighth was bought earns no bonus', () => {
  const game = scenario({
    factions: ['harkonnen', 'guild', 'ixians'],
    phase: 'bidding',
    allies: [['harkonnen', 'ixians']],
    hands: { harkonnen: [...SIX, 'truthtrance'] },
  });
  game.answer('ixians', { card: game.options('ixians', 'card')[0] ?? '', end: 'bottom' });
  trance(buy(game).pass('ixians')).pass('harkonnen');
  expect(game.hand('harkonnen')).toHaveLength(7);
});
