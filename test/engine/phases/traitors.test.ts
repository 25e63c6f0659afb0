import { expect, test } from 'vitest';
import { plan } from '../scenario.ts';
import { duel, fight, losses, outcome, seal } from './duel.ts';

test('BAT-10 only the card of the opposing leader can be called', () => {
  const game = duel({ traitors: { emperor: ['guild-rep'], guild: ['staban-tuek'], fremen: ['caid'] } });
  seal(game, plan('caid', 0), plan('staban-tuek', 0));
  expect(game.waitingOn).toEqual(['emperor', 'guild']);
  expect([game.refused('emperor').rule, game.refused('guild').rule]).toEqual(['BAT-10', 'BAT-10']);
});

test('BAT-10 calling is optional', () => {
  const game = fight(duel({ traitors: { emperor: ['staban-tuek'] } }), plan('caid', 0), plan('staban-tuek', 0));
  expect([outcome(game)?.winner, game.view('emperor').seat?.traitors]).toEqual(['guild', ['staban-tuek']]);
});

test('BAT-10 a called card stays with its holder and works again', () => {
  const both = { 'red-chasm:7': 2, 'carthag:11': 2 };
  const game = duel({
    forces: { emperor: both, guild: both },
    traitors: { emperor: ['staban-tuek'] },
    hands: { guild: ['tleilaxu-ghola'] },
  });
  const betray = () => seal(game, plan('caid', 0), plan('staban-tuek', 2)).answer('emperor').pass('guild');
  game.answer('emperor', { territory: 'carthag' });
  betray();
  game.play('guild', 'tleilaxu-ghola', { revive: 'staban-tuek' });
  betray();
  expect([losses(game), game.spice('emperor')]).toEqual([[0, 4, 0], 20]);
});

test('BAT-11 a call shows nothing until both sides have decided', () => {
  const game = seal(duel({ traitors: { emperor: ['staban-tuek'] } }), plan('caid', 0), plan('staban-tuek', 0));
  const seen = () => [game.view('guild'), game.view(), game.story('guild')];
  const before = seen();
  game.answer('emperor');
  expect(seen()).toEqual(before);
  expect(game.pass('guild').view().lastBattle?.aggressor.callsTraitor).toBe(true);
});

test('BAT-12 a sole caller wins and loses nothing, even against a Lasgun and a Shield', () => {
  const game = duel({
    traitors: { guild: ['hasimir-fenring'] },
    hands: { emperor: ['lasgun', 'snooper', 'kulon'], guild: ['shield'] },
    boardSpice: { 'red-chasm:7': 8 },
  });
  seal(
    game,
    plan('hasimir-fenring', 7, { weapon: 'lasgun', defense: 'snooper' }),
    plan('guild-rep', 5, { defense: 'shield' }),
  );
  game.answer('guild').pass('emperor').answer('guild');
  expect(outcome(game)).toEqual({ winner: 'guild', explosion: false, bounty: 6 });
  expect([losses(game), game.spice('guild'), game.view().spice]).toEqual([[7, 0, 0], 16, { 'red-chasm:7': 8 }]);
  expect([game.isAlive('hasimir-fenring'), game.isAlive('guild-rep')]).toEqual([false, true]);
  expect([game.hand('emperor'), game.hand('guild')]).toEqual([['kulon'], ['shield']]);
});

test.each([
  [[], ['cheap-hero']],
  [['cheap-hero'], []],
])('BAT-13 a sole caller that discards %j of its Cheap Hero holds %j', (cards, hand) => {
  const game = duel({ traitors: { emperor: ['staban-tuek'] }, hands: { emperor: ['cheap-hero'] } });
  seal(game, plan('cheap-hero', 0), plan('staban-tuek', 0));
  expect(game.waitingOn).toEqual(['emperor']);
  expect(game.answer('emperor').answer('emperor', { cards }).hand('emperor')).toEqual(hand);
});

test("BAT-13 a sole caller's leader may fight elsewhere", () => {
  const both = { 'arrakeen:10': 1, 'carthag:11': 1 };
  const game = duel({ forces: { emperor: both, guild: both }, traitors: { emperor: ['staban-tuek'] } });
  seal(game.answer('emperor', { territory: 'carthag' }), plan('caid', 0), plan('staban-tuek', 0));
  expect(game.answer('emperor').pass('guild').options('emperor', 'leader')).toContain('caid');
});

test('BAT-14 two calls destroy both sides, and leave bystanders and spice alone', () => {
  const game = duel({
    forces: { emperor: { 'red-chasm:7': 7 }, guild: { 'red-chasm:7': 6 }, fremen: { 'red-chasm:7': 1 } },
    traitors: { emperor: ['staban-tuek'], guild: ['caid'] },
    hands: { emperor: ['lasgun'], guild: ['shield'] },
    boardSpice: { 'red-chasm:7': 8 },
  }).answer('emperor', { opponent: 'guild' });
  seal(game, plan('caid', 0, { weapon: 'lasgun' }), plan('staban-tuek', 0, { defense: 'shield' })).ready();
  expect(outcome(game)).toEqual({ winner: null, explosion: false, bounty: 0 });
  expect([losses(game), game.view().spice]).toEqual([[7, 6, 0], { 'red-chasm:7': 8 }]);
  expect([game.isAlive('caid'), game.isAlive('staban-tuek')]).toEqual([false, false]);
  expect([game.hand('emperor'), game.hand('guild'), game.spice('emperor'), game.spice('guild')]).toEqual([
    [],
    [],
    10,
    10,
  ]);
});
