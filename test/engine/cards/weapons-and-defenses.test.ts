import { expect, test } from 'vitest';
import type { CardId } from '../../../shared/cards.ts';
import { plan } from '../scenario.ts';
import { duel, fight } from './tables.ts';

const PROJECTILES: CardId[] = ['crysknife', 'maula-pistol', 'slip-tip', 'stunner'];
const POISONS: CardId[] = ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'];

function survivals(weapon: CardId) {
  const defenses: Record<string, CardId>[] = [{}, { defense: 'shield' }, { defense: 'snooper' }];
  return defenses.map((cards) => fight({ weapon }, cards).isAlive('master-bewt'));
}

test.each(PROJECTILES)('TRE-3 only a Shield stops the %s', (weapon) => {
  expect(survivals(weapon)).toEqual([false, true, false]);
});

test.each(POISONS)('TRE-3 only a Snooper stops the %s', (weapon) => {
  expect(survivals(weapon)).toEqual([false, false, true]);
});

test('TRE-3 TRE-2 a card fits only its own slot, and a special card fits none', () => {
  const game = duel({ emperor: ['stunner', 'shield', 'karama', 'cheap-hero'] });
  expect(game.options('emperor', 'weapon').toSorted()).toEqual(['none', 'stunner']);
  expect(game.options('emperor', 'defense').toSorted()).toEqual(['none', 'shield']);
  game.refused('emperor', plan('caid', 0, { weapon: 'shield' }));
  game.refused('emperor', plan('caid', 0, { defense: 'stunner' }));
  game.refused('emperor', plan('caid', 0, { weapon: 'karama' }));
  game.refused('emperor', plan('caid', 0, { weapon: 'crysknife' }));
});

test('TRE-EX1 with a Shield on each side, only the poison kills', () => {
  const game = fight({ weapon: 'gom-jabbar', defense: 'shield' }, { weapon: 'crysknife', defense: 'shield' });
  expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([true, false]);
});
