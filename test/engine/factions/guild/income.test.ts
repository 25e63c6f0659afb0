import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const ship = (to: string, more: Partial<Position> = {}, answer = {}) =>
  scenario({ factions: ['emperor', 'guild', 'fremen'], phase: 'shipment', ...more }).answer('emperor', {
    to,
    forces: from('reserves', 5),
    ...answer,
  });
const purses = (game: Table) => [game.spice('emperor'), game.spice('guild')];

test('GUI-2 GUI-EX1 others pay the Guild, or the bank after a Karama', () => {
  expect([purses(ship('carthag:11')), purses(ship('red-chasm:7'))]).toEqual([
    [5, 15],
    [0, 20],
  ]);
  expect(
    purses(cancel(ship('carthag:11', { hands: { fremen: ['karama'] }, windows: true }), 'fremen', 'guild.income')),
  ).toEqual([5, 10]);
});

test("GUI-2 the Guild's share goes to the bank and its ally's to the Guild, whoever ships", () => {
  const pledged = (faction: FactionId): Partial<Position> => ({
    allies: [['emperor', 'guild']],
    arrange: (game) => {
      game.faction(faction).pledge = 2;
    },
  });
  expect(purses(ship('red-chasm:7', pledged('guild'), { fromAlly: 2 }))).toEqual([7, 11]);
  const game = scenario({ factions: ['guild', 'emperor', 'fremen'], phase: 'shipment', ...pledged('emperor') });
  expect(purses(game.answer('guild', { to: 'red-chasm:7', forces: from('reserves', 5), fromAlly: 2 }))).toEqual([8, 9]);
});
