import { describe, expect, test } from 'vitest';
import { startingDeck } from '../../../../engine/core/treachery.ts';
import { KWISATZ_HADERACH, kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../../engine/games.ts';
import type { CardId } from '../../../../shared/cards.ts';
import { duel, outcome, seal } from '../../phases/duel.ts';
import { newGame, type Position, plan } from '../../scenario.ts';

type Cards = Record<string, CardId>;
const TOOTH = 'poison-tooth';
const STRIKE = 'artillery-strike';
const table = (more: Partial<Position>) => duel({ modules: ['ix-cards'], ...more });
const revealed = (emperor: Cards, guild: Cards, more: Partial<Position> = {}) =>
  seal(
    table({ hands: { emperor: Object.values(emperor), guild: Object.values(guild) }, ...more }),
    plan('caid', 4, emperor),
    plan('master-bewt', 0, guild),
  );

test('IXC-1 the deck has 47 cards', () => {
  expect(startingDeck(gameOf(newGame({ factions: ['guild', 'emperor'], modules: ['ix-cards'] }).state))).toHaveLength(
    47,
  );
});

describe.each(['basic', 'advanced'] as const)('%s', (rules) => {
  test.each<[CardId, string]>([
    ['hunter-seeker', 'KSKSSK'],
    ['weirding-way', 'KSKS-K'],
    ['basilia-weapon', 'KKSSKS'],
    ['chemistry', 'KKSSK-'],
    ['poison-blade', 'KKKSKK'],
    ['lasgun', 'KXKXKK'],
    [TOOTH, 'KKKKKS'],
    [STRIKE, 'KSKSKK'],
  ])('IXC-2 IXC-3 IXC-4 %s against each defense', (weapon, row) => {
    const defenses = [null, 'shield', 'snooper', 'shield-snooper', 'weirding-way', 'chemistry'] as const;
    const results = defenses.map((defense) => {
      if (defense === weapon) return '-';
      const mine: Cards = weapon === 'chemistry' ? { weapon, defense: 'snooper' } : { weapon };
      const theirs: Cards = defense ? { weapon: 'chaumas', defense } : {};
      const game = table({ rules, hands: { emperor: Object.values(mine), guild: Object.values(theirs) } });
      seal(game, plan('caid', 0, mine), plan('master-bewt', 0, theirs));
      if (weapon === TOOTH) game.answer('emperor');
      if (outcome(game.pass())?.explosion) return 'X';
      return game.isAlive('master-bewt') ? 'S' : 'K';
    });
    expect(results.join('')).toBe(row);
  });
});

test('IXC-4 IXC-5 a card changes role only beside a true partner', () => {
  const game = table({ hands: { emperor: ['chemistry', 'weirding-way', 'kull-wahad'] } });
  for (const defense of ['none', 'kull-wahad', 'weirding-way'])
    expect(game.refused('emperor', plan('caid', 0, { weapon: 'chemistry', defense })).rule).toBe('IXC-5');
  for (const weapon of ['none', 'kull-wahad'])
    game.refused('emperor', plan('caid', 0, { weapon, defense: 'weirding-way' }));
});

test('IXC-6 a used Tooth kills both, pays the winner and is lost; an unused one may be kept', () => {
  const used = revealed({ weapon: TOOTH }, {}).answer('emperor').pass();
  expect([used.isAlive('caid'), used.spice('emperor'), used.hand('emperor')]).toEqual([false, 16, []]);
  const kept = revealed({ weapon: TOOTH }, {}).pass('emperor').pass().answer('emperor', { cards: [] });
  expect([kept.isAlive('master-bewt'), kept.spice('emperor'), kept.hand('emperor')]).toEqual([true, 10, [TOOTH]]);
});

test('IXC-7 IXC-EX1 shielded leaders live and add nothing, and the winner loses the Strike', () => {
  const game = table({ hands: { emperor: [STRIKE, 'shield'], guild: ['shield'] } });
  seal(
    game,
    plan('bashar', 4, { weapon: STRIKE, defense: 'shield' }),
    plan('staban-tuek', 3, { defense: 'shield' }),
  ).pass();
  expect(game.story().join()).toContain('4 to 3');
  expect([game.isAlive('bashar'), game.isAlive('staban-tuek'), game.hand('emperor')]).toEqual([true, true, ['shield']]);
});

test('IXC-7 IXC-8 the opposing weapon still kills, and nobody is paid', () => {
  const game = revealed({ weapon: STRIKE, defense: 'shield' }, { weapon: 'chaumas' }).pass();
  expect([game.isAlive('caid'), game.isAlive('master-bewt'), game.spice('emperor')]).toEqual([false, false, 10]);
});

test.each([TOOTH, STRIKE] as const)('IXC-9 a traitor caller may keep %s', (weapon) => {
  const game = revealed({ weapon }, {}, { traitors: { emperor: ['master-bewt'] } });
  if (weapon === TOOTH) game.answer('emperor');
  game.answer('emperor').pass().answer('emperor', { cards: [] });
  expect([game.isAlive('caid'), game.hand('emperor')]).toEqual([true, [weapon]]);
});

test.each<[string, string, Cards, Cards]>([
  ['not-play', 'poison-weapon', { weapon: 'poison-blade' }, { weapon: STRIKE }],
  ['not-play', 'projectile-weapon', { weapon: 'poison-blade' }, { weapon: STRIKE }],
  ['not-play', 'poison-weapon', { weapon: TOOTH }, { defense: 'chemistry' }],
  ['not-play', 'poison-defense', { defense: 'shield-snooper' }, { weapon: 'chemistry', defense: 'shield' }],
  ['not-play', 'projectile-defense', { weapon: 'chaumas', defense: 'weirding-way' }, { weapon: 'weirding-way' }],
  ['play', STRIKE, {}, { weapon: STRIKE }],
  ['play', 'projectile-weapon', { weapon: 'chaumas', defense: 'weirding-way' }, { weapon: 'weirding-way' }],
  ['play', 'projectile-defense', { weapon: 'lasgun', defense: 'chaumas' }, { weapon: 'weirding-way' }],
])('IXC-10 IXC-11 the Voice: %s %s', (order, what, barred, allowed) => {
  const game = table({
    factions: ['bene-gesserit', 'emperor'],
    forces: { 'bene-gesserit': { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 4 } },
    hands: { emperor: [...new Set([...Object.values(barred), ...Object.values(allowed)])] },
  }).answer('bene-gesserit', { order, what });
  game.refused('emperor', plan('caid', 0, barred));
  expect(game.answer('emperor', plan('caid', 0, allowed)).waitingOn).toEqual(['bene-gesserit']);
});

test('IXC-15 the Cheap Hero Traitor wins, pays nothing and is kept', () => {
  const game = table({ hands: { guild: ['cheap-hero'] }, traitors: { emperor: ['cheap-hero'] } });
  seal(game, plan('caid', 0), plan('cheap-hero', 6)).answer('emperor');
  if (game.waitingFor === 'battle.traitor') game.pass();
  expect(outcome(game)).toMatchObject({ winner: 'emperor', bounty: 0 });
  expect(game.view('emperor').seat?.traitors).toEqual(['cheap-hero']);
});

test('IXC-8 the Kwisatz Haderach adds nothing under a Strike', () => {
  const game = table({
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    forces: { atreides: { 'red-chasm:7': 4 }, guild: { 'red-chasm:7': 4 } },
    hands: { atreides: [STRIKE, 'shield'] },
    arrange: (arranged) => Object.assign(kwisatz(arranged), { losses: 7 }),
  }).pass('atreides');
  const cards = { weapon: STRIKE, defense: 'shield', [KWISATZ_HADERACH]: '1' };
  seal(game, plan('gurney-halleck', 0, cards), plan('master-bewt', 1, { support: 1 })).pass();
  expect(game.story().join()).toContain('1 to 0');
});
