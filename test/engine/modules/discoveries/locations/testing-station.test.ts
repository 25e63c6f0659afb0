import { expect, test } from 'vitest';
import type { Table } from '../../../scenario.ts';
import { expedition } from '../expeditions.ts';

/** The dials have made 4, and the chance to play Weather Control is open. */
function dialed(): Table {
  return expedition({
    factions: ['emperor', 'atreides', 'guild'],
    phase: 'storm',
    locations: { 'ecological-testing-station': 'meridian:1' },
    forces: { guild: { 'ecological-testing-station': 1 }, emperor: { 'south-mesa:5': 2 } },
    hands: { atreides: ['weather-control'] },
    windows: true,
  })
    .passWindows()
    .answer('emperor', { dial: 2 })
    .answer('atreides', { dial: 2 });
}

test.each([
  [{ change: 'more' }, 5, 2],
  [{ change: 'fewer' }, 3, 0],
  [{ pass: true }, 4, 0],
])('DIS-30 DIS-31 STO-11 after the window, %j moves the storm to %i', (answer, sector, lost) => {
  const table = dialed();
  expect(table.waitingFor).toBe('window');
  table.passWindows().answer('guild', answer);
  expect([table.state.storm, table.forces('emperor', 'tanks')]).toEqual([sector, lost]);
});

test('DIS-30 it cannot alter a move set by Weather Control', () => {
  const table = dialed().react('atreides', { distance: 4 }).passWindows();
  expect([table.waitingFor, table.state.storm]).toEqual(['test.halt', 4]);
});
