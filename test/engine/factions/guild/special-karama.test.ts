import { expect, test } from 'vitest';
import { question } from '../../cards/tables.ts';
import { from, type Position, scenario } from '../../scenario.ts';

const STOP = { play: 'guild.special' };
const LANDING = { to: 'carthag:11', forces: from('reserves', 4) };
const turn = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['emperor', 'harkonnen', 'bene-gesserit', 'guild'],
    phase: 'shipment',
    forces: { emperor: { 'red-chasm:7': 2 } },
    hands: { guild: ['karama'], emperor: ['karama'] },
    windows: true,
    ...more,
  }).pass('guild');

test('GUI-10 GUI-11 KAR-5 a stopped faction keeps forces and spice, draws no advisor, and may only move', () => {
  const game = turn().answer('emperor', LANDING).react('guild', STOP);
  expect([game.waitingFor, game.waitingOn]).toEqual(['shipment.move', ['emperor']]);
  expect([game.forces('emperor', 'reserves'), game.spice('emperor'), game.spice('guild')]).toEqual([18, 10, 10]);
  expect([game.hand('guild'), game.forces('bene-gesserit', 'reserves')]).toEqual([[], 20]);
});

test('GUI-11 SHP-6 a Karama played for the price at the same time is kept', () => {
  const game = turn().answer('emperor', LANDING).answer('emperor', { play: 'karama-rate' }).answer('guild', STOP);
  expect([game.hand('emperor'), game.forces('emperor', 'carthag')]).toEqual([['karama'], 0]);
});

test('GUI-11 a Karama that backed the shipment is kept', () => {
  const game = turn({ spice: { emperor: 2 } }).answer('emperor', { ...LANDING, backing: 'karama' });
  game.react('guild', STOP);
  expect([game.hand('emperor'), game.spice('emperor'), game.waitingFor]).toEqual([['karama'], 2, 'shipment.move']);
});

test("GUI-11 ALL-5 an ally's share returns to its pledge", () => {
  const game = turn({
    allies: [['emperor', 'harkonnen']],
    arrange: (table) => Object.assign(table.faction('harkonnen'), { pledge: 3 }),
  });
  game.answer('emperor', { ...LANDING, fromAlly: 3 }).react('guild', STOP);
  expect(game.state.factions.find(({ id }) => id === 'harkonnen')).toMatchObject({ spice: 10, pledge: 3 });
});

test('GUI-11 TRE-17 a promised shipment that is stopped is released', () => {
  const game = turn({ hands: { guild: ['karama', 'truthtrance'] } }).play('guild', 'truthtrance');
  game.answer('guild', question('emperor', [{ subject: 'shipment', value: 'carthag', count: 4 }]));
  game.answer('emperor', { answer: 'yes' }).answer('emperor', LANDING).react('guild', STOP);
  expect(game.pass('emperor').waitingFor).toBe('guild.when');
});

test('SHP-6 GUI-10 it comes before Karama for the price, not after', () => {
  const game = turn().answer('emperor', LANDING).react('emperor', { play: 'karama-rate' });
  expect(game.waitingFor).not.toBe('window');
  expect([game.forces('emperor', 'carthag'), game.hand('guild')]).toEqual([4, ['karama']]);
});

test('GUI-10 a cross-shipment cannot be stopped', () => {
  const game = turn({ allies: [['emperor', 'guild']] });
  game.answer('emperor', { route: 'cross', from: 'red-chasm', to: 'carthag:11', forces: from('red-chasm:7', 2) });
  game.refused('guild', STOP);
  expect(game.passWindows().forces('emperor', 'carthag')).toBe(2);
});

test('GUI-10 nor can a Fremen arrival', () => {
  const game = turn({ factions: ['fremen', 'guild'], forces: {} });
  game.answer('fremen', { to: 'sietch-tabr:14', forces: from('reserves', 4) });
  expect([game.waitingFor, game.forces('fremen', 'sietch-tabr')]).toEqual(['shipment.move', 4]);
});

test('GUI-10 KAR-11 it needs a Karama, and works once a game', () => {
  turn({ hands: { guild: ['kulon'] } })
    .answer('emperor', LANDING)
    .refused('guild', STOP);
  const game = turn({ hands: { guild: ['karama', 'karama'] } })
    .answer('emperor', LANDING)
    .react('guild', STOP);
  game.pass('emperor').pass('guild').answer('harkonnen', LANDING).refused('guild', STOP);
  expect(game.passWindows().forces('harkonnen', 'carthag')).toBe(4);
});
