import { expect, test } from 'vitest';
import { completeAtRandom } from '../../../engine/bots/random.ts';
import { discardCard } from '../../../engine/core/treachery.ts';
import { gameOf } from '../../../engine/games.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { from, newGame, type Position, scenario } from '../scenario.ts';
import { stormDialed } from './tables.ts';

const auction = (more: Partial<Position>) =>
  scenario({
    factions: ['atreides', 'guild', 'emperor'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'stunner', 'chaumas'],
    spice: { atreides: 2 },
    hands: { atreides: ['karama'] },
    ...more,
  });
const shipping = (more: Partial<Position>) =>
  scenario({ factions: ['harkonnen', 'guild', 'emperor'], phase: 'shipment', windows: true, ...more });
const toArrakeen = (count: number) => ({ to: 'arrakeen:10', forces: from('reserves', count) });
const BACKED = { backing: 'karama', amount: 9 };

test("KAR-1 KAR-2 a Karama cancels one use of a power, even an ally's, and is discarded", () => {
  const game = auction({ windows: true, hands: { guild: ['karama'] }, allies: [['atreides', 'guild']] });
  expect(game.story('atreides').join()).not.toContain('Lasgun');
  game.react('guild').answer('atreides', { amount: 1 }).pass().pass().passWindows();
  expect(game.state.treacheryDiscards).toEqual(['karama']);
  expect(game.story('atreides').filter((line) => line.startsWith('The card on auction'))).toEqual([
    'The card on auction is Stunner.',
  ]);
});

test('KAR-3 all others with cards are asked, and only the earliest Karama in storm order is spent', () => {
  const game = auction({ windows: true, hands: { atreides: ['kulon'], guild: ['karama'], emperor: ['karama'] } });
  expect(game.waitingOn).toEqual(['guild', 'emperor']);
  game.answer('emperor').answer('guild');
  expect([game.hand('guild'), game.hand('emperor'), game.waitingFor]).toEqual([[], ['karama'], 'auction.bid']);
});

test('KAR-2 KAR-3 no faction cancels its own power, or cancels without a Karama', () => {
  const game = auction({ windows: true, hands: { atreides: ['karama'], guild: ['kulon'] } });
  expect(game.waitingOn).toEqual(['guild']);
  game.refused('guild');
  expect(game.pass().story('atreides')).toContain('The card on auction is Lasgun.');
});

test('KAR-4 the cancelled faction pays nothing, and redoes its action without the power', () => {
  const game = shipping({ factions: ['guild', 'emperor'], hands: { emperor: ['karama'] } });
  game.answer('guild', toArrakeen(6));
  const cancel = game.options('emperor', 'play').find((id) => String(id).startsWith('cancel')) ?? '';
  game.react('emperor', { play: cancel });
  expect([game.spice('guild'), game.forces('guild', 'arrakeen'), game.waitingFor]).toEqual([10, 0, 'shipment.ship']);
  game.answer('guild', toArrakeen(4));
  expect([game.spice('guild'), game.forces('guild', 'arrakeen')]).toEqual([6, 4]);
});

test('KAR-5 a Karama cancels neither a treachery card nor another Karama', () => {
  const storm = stormDialed({ hands: { guild: ['weather-control'], emperor: ['karama'] } });
  storm.react('guild', { distance: 7 }).refused('emperor');
  expect(storm.pass().state.storm).toBe(7);

  const game = auction({ windows: true, hands: { atreides: ['karama'], guild: ['karama'] } });
  game.pass().play('atreides', 'karama.take');
  expect(game.options('guild', 'play')).toEqual(['cancel:atreides.auction-look']);
  game.pass();
  expect([game.hand('atreides'), game.hand('guild')]).toEqual([['lasgun'], ['karama']]);
});

test('KAR-5 neither setup nor a special victory gives a chance to cancel', () => {
  const setup = newGame({ factions: ['bene-gesserit', 'harkonnen'], windows: true });
  setup.answer('bene-gesserit', { faction: 'harkonnen', turn: 3 });
  setup.answer(
    'bene-gesserit',
    completeAtRandom((answer) => setup.quote('bene-gesserit', answer), Chance.from('traitor')),
  );
  expect([setup.waitingFor, setup.hand('harkonnen').length]).toEqual(['storm.dial', 2]);

  const end = shipping({ phase: 'mentat', turn: 10, hands: { emperor: ['karama'] } });
  if (!end.state.result) end.ready();
  expect(end.state.result?.winners).toEqual(['guild']);
});

test('KAR-EX1 KAR-6 KAR-8 a bid beyond its spice is paid with the Karama, and the Emperor gets nothing', () => {
  const game = auction({}).answer('atreides', BACKED);
  expect(JSON.stringify([game.view('guild'), game.story('guild')])).not.toMatch(/karama/i);
  game.pass('guild', 'emperor');
  expect([game.hand('atreides'), game.spice('atreides'), game.spice('emperor')]).toEqual([['lasgun'], 2, 10]);
  expect(game.state.treacheryDiscards).toEqual(['karama']);
});

test('KAR-6 an outbid faction keeps its Karama, and one without cannot overbid', () => {
  const game = auction({}).answer('atreides', BACKED);
  game.refused('guild', { amount: 11 });
  game.refused('guild', { backing: 'karama', amount: 11 });
  game.answer('guild', { amount: 10 }).pass('emperor', 'atreides');
  expect([game.hand('atreides'), game.hand('guild')]).toEqual([['karama'], ['lasgun']]);
});

test('KAR-6 a backed bid raises by at most 100 over the least bid or the spice held', () => {
  const game = auction({});
  game.refused('atreides', { ...BACKED, amount: 103 });
  expect(game.answer('atreides', { ...BACKED, amount: 102 }).view().auction?.bid?.amount).toBe(102);
});

test('KAR-6 a winner that could pay chooses between spice and Karama', () => {
  const won = () => auction({ windows: true }).answer('atreides', { amount: 2 }).pass('guild', 'emperor');
  const karama = won().react('atreides', { play: 'karama-pays' }).passWindows();
  expect([karama.hand('atreides'), karama.spice('atreides'), karama.spice('emperor')]).toEqual([['lasgun'], 2, 10]);
  const spice = won().passWindows();
  expect([spice.hand('atreides'), spice.spice('atreides'), spice.spice('emperor')]).toEqual([
    ['karama', 'lasgun'],
    0,
    12,
  ]);
});

test('KAR-7 KAR-8 on its turn to bid, and only then, a faction takes the card at once', () => {
  const game = auction({ hands: { guild: ['karama'] } });
  expect(game.refused('guild', {}, 'karama.take').rule).toBe('KAR-7');
  game.answer('atreides', { amount: 2 }).play('guild', 'karama.take');
  expect([game.hand('guild'), game.view().auction?.number]).toEqual([['lasgun'], 2]);
  expect([game.spice('atreides'), game.spice('guild'), game.spice('emperor')]).toEqual([2, 10, 10]);
});

test('KAR-8 a full hand cannot bid or buy with its Karama', () => {
  const game = auction({ hands: { atreides: ['karama', 'kulon', 'shield', 'hajr'] } });
  expect(game.waitingOn).toEqual(['guild']);
  game.refused('atreides', {}, 'karama.take');
});

test('KAR-9 a Karama that backs the high bid cancels nothing, but a second one may', () => {
  const won = (hand: Position['hands']) =>
    auction({ windows: true, hands: hand }).answer('atreides', BACKED).pass('guild', 'emperor');
  expect(won({ atreides: ['karama'] }).options('atreides', 'play')).toEqual(['karama-pays']);
  expect(won({ atreides: ['karama', 'karama'] }).options('atreides', 'play')).toHaveLength(2);
});

test('KAR-9 if the Karama is lost and the bidder cannot pay, the auction restarts with the same opener', () => {
  const game = auction({ factions: ['guild', 'atreides', 'emperor'] });
  game.answer('guild', { amount: 1 }).answer('atreides', BACKED);
  discardCard(gameOf(game.state), 'atreides', 'karama');
  game.pass('emperor', 'guild');
  const everyone = ['guild', 'atreides', 'emperor'];
  expect([game.waitingOn, game.view().auction]).toEqual([
    ['guild'],
    { number: 1, remaining: 2, bid: null, passed: [], order: everyone, acted: everyone, won: false },
  ]);
});

test.each(['harkonnen', 'emperor'] as const)(
  'KAR-EX2 KAR-10 with a Karama from %s, 7 forces cost 4, paid to the bank',
  (holder) => {
    const game = shipping({ hands: { [holder]: ['karama'] } }).answer('harkonnen', toArrakeen(7));
    game.react(holder, { play: 'karama-rate' }).passWindows();
    expect([game.spice('harkonnen'), game.spice('guild'), game.forces('harkonnen', 'arrakeen')]).toEqual([6, 10, 7]);
    game.pass('harkonnen').answer('guild', toArrakeen(1)).passWindows().pass('guild');
    game.answer('emperor', { to: 'carthag:11', forces: from('reserves', 2) }).passWindows();
    expect([game.spice('emperor'), game.spice('guild')]).toEqual([8, 11]);
  },
);

test('KAR-10 a shipment that is affordable only at half price spends the Karama', () => {
  const game = shipping({ windows: false, spice: { harkonnen: 4 }, hands: { harkonnen: ['karama'] } });
  game.refused('harkonnen', { backing: 'karama', ...toArrakeen(9) });
  game.answer('harkonnen', { backing: 'karama', ...toArrakeen(8) });
  expect([game.spice('harkonnen'), game.hand('harkonnen'), game.forces('harkonnen', 'arrakeen')]).toEqual([0, [], 8]);
});

test('KAR-10 it does not stack with the half price of the Guild', () => {
  const game = shipping({ factions: ['guild', 'emperor'], hands: { guild: ['karama'] } }).answer(
    'guild',
    toArrakeen(8),
  );
  expect(game.react('guild', { play: 'karama-rate' }).passWindows().spice('guild')).toBe(6);
});

test('KAR-10 it allows no new kind of shipment', () => {
  const game = shipping({ hands: { harkonnen: ['karama'] }, forces: { harkonnen: { 'carthag:11': 3 } } });
  game.refused('harkonnen', { backing: 'karama', from: 'carthag', to: 'arrakeen:10', forces: from('carthag:11', 3) });
  expect(game.quote('harkonnen', { backing: 'karama' }).fields.map(({ name }) => name)).toEqual(['backing', 'to']);
});
