import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { from, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const turn = (ally: FactionId, windows = false) =>
  scenario({
    factions: [ally, 'guild', 'bene-gesserit'],
    phase: 'shipment',
    allies: [[ally, 'guild']],
    forces: { [ally]: { 'arrakeen:10': 5 } },
    hands: { 'bene-gesserit': ['karama'] },
    windows,
  });
const down = { to: 'carthag:11', forces: from('reserves', 5) };
const across = { route: 'cross', from: 'arrakeen', to: 'carthag:11', forces: from('arrakeen:10', 5) };

test('GUI-7 the ally ships and cross-ships at half price, and cannot return forces', () => {
  for (const answer of [down, across]) {
    const game = turn('emperor').answer('emperor', answer);
    expect([game.forces('emperor', 'carthag'), game.spice('emperor'), game.spice('guild')]).toEqual([5, 7, 13]);
  }
  expect(turn('emperor').options('emperor', 'route')).not.toContain('return');
});

test('GUI-7 Karama takes one benefit and leaves the other', () => {
  const after = (power: string) => cancel(turn('emperor', true).answer('emperor', across), 'bene-gesserit', power);
  expect(after('guild.ally-half-price').answer('emperor', across).passWindows().spice('emperor')).toBe(5);
  const game = after('guild.ally-routes');
  game.refused('emperor', across);
  expect(game.answer('emperor', down).passWindows().spice('emperor')).toBe(7);
});

test('GUI-7 ALL-4 the Guild may withhold its terms', () => {
  const game = turn('emperor').play('guild', 'guild.ally-terms');
  game.refused('emperor', across);
  expect(game.answer('emperor', down).spice('emperor')).toBe(5);
});

test('GUI-8 allied Fremen cross-ship reserves anywhere at half price, with no free force following', () => {
  const game = turn('fremen').answer('fremen', { ...down, route: 'cross-reserves', to: 'red-chasm:7' });
  expect([game.forces('fremen', 'red-chasm'), game.spice('fremen'), game.waitingFor]).toEqual([5, 5, 'shipment.move']);
});
