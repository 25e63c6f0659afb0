import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const turn = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'shipment',
    forces: { guild: { 'tueks-sietch:5': 5 }, emperor: { 'arrakeen:10': 1 }, fremen: { 'arrakeen:10': 1 } },
    hands: { emperor: ['karama'] },
    ...more,
  });
const down = (to: string) => ({ to, forces: from('reserves', 5) });
const home = { route: 'return', from: 'tueks-sietch', forces: from('tueks-sietch:5', 5) };
const across = (to: string) => ({ ...home, route: 'cross', to });

test.each([
  [down('carthag:11'), 'carthag', 5, 3],
  [down('red-chasm:7'), 'red-chasm', 5, 5],
  [across('carthag:11'), 'carthag', 5, 3],
  [across('red-chasm:7'), 'red-chasm', 5, 5],
  [home, 'reserves', 20, 3],
])('GUI-3 GUI-4 GUI-EX1 the Guild pays half, rounded up, for its one shipment (%#)', (answer, place, count, price) => {
  const game = turn().answer('guild', answer);
  expect([game.forces('guild', place), 10 - game.spice('guild')]).toEqual([count, price]);
  expect(game.view('guild').seat?.decisions.map(({ kind }) => kind)).not.toContain('shipment.ship');
});

test('GUI-4 not into or out of storm, nor into a full stronghold', () => {
  expect(turn().refused('guild', across('arrakeen:10')).rule).toBe('SHP-4');
  turn({ storm: 7 }).refused('guild', across('red-chasm:7'));
  for (const answer of [home, across('carthag:11')]) turn({ storm: 5 }).refused('guild', answer);
});

test('GUI-3 GUI-5 after Karama nothing is paid, and a new shipment costs full price', () => {
  const game = cancel(turn({ windows: true }).answer('guild', down('red-chasm:7')), 'emperor', 'guild.half-price');
  expect(game.spice('guild')).toBe(10);
  expect(game.answer('guild', down('carthag:11')).passWindows().spice('guild')).toBe(5);
});

test('GUI-4 GUI-5 Karama bars both routes and leaves the half price', () => {
  const game = cancel(turn({ windows: true }).answer('guild', home), 'emperor', 'guild.routes');
  for (const answer of [home, across('carthag:11')]) game.refused('guild', answer);
  expect(game.answer('guild', down('carthag:11')).passWindows().spice('guild')).toBe(7);
});
