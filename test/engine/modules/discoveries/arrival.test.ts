import { expect, test } from 'vitest';
import { placeDiscoveries } from '../../discovery-position.ts';
import { from, type Position, scenario, type Table } from '../../scenario.ts';

const A = 'atreides';
const F = 'fremen';
const locations = { 'orgiz-processing-station': 'plastic-basin:13', cistern: 'false-wall-west:17' };

function turn(more: Pick<Position, 'factions'> & Partial<Position>): Table {
  return scenario({
    modules: ['discoveries'],
    phase: 'shipment',
    arrange: (game) => placeDiscoveries(game, { locations }),
    ...more,
  });
}

test('DIS-23 a location costs the stronghold price', () => {
  const game = turn({ factions: [A, F] }).answer(A, { to: 'cistern', forces: from('reserves', 3) });
  expect([game.spice(A), game.forces(A, 'cistern')]).toEqual([7, 3]);
});

test('DIS-25 for the Fremen a location is one territory beyond the one around it', () => {
  const game = turn({ factions: [F, A] });
  expect(game.options(F, 'to')).toContain('false-wall-west:17');
  game.refused(F, { to: 'cistern', forces: from('reserves', 3) });
  game.answer(F, { to: 'orgiz-processing-station', forces: from('reserves', 3) });
  expect([game.spice(F), game.forces(F, 'orgiz-processing-station')]).toEqual([10, 3]);
});

test('DIS-25 not even the Fremen ship into a location under the storm', () => {
  const game = turn({ factions: [F, A], rules: 'advanced', storm: 13 });
  expect(game.options(F, 'to')).toContain('plastic-basin:13');
  expect(game.refused(F, { to: 'orgiz-processing-station', forces: from('reserves', 3) }).rule).toBe('DIS-25');
});
