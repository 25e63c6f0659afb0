import { expect, test } from 'vitest';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const POWER = 'guild.turn-order';
const shipment = (more: Partial<Position> = {}) =>
  scenario({ rules: 'advanced', factions: ['emperor', 'guild', 'harkonnen', 'atreides'], phase: 'shipment', ...more });

/** Plays out the phase with the Guild waiting so many times, and lists who was asked to ship. */
function order(game: Table, waits: number) {
  const shippers: string[] = [];
  for (let left = waits; game.passWindows().waitingFor !== 'test.halt'; ) {
    if (game.waitingFor === 'shipment.ship') shippers.push(...game.waitingOn);
    if (game.waitingFor === 'guild.when' && left-- <= 0) game.answer('guild');
    else game.pass();
  }
  return shippers.join(' ');
}

test.each([
  [0, 'guild emperor harkonnen atreides'],
  [1, 'emperor guild harkonnen atreides'],
  [2, 'emperor harkonnen guild atreides'],
  [3, 'emperor harkonnen atreides guild'],
])('GUI-9 waiting %i times, the Guild has one turn and the others keep their order', (waits, turns) => {
  expect(order(shipment(), waits)).toBe(turns);
});

test('GUI-9 the Basic Guild keeps its place', () => {
  expect(order(shipment({ rules: 'basic' }), 0)).toBe('emperor guild harkonnen atreides');
});

test("GUI-9 the Guild is not asked between another's shipment and move", () => {
  const game = shipment()
    .pass('guild')
    .answer('emperor', { to: 'carthag:11', forces: from('reserves', 1) });
  expect([game.waitingFor, game.waitingOn]).toEqual(['shipment.move', ['emperor']]);
  expect(game.pass().waitingFor).toBe('guild.when');
});

const watched = (more: Partial<Position> = {}) =>
  shipment({ windows: true, hands: { harkonnen: ['karama'] }, ...more }).passWindows();

test('GUI-9 Karama against going early holds it to its place for the phase', () => {
  const game = cancel(watched().answer('guild'), 'harkonnen', POWER);
  expect(order(game, 3)).toBe('emperor guild harkonnen atreides');
});

test('GUI-9 Karama against waiting comes only when its place is reached', () => {
  const game = watched().pass('guild');
  expect(game.waitingFor).toBe('shipment.ship');
  cancel(game.pass('emperor').passWindows().pass('guild'), 'harkonnen', POWER);
  expect(order(game, 3)).toBe('guild harkonnen atreides');
});

test('GUI-9 once it has waited unopposed there is no second chance', () => {
  const game = watched({ factions: ['guild', 'emperor', 'atreides', 'harkonnen'] }).pass('guild');
  expect(game.waitingFor).toBe('window');
  game.passWindows().pass('emperor').pass('guild');
  expect([game.waitingFor, game.waitingOn]).toEqual(['shipment.ship', ['atreides']]);
});

test.each([
  [0, [2, 0]],
  [3, [0, 3]],
])('GUI-9 ALL-8 of allies who share a territory, the one that really goes later pays (%i waits)', (waits, dead) => {
  const forces = { emperor: { 'red-chasm:7': 2 }, guild: { 'red-chasm:7': 3 } };
  const game = shipment({ allies: [['emperor', 'guild']], forces });
  order(game, waits);
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual(dead);
});
