import { expect, test } from 'vitest';
import type { CardId } from '../../../../../shared/cards.ts';
import { passUntil } from '../../../play-on.ts';
import { type Position, plan } from '../../../scenario.ts';
import { passAuctions, withWorlds } from './tables.ts';

function ecazAfterDiscard(cards: CardId[], more: Partial<Position> = {}): number {
  const table = withWorlds({
    factions: ['emperor', 'ecaz', 'richese'],
    modules: ['ix-cards'],
    phase: 'bidding',
    hands: { emperor: cards },
    ...more,
  });
  table.answer('richese', { when: 'last' });
  passAuctions(table).answer('richese', { card: 'distrans', method: 'once-around', direction: 'clockwise' });
  return passAuctions(table).answer('richese', { fate: 'remove' }).answer('emperor', { cards }).spice('ecaz');
}

test('HOM-67 a high Ecaz gains 3 spice for each poison weapon discarded, and a low one nothing', () => {
  expect(ecazAfterDiscard(['chaumas', 'gom-jabbar', 'crysknife'])).toBe(16);
  expect(ecazAfterDiscard(['chaumas'], { forces: { ecaz: { tanks: 14 } } })).toBe(10);
});

test('HOM-70 from the hand, Poison Blade and Poison Tooth pay, but not Chemistry, Mirror Weapon or Residual Poison', () => {
  expect(ecazAfterDiscard(['poison-blade', 'poison-tooth'])).toBe(16);
  expect(ecazAfterDiscard(['chemistry', 'mirror-weapon', 'residual-poison'])).toBe(10);
});

test.each<[Record<string, CardId>, CardId, number]>([
  [{ weapon: 'chemistry', defense: 'shield' }, 'crysknife', 13],
  [{ defense: 'chemistry' }, 'crysknife', 10],
  [{ weapon: 'mirror-weapon' }, 'chaumas', 13],
  [{ weapon: 'mirror-weapon' }, 'crysknife', 10],
])('HOM-70 a loser that played %j against %s leaves Ecaz with %i spice', (played, weapon, spice) => {
  const table = withWorlds({
    factions: ['guild', 'emperor', 'ecaz', 'richese'],
    modules: ['ix-cards'],
    phase: 'battle',
    forces: { guild: { 'arrakeen:10': 1 }, emperor: { 'arrakeen:10': 9 } },
    hands: { guild: Object.values(played), emperor: [weapon] },
  });
  table.answer('guild', plan('guild-rep', 0, played)).answer('emperor', plan('bashar', 8, { weapon }));
  passUntil(table, 'battle.discard');
  expect([table.hand('guild'), table.spice('ecaz')]).toEqual([[], spice]);
});
