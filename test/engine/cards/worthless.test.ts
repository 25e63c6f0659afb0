import { expect, test } from 'vitest';
import { plan } from '../scenario.ts';
import { duel, fight } from './tables.ts';

test('TRE-5 two Worthless cards fill both slots and do nothing; the loser is rid of its own', () => {
  const game = fight({ weapon: 'baliset', defense: 'kulon' }, { weapon: 'la-la-la', defense: 'jubba-cloak' });
  expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([true, true]);
  game.answer('emperor', { cards: ['kulon'] });
  expect([game.hand('emperor'), game.hand('guild')]).toEqual([['baliset'], []]);
});

test('TRE-5 a Worthless card is no defense', () => {
  expect(fight({ weapon: 'stunner' }, { defense: 'trip-to-gamont' }).isAlive('master-bewt')).toBe(false);
});

test('TRE-5 one Worthless card neither fills both slots nor leads', () => {
  const game = duel({ emperor: ['kulon'] });
  game.refused('emperor', plan('caid', 0, { weapon: 'kulon', defense: 'kulon' }));
  game.refused('emperor', plan('kulon', 0));
  expect(game.hand('emperor')).toEqual(['kulon']);
});
