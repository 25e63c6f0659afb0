import { expect, test } from 'vitest';
import type { CardId } from '../../../shared/cards.ts';
import { leadersOf } from '../../../shared/leaders.ts';
import { from, plan } from '../scenario.ts';
import { duel, fight, losses, outcome } from './duel.ts';

test('BAT-6 each slot takes one fitting card from the hand, or none', () => {
  const game = duel({ hands: { emperor: ['stunner', 'shield', 'baliset', 'hajr'] } });
  expect(game.options('emperor', 'weapon')).toEqual(['none', 'stunner', 'baliset']);
  expect(game.options('emperor', 'defense')).toEqual(['none', 'shield', 'baliset']);
  for (const weapon of ['shield', 'hajr', 'chaumas']) game.refused('emperor', plan('caid', 0, { weapon }));
  game.refused('emperor', plan('caid', 0, { defense: 'stunner' }));
  expect(game.refused('emperor', plan('caid', 0, { weapon: 'baliset', defense: 'baliset' })).rule).toBe('BAT-6');
});

test('BAT-6 a sealed plan cannot change', () => {
  const game = duel();
  const decision = game.decisionOf('emperor');
  game.answer('emperor', plan('caid', 2)).refused('emperor', plan('caid', 3), decision);
  expect(game.view('emperor').seat?.plan).toMatchObject({ leader: 'caid', dial: 2 });
});

test("BAT-7 the dial is a whole number from 0 to the side's forces there, with no spice behind it", () => {
  const game = duel({ spice: { emperor: 0 } });
  expect(game.options('emperor', 'dial')).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  for (const dial of [-1, 0.5, 8]) game.refused('emperor', plan('caid', dial));
  game.refused('guild', plan('guild-rep', 1, { support: 1 }));
});

test('BAT-8 a side must play a living leader of its own or a Cheap Hero, whichever it likes', () => {
  const game = duel({ dead: ['caid', 'burseg', 'bashar'], hands: { emperor: ['cheap-hero'] } });
  expect(game.options('emperor', 'leader')).toEqual(['hasimir-fenring', 'captain-aramsham', 'cheap-hero']);
  expect(game.refused('emperor', plan('none', 0)).rule).toBe('BAT-8');
  for (const leader of ['caid', 'stilgar']) game.refused('emperor', plan(leader, 0));
  game.refused('guild', plan('cheap-hero', 0));
});

test('BAT-8 a Cheap Hero must be played when no leader is left', () => {
  const game = duel({ dead: leadersOf('emperor'), hands: { emperor: ['cheap-hero'] } });
  expect(game.options('emperor', 'leader')).toEqual(['cheap-hero']);
  expect(game.log.filter(({ rule }) => rule === 'BAT-8')).toEqual([]);
});

test('BAT-5 BAT-8 a side with neither says so, plays no cards, and still dials', () => {
  const game = duel({ dead: leadersOf('emperor'), hands: { emperor: ['stunner', 'shield'] } });
  expect(game.log.filter(({ rule }) => rule === 'BAT-8')).toMatchObject([
    { audience: null, facts: { faction: 'emperor' } },
  ]);
  expect(game.refused('emperor', plan('none', 3, { weapon: 'stunner' })).rule).toBe('BAT-8');
  expect(game.refused('emperor', plan('none', 3, { defense: 'shield' })).rule).toBe('BAT-8');
  fight(game, plan('none', 3), plan('guild-rep', 1));
  expect([outcome(game)?.winner, losses(game)]).toEqual(['emperor', [3, 6, 0]]);
});

test("BAT-15 a Lasgun and the opponent's Shield destroy every force and all spice in the territory", () => {
  const game = duel({
    storm: 6,
    forces: {
      emperor: { 'the-minor-erg:8': 4 },
      guild: { 'the-minor-erg:7': 3 },
      fremen: { 'the-minor-erg:5': 2, 'pasty-mesa:8': 1 },
    },
    boardSpice: { 'the-minor-erg:8': 8, 'red-chasm:7': 8 },
    hands: { emperor: ['lasgun', 'snooper', 'hajr'], guild: ['shield'] },
  });
  fight(game, plan('caid', 0, { weapon: 'lasgun', defense: 'snooper' }), plan('guild-rep', 0, { defense: 'shield' }));
  expect(outcome(game)).toEqual({ winner: null, explosion: true, bounty: 0 });
  expect([losses(game), game.view().spice]).toEqual([[4, 3, 2], { 'red-chasm:7': 8 }]);
  expect([game.isAlive('caid'), game.isAlive('guild-rep')]).toEqual([false, false]);
  expect([game.hand('emperor'), game.hand('guild'), game.spice('emperor'), game.spice('guild')]).toEqual([
    ['hajr'],
    [],
    10,
    10,
  ]);
});

test.each<[CardId, CardId, boolean]>([
  ['stunner', 'shield', true],
  ['stunner', 'snooper', false],
  ['chaumas', 'snooper', true],
  ['chaumas', 'shield', false],
  ['chaumas', 'kulon', false],
  ['lasgun', 'snooper', false],
  ['baliset', 'kulon', true],
])('BAT-16 %s against %s: the leader lives is %s', (weapon, defense, lives) => {
  const game = duel({ hands: { emperor: [weapon], guild: [defense] } });
  fight(game, plan('caid', 0, { weapon }), plan('staban-tuek', 0, { defense }));
  expect([game.isAlive('caid'), game.isAlive('staban-tuek')]).toEqual([true, lives]);
  expect(outcome(game)?.winner).toBe(lives ? 'guild' : 'emperor');
});

test.each([
  [3, 'emperor'],
  [2, 'emperor'],
  [1, 'guild'],
])('BAT-17 strength 3 and a dial of %i against a total of 5: %s wins', (dial, winner) => {
  const game = fight(duel(), plan('caid', dial), plan('master-bewt', 2));
  expect(game.view().lastBattle).toMatchObject({
    aggressor: { total: dial + 3 },
    defender: { total: 5 },
    outcome: { winner, bounty: 0 },
  });
});

test('BAT-18 BAT-19 the winner is paid for its own dead leader; the loser keeps its leader and unplayed cards', () => {
  const game = duel({ hands: { guild: ['stunner', 'snooper', 'kulon'] } });
  fight(game, plan('hasimir-fenring', 3), plan('guild-rep', 1, { weapon: 'stunner', defense: 'snooper' }));
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([16, 10]);
  expect([game.isAlive('hasimir-fenring'), game.isAlive('guild-rep')]).toEqual([false, true]);
  expect([losses(game), game.hand('guild')]).toEqual([[3, 6, 0], ['kulon']]);
});

test('BAT-20 the winner chooses the spaces from which it loses exactly its dial', () => {
  const game = duel({ forces: { emperor: { 'pasty-mesa:5': 3, 'pasty-mesa:8': 3 }, guild: { 'pasty-mesa:6': 1 } } });
  fight(game, plan('caid', 2), plan('guild-rep', 0));
  for (const count of [1, 3]) game.refused('emperor', { ordinary: from('pasty-mesa:8', count) });
  game.answer('emperor', { ordinary: from('pasty-mesa:8', 2) });
  expect([game.forces('emperor', 'pasty-mesa:5'), game.forces('emperor', 'pasty-mesa:8')]).toEqual([3, 1]);
});

test('BAT-20 a side wins even if it dials every force', () => {
  const game = fight(duel(), plan('caid', 7), plan('guild-rep', 6));
  expect([outcome(game)?.winner, losses(game)]).toEqual(['emperor', [7, 6, 0]]);
});

test('BAT-20 the winner keeps or discards each card it played, but never keeps a Cheap Hero', () => {
  const game = duel({ hands: { emperor: ['cheap-hero', 'baliset', 'shield', 'kulon'] } });
  fight(game, plan('cheap-hero', 2, { weapon: 'baliset', defense: 'shield' }), plan('guild-rep', 0));
  expect(game.options('emperor', 'cards')).toEqual(['baliset', 'shield']);
  game.refused('emperor', { cards: ['kulon'] });
  expect(game.answer('emperor', { cards: ['baliset'] }).hand('emperor')).toEqual(['kulon', 'shield']);
});

test('BAT-EX1 both leaders die and the aggressor wins the tie', () => {
  const game = duel({ hands: { emperor: ['chaumas'], guild: ['stunner', 'shield'] } });
  fight(
    game,
    plan('captain-aramsham', 4, { weapon: 'chaumas' }),
    plan('master-bewt', 4, { weapon: 'stunner', defense: 'shield' }),
  );
  game.answer('emperor');
  expect([game.isAlive('captain-aramsham'), game.isAlive('master-bewt')]).toEqual([false, false]);
  expect([game.forces('emperor', 'red-chasm'), game.spice('emperor'), game.hand('emperor')]).toEqual([
    3,
    18,
    ['chaumas'],
  ]);
  expect([game.forces('guild', 'tanks'), game.hand('guild')]).toEqual([6, []]);
});
