import { expect, test } from 'vitest';
import { swapped, withWorlds } from './tables.ts';

test("HOM-53 IXI-23 HOM-9 the Occupier takes the Ixians' look, unannounced, and Technology stays theirs", () => {
  const table = withWorlds({
    factions: ['guild', 'ixians'],
    rules: 'advanced',
    phase: 'bidding',
    windows: true,
    occupiers: { ix: 'guild' },
    hands: { ixians: ['karama'], guild: ['karama'] },
    treacheryDeck: ['lasgun', 'kulon', 'hajr'],
  }).passWindows('ixians.row-look');
  expect(table.options('guild', 'card')).toEqual(['lasgun', 'kulon', 'hajr']);
  swapped(table, 'guild', { card: 'lasgun', end: 'bottom' }).passWindows();
  expect(table.state.treacheryDeck[0]).toBe('lasgun');
  expect([table.story('ixians'), table.story()].join()).not.toContain('Lasgun');
  expect([table.waitingFor, table.waitingOn]).toEqual(['ixians.technology', ['ixians']]);
});
