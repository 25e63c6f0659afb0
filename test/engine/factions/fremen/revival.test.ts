import { expect, test } from 'vitest';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const position: Position = {
  factions: ['fremen', 'guild', 'emperor'],
  phase: 'revival',
  forces: { fremen: { tanks: 5 }, guild: { tanks: 5 } },
  allies: [['fremen', 'guild']],
  hands: { emperor: ['karama'] },
};
const allySpice = (game: Table) => game.answer('guild', { forces: from('tanks', 3) }).spice('guild');

test('FRE-2 Fremen revive 3 free and buy none', () => {
  const game = scenario({ ...position, allies: [] });
  game.refused('fremen', { forces: from('tanks', 4) });
  expect([game.answer('fremen', { forces: from('tanks', 3) }).spice('fremen'), game.forces('fremen', 'tanks')]).toEqual(
    [10, 2],
  );
});

test('FRE-10 the ally revives 3 free if Fremen agree and no Karama stops it', () => {
  expect(allySpice(scenario(position).answer('fremen'))).toBe(10);
  expect(allySpice(scenario(position).pass('fremen'))).toBe(6);
  expect(
    allySpice(cancel(scenario({ ...position, windows: true }).answer('fremen'), 'emperor', 'fremen.ally-revival')),
  ).toBe(6);
});
