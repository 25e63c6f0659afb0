import { expect, test } from 'vitest';
import { formAlliance } from '../../../../engine/core/alliances.ts';
import { WORLDS } from '../../../../shared/worlds.ts';
import { fight } from '../../phases/duel.ts';
import { type Position, plan } from '../../scenario.ts';
import { blast, invasion, totals, world } from './battles/invasion.ts';

const occupier = (position: Partial<Position>) => world(invasion({ phase: 'mentat', ...position }), 'kaitain').occupier;

test('HOM-3 population counts natives alone, and is checked again after losses', () => {
  const game = invasion({ forces: { emperor: { tanks: 15 }, guild: { kaitain: 6 } } });
  expect(world(game, 'kaitain')).toMatchObject({ population: 5, high: true });
  fight(game, plan('caid', 1), plan('guild-rep', 0));
  expect(world(game, 'kaitain')).toMatchObject({ population: 4, high: false });
});

test('HOM-4 each world has its threshold, battle values and income', () => {
  const rows = Object.values(WORLDS).map(
    ({ name, native, highFrom, value, income }) => `${name} ${native} ${highFrom} ${value.high} ${value.low} ${income}`,
  );
  expect(rows).toEqual([
    'Caladan atreides 6 2 2 2',
    'Giedi Prime harkonnen 7 2 2 2',
    'Southern Hemisphere fremen 3 2 2 2',
    'Kaitain emperor 5 2 3 2',
    'Salusa Secundus emperor 2 3 2 0',
    'Junction guild 5 2 2 2',
    'Wallach IX bene-gesserit 11 3 2 1',
    'Ix ixians 5 2 2 2',
    'Tleilax tleilaxu 9 2 2 2',
    'Tupile choam 11 2 2 2',
    'Richese richese 10 2 2 1',
    'Ecaz ecaz 7 2 2 2',
    'Grumman moritani 8 2 2 2',
  ]);
});

test('HOM-5 Salusa is high at exactly 2 Sardaukar, whatever else is there, and Richese at 10', () => {
  const at = (sardaukar: number, richese: number) => {
    const game = invasion({
      rules: 'advanced',
      factions: ['emperor', 'richese'],
      forces: {
        emperor: { 'salusa-secundus': 4, tanks: { sardaukar: 5 - sardaukar } },
        richese: { tanks: 20 - richese },
      },
    });
    return [world(game, 'salusa-secundus').high, world(game, 'planet-richese').high];
  };
  expect(at(2, 10)).toEqual([true, true]);
  expect(at(1, 9)).toEqual([false, false]);
});

test('HOM-27 a visitor occupies a world the moment it is alone there', () => {
  const game = invasion();
  expect(world(game, 'kaitain').occupier).toBeNull();
  fight(game, plan('bashar', 0), plan('staban-tuek', 1));
  expect(world(game, 'kaitain').occupier).toBe('guild');
  expect(game.story()).toContain('Spacing Guild occupies Kaitain.');
});

test('HOM-27 forces beside the native at the end of a turn occupy its world', () => {
  expect(occupier({})).toBe('guild');
});

test('HOM-27 HOM-24 an explosion that empties a world makes no Occupier, and unseats none', () => {
  for (const former of [null, 'guild'] as const) {
    const game = invasion({
      forces: { emperor: { tanks: 18 }, guild: { kaitain: 6 }, fremen: { kaitain: 1 } },
      hands: { emperor: ['lasgun', 'shield'] },
      occupiers: former ? { kaitain: former } : {},
    }).answer('emperor', { territory: 'kaitain', opponent: 'guild' });
    fight(game, blast('caid', 0), plan('guild-rep', 0));
    expect(world(game, 'kaitain')).toMatchObject({ population: 0, occupier: former });
    expect(game.log.filter(({ rule }) => ['HOM-27', 'HOM-28'].includes(rule))).toEqual([]);
  }
});

test('HOM-27 REI-22 a beaten visitor is no Occupier because Reinforcements took the last natives', () => {
  const game = invasion({
    forces: { emperor: { tanks: 17 }, guild: { kaitain: 6 } },
    hands: { emperor: ['reinforcements'] },
  });
  fight(game, plan('caid', 0, { defense: 'reinforcements' }), plan('guild-rep', 0));
  expect(world(game, 'kaitain')).toMatchObject({ population: 0, occupier: null });
});

test('HOM-28 a native that is alone again ends the occupation, after a win or an explosion', () => {
  for (const attack of [plan('caid', 0), blast('caid', 0)]) {
    const game = invasion({ occupiers: { kaitain: 'guild' }, hands: { emperor: ['lasgun', 'shield'] } });
    fight(game, attack, plan('guild-rep', 0));
    expect(world(game, 'kaitain').occupier).toBeNull();
  }
});

test('HOM-28 a winner that dialed all its forces is the Occupier until the turn ends', () => {
  const game = fight(invasion(), plan('bashar', 0), plan('staban-tuek', 6));
  expect([game.forces('guild', 'kaitain'), world(game, 'kaitain').occupier]).toEqual([0, 'guild']);
  expect(occupier({ forces: { emperor: { tanks: 20 } }, occupiers: { kaitain: 'guild' } })).toBeNull();
});

test("HOM-28 at a turn's end the Occupier stays, else the largest army takes over, then the earliest", () => {
  const forces = (fremen: number) => ({ guild: { kaitain: 2 }, fremen: { kaitain: fremen } });
  expect(occupier({ forces: forces(3), occupiers: { kaitain: 'guild' } })).toBe('guild');
  expect(occupier({ forces: forces(3) })).toBe('fremen');
  expect(occupier({ forces: forces(2) })).toBe('guild');
});

test('HOM-14 an Occupier with no forces there gives up the world on allying with its native', () => {
  const game = invasion({
    forces: { emperor: { tanks: 20 } },
    occupiers: { kaitain: 'guild' },
    arrange: (arranged) => formAlliance(arranged, 'guild', 'emperor', 'ALL-1'),
  });
  expect(world(game, 'kaitain').occupier).toBeNull();
});

test('HOM-29 the battle value of an occupied world follows its population', () => {
  const game = fight(invasion({ occupiers: { kaitain: 'guild' } }), plan('caid', 0), plan('guild-rep', 0));
  expect(totals(game)).toEqual([5, 1]);
});
