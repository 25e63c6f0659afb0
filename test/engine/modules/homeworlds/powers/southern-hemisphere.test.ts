import { expect, test } from 'vitest';
import { layAmbassadors } from '../../../factions/ecaz/ambassadors/embassy.ts';
import { layTerror } from '../../../factions/moritani/terror.ts';
import { playTo } from '../../../play-on.ts';
import { from, type Position } from '../../../scenario.ts';
import { uses, withWorlds } from './worlds.ts';

const F = 'fremen';
const MUSTER = 'southern-hemisphere.muster';
const TABR = 'sietch-tabr:14';
const BOTH = { forces: from('tanks', { fedaykin: 2, ordinary: 1 }) };
const GHOLA = { revive: 'forces', forces: from('tanks', { fedaykin: 1 }) };

const table = (more: Partial<Position> = {}) =>
  withWorlds({
    factions: [F, 'guild'],
    phase: 'revival',
    forces: { fremen: { tanks: { fedaykin: 3, ordinary: 1 }, [TABR]: 2, 'red-chasm:7': 1 } },
    storm: 7,
    ...more,
  });

test('HOM-36 HOM-58 all the starred forces just revived go to one territory with Fremen, out of storm', () => {
  const game = table().answer(F, BOTH);
  expect(game.options(F, 'to')).toEqual([TABR]);
  game.answer(F, { to: TABR });
  expect([game.troops(F, TABR), uses(game, 'HOM-36'), game.spice(F)]).toEqual([{ ordinary: 2, fedaykin: 2 }, 1, 10]);
  expect(table().answer(F, BOTH).pass(F).troops(F, 'reserves')).toEqual({ ordinary: 14, fedaykin: 2 });
});

test('HOM-58 the population is checked after the revived forces are added', () => {
  const empty = () => table({ forces: { fremen: { tanks: { fedaykin: 3, ordinary: 1 }, [TABR]: 16 } } });
  expect(empty().answer(F, BOTH).waitingFor).toBe(MUSTER);
  expect(empty().answer(F, { forces: from('tanks', { fedaykin: 2 }) }).waitingFor).toBe('revival.ready');
});

const watched = (more: Partial<Position> = {}) =>
  table({
    factions: [F, 'ecaz', 'moritani', 'bene-gesserit'],
    arrange(game) {
      layAmbassadors(game, { placed: { 'sietch-tabr': 'emperor' }, supply: [] });
      layTerror(game, { 'sietch-tabr': 'robbery' });
    },
    ...more,
  });

test('HOM-58 MOR-32 an Ambassador answers the arrival, but no Terror token or spiritual advisor does', () => {
  const game = watched().answer(F, BOTH).answer(F, { to: TABR });
  expect([game.waitingFor, game.waitingOn]).toEqual(['ecaz.ambassador', ['ecaz']]);
  expect(game.pass().waitingFor).toBe('revival.ready');
});

test('HOM-36 a Fedaykin that Ghola revives in another phase goes at once, and is answered as that phase ends', () => {
  const game = watched({ phase: 'bidding', rules: 'advanced', hands: { fremen: ['tleilaxu-ghola'] } });
  game.play(F, 'tleilaxu-ghola', GHOLA).answer(F, { to: TABR });
  expect([game.forces(F, TABR), game.waitingFor]).toEqual([3, 'auction.bid']);
  expect(playTo(game, 'ecaz.ambassador').pass().waitingFor).toBe('test.halt');
});
