import { expect, test } from 'vitest';
import { SHAI_HULUD } from '../../../engine/phases/spice-deck.ts';
import { from, type Position, scenario, type Table } from '../scenario.ts';

function allied(phase: Position['phase'], more: Partial<Position> = {}) {
  const allies: Position['allies'] = [['atreides', 'harkonnen']];
  return scenario({ factions: ['atreides', 'harkonnen', 'emperor'], allies, phase, ...more });
}

function pledge(game: Table, amount: number) {
  return game.play('harkonnen', 'alliance.pledge', { amount });
}

function pledged(game: Table) {
  return game.view('atreides').seat?.allyPledge;
}

test('ALL-4 allies do not battle each other, and win together', () => {
  const game = allied('battle', {
    through: 'mentat',
    forces: {
      atreides: { 'arrakeen:10': 1, 'sietch-tabr:14': 1, 'red-chasm:7': 1 },
      harkonnen: { 'carthag:11': 1, 'tueks-sietch:5': 1, 'red-chasm:7': 1 },
    },
  });
  expect(game.view().lastBattle).toBeNull();
  expect(game.view().result?.winners).toEqual(['atreides', 'harkonnen']);
});

test('ALL-4 an ally lends neither its ornithopters nor, unasked, its spice', () => {
  const forces = { atreides: { 'red-chasm:7': 1 }, harkonnen: { 'carthag:11': 1 } };
  const game = allied('shipment', { forces, spice: { atreides: 0 } });
  game.refused('atreides', { to: 'arrakeen:10', forces: from('reserves', 1) });
  game.pass('atreides').refused('atreides', { from: 'red-chasm', to: 'tueks-sietch:5' });
  expect(game.options('atreides', 'to')).toContain('pasty-mesa:5');
});

test('ALL-5 an ally pays part of a shipment, up to its pledge', () => {
  const game = allied('shipment', { spice: { atreides: 2 } });
  game.refused('harkonnen', { amount: 11 }, 'alliance.pledge');
  game.refused('emperor', { amount: 1 }, 'alliance.pledge');
  pledge(game, 4).refused('atreides', { to: 'arrakeen:10', forces: from('reserves', 7) });
  game.refused('atreides', { to: 'arrakeen:10', forces: from('reserves', 5), fromAlly: 5 });
  game.answer('atreides', { to: 'arrakeen:10', forces: from('reserves', 4), fromAlly: 3 });
  expect([game.spice('atreides'), game.spice('harkonnen'), pledged(game)]).toEqual([1, 7, 1]);
});

test('ALL-5 a pledge behind the high bid cannot be withdrawn or spent, and goes straight to the payee', () => {
  const game = pledge(allied('bidding'), 6).answer('atreides', { amount: 6, fromAlly: 6 });
  pledge(game, 0).refused('harkonnen', { amount: 7 });
  game.pass('harkonnen', 'emperor');
  expect([game.spice('atreides'), game.spice('harkonnen'), game.spice('emperor')]).toEqual([10, 4, 16]);
});

test('ALL-5 a pledge is free again when the bid it backed is topped', () => {
  const game = pledge(allied('bidding'), 6).answer('atreides', { amount: 4, fromAlly: 4 });
  expect(pledged(game.pass('harkonnen').answer('emperor', { amount: 5 }))).toBe(6);
});

test('ALL-5 a pledge shrinks when its maker spends the spice', () => {
  const game = pledge(allied('bidding'), 8).pass('atreides').answer('harkonnen', { amount: 7 });
  expect(pledged(game.pass('emperor', 'atreides'))).toBe(3);
});

test('ALL-5 a pledge ends with the alliance', () => {
  const game = allied('spice-blow', { lastBlows: ['red-chasm:7'], spiceDeck: [SHAI_HULUD, 'south-mesa:5'] });
  pledge(game, 5).play('atreides', 'nexus.leave');
  expect(game.view('harkonnen').seat?.pledge).toBe(0);
});

test('ALL-5 a pledge pays for no revival', () => {
  const game = pledge(allied('revival', { forces: { atreides: { tanks: 3 } }, spice: { atreides: 0 } }), 10);
  game.refused('atreides', { forces: from('tanks', 3) });
  expect(game.answer('atreides', { forces: from('tanks', 2) }).spice('harkonnen')).toBe(10);
});

test('ALL-6 a move may pass through an ally, and may end beside it only in the Polar Sink', () => {
  const harkonnen = { 'imperial-basin:11': 1, 'polar-sink': 1 };
  const game = allied('shipment', { forces: { atreides: { 'arrakeen:10': 3 }, harkonnen } }).pass('atreides');
  const forces = from('arrakeen:10', 3);
  expect(game.refused('atreides', { to: 'imperial-basin:10', forces }).rule).toBe('ALL-6');
  expect(game.options('atreides', 'to')).toContain('harg-pass:4');
  expect(game.answer('atreides', { to: 'polar-sink', forces }).forces('atreides', 'polar-sink')).toBe(3);
});

test('ALL-6 ALL-7 forces shipped to an ally are lost unless they move out that turn', () => {
  const game = allied('shipment', { forces: { harkonnen: { 'carthag:11': 2 } } });
  game.answer('atreides', { to: 'carthag:11', forces: from('reserves', 5) });
  game.answer('atreides', { to: 'arsunt:11', forces: from('carthag:11', 3) });
  expect(['arsunt', 'carthag', 'tanks'].map((place) => game.forces('atreides', place))).toEqual([3, 0, 2]);
  expect(game.forces('harkonnen', 'carthag')).toBe(2);
});

function sharing() {
  const atreides = { 'south-mesa:4': 2, 'polar-sink': 1 };
  return allied('shipment', { forces: { atreides, harkonnen: { 'south-mesa:6': 3, 'polar-sink': 1 } } });
}

test('ALL-8 allies who stay together cost the later one its forces, except in the Polar Sink', () => {
  const game = sharing().pass('atreides', 'atreides', 'harkonnen');
  expect(game.forces('harkonnen', 'tanks')).toBe(0);
  game.pass('harkonnen');
  expect([game.forces('atreides', 'tanks'), game.forces('harkonnen', 'tanks')]).toEqual([0, 3]);
});

test('ALL-8 nothing is lost if either ally has left', () => {
  const game = sharing().pass('atreides');
  game.answer('atreides', { from: 'south-mesa', to: 'tueks-sietch:5', forces: from('south-mesa:4', 2) });
  expect(game.pass('harkonnen', 'harkonnen').forces('harkonnen', 'south-mesa')).toBe(3);
});
