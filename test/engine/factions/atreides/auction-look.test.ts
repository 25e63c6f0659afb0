import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const auction = (more: Partial<Position>) =>
  scenario({
    factions: ['guild', 'atreides', 'emperor'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'hajr'],
    ...more,
  });

test('ATR-2 Atreides alone sees each card before any bid, even with a full hand', () => {
  const game = auction({
    hands: { atreides: ['kulon', 'baliset', 'shield', 'snooper'] },
    allies: [['atreides', 'guild']],
  });
  expect(game.story('atreides')).toContain('The card on auction is Lasgun.');
  for (const viewer of ['guild', 'emperor', null] as const)
    expect(JSON.stringify([game.view(viewer), game.story(viewer)])).not.toMatch(/lasgun/i);
  expect(JSON.stringify([game.view('atreides'), game.story('atreides')])).not.toMatch(/hajr/i);
  game.answer('guild', { amount: 1 }).pass();
  expect(game.story('atreides')).toContain('The card on auction is Hajr.');
});

test('ATR-3 Karama hides one card and not the next', () => {
  const game = cancel(auction({ hands: { emperor: ['karama'] }, windows: true }), 'emperor', 'atreides.auction-look');
  game.answer('guild', { amount: 1 }).pass().pass().passWindows();
  expect(JSON.stringify([game.view('atreides'), game.story('atreides')])).not.toMatch(/lasgun/i);
  expect(game.story('atreides')).toContain('The card on auction is Hajr.');
});

test('ATR-3 KAR-3 the look at a later card shares the window of the purchase before it', () => {
  const sold = () =>
    auction({ hands: { emperor: ['karama'] }, windows: true })
      .pass()
      .answer('guild', { amount: 1 })
      .pass()
      .pass();
  expect(sold().pass().waitingFor).toBe('auction.bid');

  const game = sold().react('emperor', { play: 'cancel:atreides.auction-look' }).passWindows();
  expect(game.story('atreides')).not.toContain('The card on auction is Hajr.');
  game.answer('atreides', { amount: 1 }).pass().pass().passWindows();
  expect(game.view('atreides').seat?.notes.map(({ topic }) => topic)).toEqual(['auction-card']);
});

test('ATR-3 a buyer can use the Karama that it has just bought against the next look', () => {
  const game = auction({ treacheryDeck: ['karama', 'hajr'], windows: true });
  game.answer('guild', { amount: 1 }).pass().pass().react('guild', { play: 'see-first' });
  game.react('guild', { play: 'cancel:atreides.auction-look' });
  expect([game.waitingFor, game.hand('guild')]).toEqual(['auction.bid', []]);
  expect(game.story('atreides')).not.toContain('The card on auction is Hajr.');
});
