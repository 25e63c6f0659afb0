import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { scenario } from '../../../scenario.ts';

const against = (foe: FactionId) =>
  scenario({
    factions: ['bene-gesserit', 'emperor', 'guild', 'fremen'],
    modules: ['homeworlds'],
    phase: 'battle',
    allies: [['emperor', 'guild']],
    occupiers: { 'wallach-ix': 'emperor' },
    forces: { 'bene-gesserit': { 'red-chasm:7': 2 }, [foe]: { 'red-chasm:7': 2 } },
    hands: { [foe]: ['stunner'] },
  });

test.each(['emperor', 'guild'] as const)('HOM-50 the Voice cannot be used on the Occupier or its ally (%s)', (foe) => {
  const game = against(foe);
  expect(game.waitingFor).toBe('battle.plan');
  expect(game.log.filter(({ rule }) => rule === 'HOM-50').map(({ facts }) => facts.faction)).toEqual([foe]);
});

test('HOM-50 the Voice still works on others', () => {
  expect(against('fremen').waitingFor).toBe('voice.command');
});
