import { expect, test } from 'vitest';
import { type Position, plan, Table } from '../../../scenario.ts';
import { E, FIELD, fight, G } from './fight.ts';

const skills: Position['skills'] = { caid: 'diplomat' };
const hands: Position['hands'] = {
  emperor: ['baliset', 'kulon', 'shield'],
  guild: ['chaumas', 'crysknife', 'snooper'],
};

function poisoned(position: 'front' | 'behind', cards: Record<string, string>, weapon = 'chaumas'): Table {
  return fight(position, { skills, hands })
    .answer(E, plan(position === 'front' ? 'burseg' : 'caid', 6, cards))
    .answer(G, plan('guild-rep', 0, { weapon, defense: 'snooper' }));
}

test('SKL-27 one Worthless card copies the defense, and even a winner discards it', () => {
  const game = poisoned('front', { weapon: 'baliset', defense: 'kulon' }).answer(E, { card: 'kulon' }).pass();
  expect([game.isAlive('burseg'), game.hand(E), game.options(E, 'cards')]).toEqual([
    true,
    ['baliset', 'shield'],
    ['baliset'],
  ]);
});

test('SKL-27 there is no copy beside a defense, and the holder may decline', () => {
  expect(poisoned('front', { weapon: 'baliset', defense: 'shield' }).waitingFor).toBe('battle.traitor');
  const game = poisoned('front', { defense: 'kulon' }).pass(E).pass();
  expect([game.isAlive('burseg'), game.options(E, 'cards')]).toEqual([false, ['kulon']]);
});

test("SKL-28 a card in the weapon slot saves the Diplomat's own life", () => {
  expect(poisoned('behind', { weapon: 'baliset' }).answer(E).pass().isAlive('caid')).toBe(true);
});

test('SKL-9 a Diplomat who dies all the same has spent no card', () => {
  const game = poisoned('behind', { weapon: 'baliset' }, 'crysknife').answer(E).pass();
  expect([game.isAlive('caid'), game.options(E, 'cards')]).toEqual([false, ['baliset']]);
});

test('SKL-28 a late Portable Snooper can be copied', () => {
  const game = fight('front', {
    factions: [E, G, 'richese'],
    skills,
    hands: { emperor: ['kulon'], guild: ['chaumas', 'portable-snooper'] },
  });
  const table = new Table(game.state, game.log, true);
  table.answer(E, plan('burseg', 6, { defense: 'kulon' })).answer(G, plan('guild-rep', 0, { weapon: 'chaumas' }));
  expect(table.react(G).passWindows().answer(E).pass().passWindows().isAlive('burseg')).toBe(true);
});

function defeated(more: Partial<Position> = {}, own = {}, theirs = {}): Table {
  return fight('behind', { skills, ...more })
    .answer(E, plan('caid', 2, own))
    .answer(G, plan('staban-tuek', 3, theirs))
    .pass();
}

test('SKL-29 SKL-EX7 three of five undialed forces retreat, and four are lost', () => {
  const game = defeated();
  expect(game.options(E, 'set', { to: 'pasty-mesa:7' })).toEqual(['3 ordinary', '2 ordinary', '1 ordinary']);
  game.answer(E, { to: 'pasty-mesa:7', set: '3 ordinary' });
  expect(['pasty-mesa', 'tanks', FIELD].map((place) => game.forces(E, place))).toEqual([3, 4, 0]);
});

test('SKL-29 dialed forces do not retreat', () => {
  const game = defeated({}, { dial: 5 }, { dial: 7 });
  expect(game.options(E, 'set', { to: 'pasty-mesa:7' })).toEqual(['2 ordinary', '1 ordinary']);
});

test('SKL-29 SKL-30 the retreat avoids strongholds, other forces and the storm', () => {
  const refuges = (storm: number) =>
    defeated({
      storm,
      forces: {
        emperor: { 'south-mesa:5': 7 },
        guild: { 'south-mesa:5': 7, 'false-wall-south:4': 1, 'pasty-mesa:8': 1 },
      },
    }).options(E, 'to');
  expect(refuges(18).toSorted()).toEqual(['cielago-east:3', 'cielago-east:4', 'red-chasm:7']);
  expect(refuges(4)).toEqual(['red-chasm:7']);
});

test('SKL-30 the cap counts tokens, whatever their strength', () => {
  const forces: Position['forces'] = { emperor: { [FIELD]: { ordinary: 4, sardaukar: 3 } }, guild: { [FIELD]: 7 } };
  const game = defeated({ rules: 'advanced', forces }).answer(E, { to: 'pasty-mesa:7', set: '3 sardaukar' });
  expect(game.troops(E, 'pasty-mesa')).toEqual({ sardaukar: 3 });
});

test('SKL-30 there is no retreat from a Homeworld', () => {
  const game = defeated({ modules: ['homeworlds'], forces: { emperor: { junction: 7 } } });
  expect([game.waitingFor, game.forces(E, 'tanks')]).toEqual(['test.halt', 7]);
});

test('SKL-9 a killed Diplomat leads no retreat', () => {
  expect(defeated({ hands }, {}, { weapon: 'chaumas' }).forces(E, 'tanks')).toBe(7);
});

test('HAW-15 a Diplomat has no force left to retreat after a withdrawal', () => {
  const card = 'harass-and-withdraw';
  const game = defeated({ modules: ['ecaz-cards'], hands: { emperor: [card] } }, { weapon: card });
  expect([game.waitingFor, game.forces(E, 'tanks')]).toEqual(['test.halt', 2]);
});
