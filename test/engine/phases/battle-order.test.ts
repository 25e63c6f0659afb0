import { expect, test } from 'vitest';
import { type Position, plan, type Table } from '../scenario.ts';
import { duel, fight, losses, seal } from './duel.ts';

function pairing(game: Table) {
  const { battle } = game.view();
  return battle && [battle.aggressor.faction, battle.defender.faction, battle.territory];
}

function facing(emperor: string, guild: string) {
  return { emperor: { [emperor]: 2 }, guild: { [guild]: 2 } };
}

const THREE_WAY = { emperor: { 'red-chasm:7': 3 }, guild: { 'red-chasm:7': 3 }, fremen: { 'red-chasm:7': 3 } };

test.each<[string, Partial<Position>]>([
  ['in the Polar Sink', { forces: facing('polar-sink', 'polar-sink') }],
  ['between allies', { forces: facing('red-chasm:7', 'red-chasm:7'), allies: [['emperor', 'guild']] }],
  ['across a border', { forces: facing('red-chasm:7', 'pasty-mesa:7') }],
  ['under the storm', { forces: facing('carthag:11', 'carthag:11'), storm: 11 }],
  ['with the first side in storm', { forces: facing('pasty-mesa:6', 'pasty-mesa:7'), storm: 6 }],
  ['with the second side in storm', { forces: facing('pasty-mesa:7', 'pasty-mesa:6'), storm: 6 }],
  ['with the storm between', { forces: facing('pasty-mesa:5', 'pasty-mesa:7'), storm: 6 }],
])('BAT-1 there is no battle %s', (_name, position) => {
  const game = duel(position);
  expect([game.waitingFor, game.view().lastBattle, losses(game)]).toEqual(['test.halt', null, [0, 0, 0]]);
});

test('BAT-1 enemies in different sectors of a territory must fight', () => {
  const game = duel({ forces: facing('pasty-mesa:5', 'pasty-mesa:8') });
  expect(pairing(game)).toEqual(['emperor', 'guild', 'pasty-mesa']);
  game.refused('emperor', { pass: true });
});

test('BAT-2 the aggressor fights all its battles in the order it likes, then the role passes on', () => {
  const game = duel({
    factions: ['guild', 'fremen', 'emperor'],
    circles: [2, 4, 0],
    forces: {
      guild: { 'carthag:11': 1, 'red-chasm:7': 1 },
      fremen: { 'carthag:11': 1, 'arrakeen:10': 1 },
      emperor: { 'red-chasm:7': 1, 'arrakeen:10': 1 },
    },
  });
  expect(game.waitingOn).toEqual(['guild']);
  game.refused('guild', { territory: 'arrakeen', opponent: 'fremen' });
  game.refused('guild', { territory: 'red-chasm', opponent: 'fremen' });
  game.answer('guild', { territory: 'red-chasm' });
  expect(pairing(game)).toEqual(['guild', 'emperor', 'red-chasm']);
  fight(game, plan('guild-rep', 0), plan('caid', 0));
  expect(pairing(game)).toEqual(['guild', 'fremen', 'carthag']);
  fight(game, plan('staban-tuek', 0), plan('jamis', 0));
  expect(pairing(game)).toEqual(['fremen', 'emperor', 'arrakeen']);
});

test('BAT-3 BAT-9 the aggressor meets its enemies one by one, with the same leader if it likes', () => {
  const game = duel({ forces: THREE_WAY }).answer('emperor', { opponent: 'fremen' });
  expect(game.waitingOn).toEqual(['emperor', 'fremen']);
  fight(game, plan('hasimir-fenring', 1), plan('jamis', 0));
  expect([pairing(game), losses(game)]).toEqual([
    ['emperor', 'guild', 'red-chasm'],
    [1, 0, 3],
  ]);
  expect(game.options('emperor', 'dial')).toEqual([0, 1, 2]);
  fight(game, plan('hasimir-fenring', 0), plan('guild-rep', 0));
  expect(losses(game)).toEqual([1, 3, 3]);
});

test('BAT-3 once the aggressor has no forces there, those left fight on their own turn', () => {
  const game = duel({ forces: THREE_WAY }).answer('emperor', { opponent: 'fremen' });
  fight(game, plan('bashar', 0), plan('stilgar', 0));
  expect(pairing(game)).toEqual(['guild', 'fremen', 'red-chasm']);
});

test('BAT-4 forces in and beyond the storm are dialed and lost with the rest', () => {
  const spread = { 'pasty-mesa:5': 1, 'pasty-mesa:6': 1, 'pasty-mesa:7': 1 };
  const game = duel({ storm: 6, forces: { emperor: spread, guild: spread } });
  expect(losses(fight(game, plan('caid', 3), plan('guild-rep', 0)))).toEqual([3, 3, 0]);
});

test('BAT-5 BAT-24 Voice, Karama, Prescience, Karama, the answer, plans, traitors, losses, discards', () => {
  const game = duel({
    factions: ['atreides', 'bene-gesserit'],
    forces: { atreides: { 'pasty-mesa:5': 2, 'pasty-mesa:6': 2 }, 'bene-gesserit': { 'pasty-mesa:5': 2 } },
    hands: { atreides: ['stunner'], 'bene-gesserit': ['snooper'] },
    windows: true,
  });
  const step = (kind: string) => {
    expect(game.waitingFor).toBe(kind);
    return game;
  };
  step('voice.command').answer('bene-gesserit', { order: 'play', what: 'projectile-weapon' });
  step('window').passWindows();
  step('prescience.ask').answer('atreides', { element: 'dial' });
  step('window').passWindows();
  step('prescience.answer').answer('bene-gesserit', { dial: 0 });
  seal(step('battle.plan'), plan('thufir-hawat', 1, { weapon: 'stunner' }), plan('alia', 0, { defense: 'snooper' }));
  expect(step('battle.traitor').isAlive('alia')).toBe(true);
  game.pass();
  step('battle.casualties');
  expect([game.isAlive('alia'), game.spice('atreides'), game.hand('bene-gesserit')]).toEqual([false, 15, []]);
  expect([game.forces('bene-gesserit', 'tanks'), game.forces('atreides', 'tanks')]).toEqual([2, 0]);
  game.answer('atreides', { ordinary: { 'pasty-mesa:6/ordinary': 1 } });
  step('battle.discard').answer('atreides');
  step('test.halt');
});

test('BAT-9 a leader, winner or loser, fights in no other territory until the phase ends', () => {
  const both = { 'red-chasm:7': 2, 'carthag:11': 2 };
  const game = duel({ forces: { emperor: both, guild: both } }).answer('emperor', { territory: 'red-chasm' });
  fight(game, plan('caid', 0), plan('guild-rep', 0));
  game.refused('emperor', plan('caid', 0));
  game.refused('guild', plan('guild-rep', 0));
  const tied = () => game.view().factions.flatMap(({ leaders }) => leaders.filter(({ foughtIn }) => foughtIn));
  expect(tied()).toMatchObject([
    { id: 'caid', foughtIn: 'red-chasm' },
    { id: 'guild-rep', foughtIn: 'red-chasm' },
  ]);
  fight(game, plan('bashar', 0), plan('staban-tuek', 0));
  expect(tied()).toEqual([]);
});

test('BAT-9 a later explosion in the territory does not harm a leader that fought there', () => {
  const game = duel({ forces: THREE_WAY, hands: { fremen: ['lasgun', 'shield'] } });
  fight(game.answer('emperor', { opponent: 'guild' }), plan('caid', 0), plan('guild-rep', 0));
  fight(game, plan('bashar', 0), plan('jamis', 0, { weapon: 'lasgun', defense: 'shield' }));
  expect([game.isAlive('caid'), game.isAlive('guild-rep'), game.isAlive('bashar')]).toEqual([true, true, false]);
});

test('BAT-8 BAT-9 a side whose only leader is tied elsewhere has none', () => {
  const both = { 'red-chasm:7': 2, 'carthag:11': 2 };
  const game = duel({
    forces: { emperor: both, guild: both },
    dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'],
  });
  fight(game.answer('emperor', { territory: 'red-chasm' }), plan('caid', 0), plan('guild-rep', 0));
  expect(game.options('emperor', 'leader')).toEqual(['none']);
});
