import { expect, test } from 'vitest';
import { type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const worm = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    forces: { fremen: { 'red-chasm:7': 4 }, guild: { 'red-chasm:7': 3 } },
    hands: { emperor: ['karama'] },
    ...more,
  });
const dead = (game: Table) => [game.forces('fremen', 'tanks'), game.forces('guild', 'tanks')];

test('FRE-6 the worm spares Fremen unless Karama is played', () => {
  expect(dead(worm())).toEqual([0, 3]);
  expect(dead(cancel(worm({ windows: true }), 'emperor', 'fremen.worm-safety'))).toEqual([4, 3]);
});

test('FRE-9 the ally is spared if Fremen choose and no Karama stops it, and does not ride', () => {
  const allies: Position['allies'] = [['fremen', 'guild']];
  const game = worm({ allies }).answer('fremen').ready().pass('fremen');
  expect([dead(game), game.waitingFor]).toEqual([[0, 0], 'test.halt']);
  expect(dead(worm({ allies }).pass('fremen'))).toEqual([0, 3]);
  expect(dead(cancel(worm({ allies, windows: true }).answer('fremen'), 'emperor', 'fremen.ally-worm-safety'))).toEqual([
    0, 3,
  ]);
});
