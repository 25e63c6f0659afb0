import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../scenario.ts';

const ride = (to: string, count: number) => ({ to, forces: from('red-chasm:7', count) });
const position: Position = {
  factions: ['fremen', 'guild', 'emperor', 'harkonnen'],
  phase: 'spice-blow',
  storm: 14,
  lastBlows: ['red-chasm:7'],
  spiceDeck: ['shai-hulud', 'shai-hulud', 'old-gap:10'],
  allies: [['fremen', 'guild']],
  forces: {
    fremen: { 'red-chasm:7': 4 },
    guild: { 'arrakeen:10': 1 },
    emperor: { 'carthag:11': 1, 'old-gap:10': 2 },
    harkonnen: { 'carthag:11': 1 },
  },
};

test('FRE-7 after the Nexus each worm gives a free ride that devours nothing', () => {
  const game = scenario(position);
  expect(game.waitingFor).toBe('nexus.done');
  game.ready();
  for (const to of ['sietch-tabr:14', 'carthag:11', 'arrakeen:10']) game.refused('fremen', ride(to, 1));
  game.answer('fremen', ride('old-gap:10', 1)).answer('fremen', ride('habbanya-sietch:17', 2));
  expect([
    game.forces('fremen', 'old-gap'),
    game.forces('fremen', 'habbanya-sietch'),
    game.forces('emperor', 'old-gap'),
    game.spice('fremen'),
    game.waitingFor,
  ]).toEqual([1, 2, 2, 10, 'test.halt']);
});

test('FRE-7 nobody rides out of the storm', () => {
  expect(scenario({ ...position, storm: 7 }).ready().waitingFor).toBe('test.halt');
});
