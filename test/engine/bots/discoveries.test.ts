import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/seat-access.ts';
import { expedition } from '../modules/discoveries/expeditions.ts';
import type { Position, Table } from '../scenario.ts';

const STATION = 'ecological-testing-station';

function act(game: Table) {
  const action = createBot('easy', 'test').act(seatAccess(game.state, game.waitingOn[0]));
  return game.play(action.seat, action.decision, action.answer);
}

test.each<[string, Position['forces'], number]>([
  ['further to strike a rival', { emperor: { 'south-mesa:5': 2 } }, 5],
  ['short of its own forces', { guild: { 'south-mesa:4': 2 } }, 3],
  ['as dialed if a change would do harm', { emperor: { 'south-mesa:4': 2 }, guild: { 'south-mesa:5': 2 } }, 4],
])('it sends the storm %s', (_words, forces, sector) => {
  const game = expedition({
    factions: ['emperor', 'atreides', 'guild'],
    phase: 'storm',
    locations: { [STATION]: 'meridian:1' },
    forces: { ...forces, guild: { ...forces?.guild, [STATION]: 1 } },
  });
  game.answer('emperor', { dial: 2 }).answer('atreides', { dial: 2 });
  expect(act(game).state.storm).toBe(sector);
});

test('it rides the Great Maker into a stronghold, and keeps most of its reserves', () => {
  const game = expedition({
    factions: ['fremen', 'guild'],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['great-maker', 'south-mesa:5'],
  });
  act(game.pass('fremen', 'guild'));
  expect(game.view().factions.find(({ id }) => id === 'fremen')?.strongholds).toHaveLength(1);
  expect(game.forces('fremen', 'reserves')).toBeGreaterThan(10);
});
