import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';

const H = 'harkonnen';
const RAID = 'harkonnen.special';
const table = (hands: Position['hands'], more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['guild', H, 'fremen'],
    phase: 'bidding',
    hands,
    treacheryDeck: ['lasgun'],
    ...more,
  });

test('HAR-11 HAR-12 it passes 8 cards, gives back as many as it took, and others learn no card', () => {
  const game = table({
    harkonnen: ['karama', 'karama', 'shield', 'shield', 'shield', 'shield', 'kulon', 'baliset'],
    guild: ['stunner', 'chaumas'],
  });
  game.refused(H, { victim: 'guild', count: 3 }, RAID);
  game.refused(H, { victim: 'fremen', count: 1 }, RAID);
  expect(game.play(H, RAID, { victim: 'guild', count: 2 }).hand(H)).toHaveLength(9);
  game.refused(H, { cards: ['kulon'] });
  game.answer(H, { cards: ['kulon', 'stunner'] });
  expect(game.hand('guild')).toEqual(['kulon', 'stunner']);
  expect(game.story('fremen').join()).not.toMatch(/Kulon|Stunner|Chaumas/);
  expect(game.offers(H)).not.toContain(RAID);
});

test('HAR-11 it is for Bidding only', () => {
  expect(table({ harkonnen: ['karama'], guild: ['stunner'] }, { phase: 'shipment' }).offers(H)).not.toContain(RAID);
});

test.each([false, true])(
  'KAR-9 HAR-11 taking the Karama behind a bid restarts the auction (already won: %s)',
  (won) => {
    const game = table({ harkonnen: ['karama', 'kulon'], guild: ['karama'] }, { spice: { guild: 2 }, windows: true });
    game.passWindows().answer('guild', { amount: 9, backing: 'karama' });
    if (won) game.pass(H, 'fremen');
    game.play(H, RAID, { victim: 'guild', count: 1 }).answer(H, { cards: ['kulon'] });
    // An earlier restart would tell the table which card was taken.
    if (!won) game.pass(H, 'fremen');
    game.passWindows();
    expect([game.waitingOn, game.spice('guild'), game.hand('guild')]).toEqual([['guild'], 2, ['kulon']]);
    expect(game.answer('guild', { amount: 1 }).pass(H, 'fremen').passWindows().hand('guild')).toEqual([
      'kulon',
      'lasgun',
    ]);
  },
);

test('KAR-9 HAR-11 it cannot give away the Karama behind its own bid', () => {
  const game = table({ harkonnen: ['karama', 'karama', 'kulon'], guild: ['stunner'] });
  game.pass('guild').answer(H, { amount: 15, backing: 'karama' }).play(H, RAID, { victim: 'guild', count: 1 });
  expect(game.options(H, 'cards')).toEqual(['kulon', 'stunner']);
  game.refused(H, { cards: ['karama'] });
  game.answer(H, { cards: ['kulon'] }).pass('fremen', 'guild');
  expect([game.hand(H).includes('lasgun'), game.spice(H)]).toEqual([true, 10]);
});
