import { expect, test } from 'vitest';
import { scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const BG = 'bene-gesserit';
const auction = () =>
  scenario({
    rules: 'advanced',
    factions: [BG, 'guild'],
    phase: 'bidding',
    windows: true,
    spice: { [BG]: 2 },
    hands: { [BG]: ['kulon'], guild: ['karama', 'baliset'] },
    treacheryDeck: ['lasgun'],
  }).passWindows();

test('BEN-10 a Worthless card takes a card as a Karama would', () => {
  const game = auction().play(BG, 'karama.take', { card: 'kulon' }).passWindows();
  expect([game.hand(BG), game.spice(BG), game.state.treacheryDiscards]).toEqual([['lasgun'], 2, ['kulon']]);
});

test('BEN-10 KAR-9 a cancelled Worthless card is lost, and the auction that it backed restarts', () => {
  const game = auction().answer(BG, { amount: 9, backing: 'karama' }).pass('guild');
  game.react(BG, { play: game.options(BG, 'play')[0] ?? '', card: 'kulon' });
  cancel(game, 'guild', 'bene-gesserit.worthless-karama');
  expect([game.hand(BG), game.spice(BG), game.waitingOn]).toEqual([[], 2, [BG]]);
  expect(game.answer(BG, { amount: 1 }).pass('guild').passWindows().hand(BG)).toEqual(['lasgun']);
});
