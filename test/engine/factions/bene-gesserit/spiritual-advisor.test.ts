import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { from, type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const shipped = (faction: FactionId, more: Partial<Position> = {}) =>
  scenario({ factions: [faction, 'bene-gesserit'], phase: 'shipment', ...more }).answer(faction, {
    to: 'sietch-tabr:14',
    forces: from('reserves', 2),
  });

test('BEN-4 one free force goes to the Polar Sink only, and its own shipment remains', () => {
  const game = shipped('emperor');
  game.refused('bene-gesserit', { to: 'sietch-tabr:14' });
  game.answer('bene-gesserit', { to: 'polar-sink' }).pass('emperor');
  game.answer('bene-gesserit', { to: 'carthag:11', forces: from('reserves', 1) });
  expect([game.forces('bene-gesserit', 'polar-sink'), game.spice('bene-gesserit'), game.waitingFor]).toEqual([
    1,
    9,
    'shipment.move',
  ]);
});

test('BEN-4 Fremen arrivals and cross-shipments bring no free force', () => {
  expect(shipped('fremen').waitingFor).toBe('shipment.move');
  const game = scenario({
    factions: ['guild', 'bene-gesserit'],
    phase: 'shipment',
    forces: { guild: { 'carthag:11': 1 } },
  });
  game.answer('guild', { route: 'cross', from: 'carthag', to: 'arrakeen:10', forces: from('carthag:11', 1) });
  expect(game.waitingFor).toBe('shipment.move');
});

test('BEN-4 Karama stops the free force', () => {
  const game = shipped('emperor', { hands: { emperor: ['karama'] }, windows: true })
    .passWindows()
    .answer('bene-gesserit', { to: 'polar-sink' });
  expect(cancel(game, 'emperor', 'bene-gesserit.spiritual-advisor').forces('bene-gesserit', 'reserves')).toBe(20);
});
