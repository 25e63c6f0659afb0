import { expect, test } from 'vitest';
import { from, scenario } from '../../scenario.ts';

test('RCC-27 KAR-11 it pays for a special power', () => {
  const game = scenario({
    factions: ['emperor', 'richese'],
    rules: 'advanced',
    phase: 'revival',
    hands: { emperor: ['richese-karama'] },
    forces: { emperor: { tanks: 5 } },
  });
  game.play('emperor', 'emperor.special', { forces: from('tanks', 3) });
  expect([game.forces('emperor', 'tanks'), game.hand('emperor')]).toEqual([2, []]);
});

test('CHO-10 RCC-27 it makes a pair with another Karama', () => {
  const game = scenario({
    factions: ['choam', 'richese'],
    phase: 'collection',
    windows: true,
    hands: { choam: ['karama', 'richese-karama'] },
  });
  game.react('choam', { cards: ['richese-karama'] });
  expect([game.spice('choam'), game.hand('choam')]).toEqual([13, ['karama']]);
});

test('TRE-18 RCC-27 Truthtrance can name a Richese card, and counts that Karama as a Karama', () => {
  const game = scenario({
    factions: ['guild', 'richese'],
    phase: 'shipment',
    hands: { guild: ['truthtrance'], richese: ['richese-karama'] },
  });
  game.play('guild', 'truthtrance');
  expect(game.options('guild', 'value1', { target: 'richese', subject1: 'hand' })).toContain('stone-burner');
  game.answer('guild', { target: 'richese', subject1: 'hand', value1: 'karama', count1: 1 });
  expect(game.story().join('\n')).toMatch(/answer.*yes/i);
});
