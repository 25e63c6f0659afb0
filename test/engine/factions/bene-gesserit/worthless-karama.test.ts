import { expect, test } from 'vitest';
import { seal } from '../../phases/duel.ts';
import { from, type Position, plan, scenario } from '../../scenario.ts';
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

const WORTHLESS = 'bene-gesserit.worthless-karama';
const table = (more: Partial<Position> & Pick<Position, 'phase'>) =>
  scenario({
    rules: 'advanced',
    factions: [BG, 'emperor', 'harkonnen'],
    windows: true,
    hands: { [BG]: ['kulon', 'baliset'], harkonnen: ['karama'] },
    ...more,
  });

test('BEN-10 KAR-2 cancelling one Worthless card spares another that it interrupted', () => {
  const game = table({ phase: 'bidding', allies: [['emperor', 'harkonnen']], treacheryDeck: ['lasgun'] });
  game.play(BG, 'karama.take', { card: 'kulon' }).play('emperor', 'emperor.gift', { amount: 1 });
  cancel(game.react(BG, { play: 'cancel:emperor.gift', card: 'baliset' }), 'harkonnen', WORTHLESS);
  expect([game.hand(BG), game.spice('harkonnen')]).toEqual([['lasgun'], 11]);
});

test('KAR-4 KAR-10 BEN-10 a shipper whose Worthless card is cancelled pays nothing, and declares again', () => {
  const four = { to: 'arrakeen:10', forces: from('reserves', 4) };
  const game = table({ phase: 'shipment' }).answer(BG, { ...four, backing: 'karama' });
  cancel(game.pass(), 'harkonnen', WORTHLESS);
  expect([game.waitingFor, game.spice(BG), game.hand(BG).length]).toEqual(['shipment.ship', 10, 1]);
  game.refused(BG, { ...four, backing: 'karama' });
  game.answer(BG, four).refused(BG, { play: 'karama-rate' });
  expect([game.passWindows().forces(BG, 'arrakeen'), game.spice(BG)]).toEqual([4, 6]);
});

test('KAR-4 BEN-10 a second Worthless card cannot take the same card, but can take the next', () => {
  const game = table({ phase: 'bidding', treacheryDeck: ['lasgun', 'shield'] });
  cancel(game.play(BG, 'karama.take', { card: 'kulon' }), 'harkonnen', WORTHLESS);
  game.refused(BG, { card: 'baliset' }, 'karama.take');
  game.pass(BG).answer('emperor', { amount: 1 }).pass('harkonnen').pass(BG).passWindows();
  expect(game.pass('emperor').pass('harkonnen').offers(BG)).toContain('karama.take');
});

test('KAR-4 BEN-10 a second Worthless card cannot stop the same use of a power, but can stop the next', () => {
  const play = { play: 'cancel:emperor.sardaukar', card: 'baliset' };
  const stars = { sardaukar: 1 };
  const game = table({
    phase: 'battle',
    forces: {
      emperor: { 'red-chasm:7': stars, 'old-gap:10': stars },
      harkonnen: { 'red-chasm:7': 1, 'old-gap:10': 1 },
    },
  });
  game.answer('emperor', { territory: 'red-chasm' }).react(BG, { ...play, card: 'kulon' });
  game.react('harkonnen', { play: `cancel:${WORTHLESS}` }).refused(BG, play);
  seal(game.passWindows(), plan('caid', 0), plan('umman-kudu', 0)).pass();
  expect(game.react(BG, play).hand(BG)).toEqual([]);
});
