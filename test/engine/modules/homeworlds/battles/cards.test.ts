import { expect, test } from 'vitest';
import { fight, outcome } from '../../../phases/duel.ts';
import { plan } from '../../../scenario.ts';
import { blast, invasion, totals } from './invasion.ts';

const HARASS = { defense: 'harass-and-withdraw' };
const REINFORCE = { defense: 'reinforcements' };

test.each(['kaitain', 'salusa-secundus'])('HAW-3 HOM-26 the Emperor cannot withdraw from %s', (place) => {
  const game = invasion({
    rules: 'advanced',
    forces: { guild: { [place]: 2 } },
    hands: { emperor: ['harass-and-withdraw'] },
  });
  expect(game.refused('emperor', plan('caid', 0, HARASS)).rule).toBe('HAW-3');
});

test('HAW-14 HOM-26 visitors withdraw to their own worlds, and fight whoever is there', () => {
  const game = invasion({
    rules: 'advanced',
    forces: { emperor: { junction: { ordinary: 2, sardaukar: 5 } }, fremen: { 'salusa-secundus': 1 } },
    hands: { emperor: ['harass-and-withdraw'] },
  });
  fight(game, plan('caid', 0, HARASS), plan('staban-tuek', 0));
  expect([game.forces('emperor', 'kaitain'), game.forces('emperor', 'salusa-secundus')]).toEqual([15, 5]);
  expect(game.view().battle.territory).toBe('salusa-secundus');
});

test('REI-22 at home the dial must leave 3 to pay with, and the value stays', () => {
  const game = invasion({ hands: { emperor: ['reinforcements'] } });
  expect(game.options('emperor', 'dial', { leader: 'caid', ...REINFORCE })).toEqual([0, 1, 2, 3, 4, 5]);
  expect(game.refused('emperor', plan('caid', 6, REINFORCE)).rule).toBe('REI-22');
  fight(game, plan('caid', 4, REINFORCE), plan('guild-rep', 0));
  expect(totals(game)).toEqual([11, 1]);
  expect(game.forces('emperor', 'kaitain')).toBe(1);
});

test('REI-22 starred forces pay as far as the dial needs the ordinary ones', () => {
  const game = invasion({
    rules: 'advanced',
    factions: ['fremen', 'guild'],
    forces: { fremen: { tanks: 14 }, guild: { 'southern-hemisphere': 1 } },
    hands: { fremen: ['reinforcements'] },
  });
  fight(game, plan('stilgar', 1, REINFORCE), plan('guild-rep', 0));
  expect(game.troops('fremen', 'reserves')).toEqual({ fedaykin: 2 });
});

test('REI-22 a visiting Emperor pays each type from Kaitain first', () => {
  const game = invasion({
    rules: 'advanced',
    forces: { emperor: { junction: 1, tanks: 13, kaitain: { sardaukar: 1 }, 'salusa-secundus': 1 } },
    hands: { emperor: ['reinforcements'] },
  });
  fight(game, plan('caid', 0, REINFORCE), plan('guild-rep', 0));
  expect([game.forces('emperor', 'kaitain'), game.troops('emperor', 'salusa-secundus')]).toEqual([0, { sardaukar: 3 }]);
});

test('HOM-24 REI-16 a native pays for Reinforcements besides its losses to an explosion', () => {
  const game = invasion({ hands: { emperor: ['reinforcements'], guild: ['lasgun', 'shield'] } });
  fight(game, plan('caid', 5, REINFORCE), blast('guild-rep', 0));
  expect(game.forces('emperor', 'kaitain')).toBe(3);
});

test('RCC-20 HOM-20 under a Stone Burner only undialed forces count, not the battle value', () => {
  const game = invasion({ factions: ['emperor', 'guild', 'richese'], hands: { guild: ['stone-burner'] } });
  fight(game, plan('caid', 3), plan('guild-rep', 0, { weapon: 'stone-burner' }));
  game.answer('guild', { effect: 'spare' }).pass();
  expect([totals(game), outcome(game).winner]).toEqual([[5, 6], 'guild']);
});
