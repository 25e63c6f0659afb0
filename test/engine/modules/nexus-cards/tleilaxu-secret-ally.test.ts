import { expect, test } from 'vitest';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { expectHidden } from './holders.ts';

const PLAY = 'nexus.cheap-revival';

function revival(more: Partial<Position> = {}): Table {
  return scenario({
    factions: ['emperor', 'ixians', 'guild'],
    modules: ['nexus-cards'],
    phase: 'revival',
    nexusCards: { emperor: 'tleilaxu' },
    forces: { emperor: { tanks: 10 } },
    dead: ['bashar'],
    ...more,
  });
}

test('NEX-EX4 NEX-43 Ixians with 6 spice revive a leader, 2 Cyborgs and 3 Suboids, and keep 1', () => {
  const game = revival({
    nexusCards: { ixians: 'tleilaxu' },
    spice: { ixians: 6 },
    forces: { ixians: { tanks: { cyborg: 2, suboid: 5 } } },
    dead: ['tessia-vernius'],
  });
  const answer = { leader: 'tessia-vernius', forces: from('tanks', { cyborg: 2, suboid: 3 }) };
  expectHidden(game, 'ixians', answer, PLAY);
  game.play('ixians', PLAY, answer);
  expect([game.isAlive('tessia-vernius'), game.troops('ixians', 'tanks'), game.spice('ixians')]).toEqual([
    true,
    { suboid: 2 },
    1,
  ]);
});

test('NEX-43 at most 5 forces, as far as spice goes, and one Sardaukar a turn', () => {
  revival().refused('emperor', { leader: 'none', forces: from('tanks', 6) }, PLAY);
  revival({ spice: { emperor: 2 } }).refused('emperor', { leader: 'none', forces: from('tanks', 3) }, PLAY);
  const game = revival({ rules: 'advanced', forces: { emperor: { tanks: { sardaukar: 3, ordinary: 2 } } } });
  game.refused('emperor', { leader: 'none', forces: from('tanks', { sardaukar: 2 }) }, PLAY);
  game.play('emperor', PLAY, { leader: 'none', forces: from('tanks', { sardaukar: 1 }) });
  game.refused('emperor', { forces: from('tanks', { sardaukar: 1 }) });
});

test('NEX-44 it is on top of ordinary revival', () => {
  const game = revival().play('emperor', PLAY, { leader: 'bashar', forces: from('tanks', 5) });
  game.answer('emperor', { forces: from('tanks', 3) });
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([2, 1]);
});

test('NEX-44 either part may be left out, but not both', () => {
  const game = revival({ spice: { emperor: 0 } }).play('emperor', PLAY, { leader: 'bashar' });
  expect([game.isAlive('bashar'), game.forces('emperor', 'tanks')]).toEqual([true, 10]);
  revival().refused('emperor', { leader: 'none', forces: {} }, PLAY);
  expect(revival({ spice: { emperor: 0 }, dead: [] }).offers('emperor')).not.toContain(PLAY);
});
