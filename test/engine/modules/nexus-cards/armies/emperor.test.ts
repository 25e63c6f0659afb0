import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Troops } from '../../../../../shared/forces.ts';
import { duel, fight } from '../../../phases/duel.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { expectDiscreetWindow } from './window.ts';

const CHASM = 'red-chasm:7';
const CUNNING = 'nexus.emperor-cunning';

function battle(army: number | Troops, foe: FactionId, position: Partial<Position> = {}) {
  return duel({
    rules: 'advanced',
    modules: ['nexus-cards'],
    factions: ['emperor', foe, 'choam'],
    forces: { emperor: { [CHASM]: army }, [foe]: { [CHASM]: 6 } },
    nexusCards: { emperor: 'emperor' },
    ...position,
  });
}

const dials = (game: Table) => game.options('emperor', 'dial');

test('NXE-EX4 NXE-20 seven forces dial 12 with 7 spice, and die as ordinary counters', () => {
  const game = battle(7, 'atreides').pass('atreides').play('emperor', CUNNING);
  expect(dials(game).at(-1)).toBe(12);
  fight(game, plan('caid', 12, { support: 7 }), plan('duncan-idaho', 0));
  expect([game.troops('emperor', 'tanks'), game.spice('emperor')]).toEqual([{ ordinary: 7 }, 3]);
});

test('NXE-19 the five count 1 without spice, and the winner may lose the fewest', () => {
  const game = battle(7, 'guild', { spice: { emperor: 0 } }).play('emperor', CUNNING);
  expect(dials(game).at(-1)).toBe(6);
  fight(game, plan('caid', 2), plan('guild-rep', 0));
  expect(game.options('emperor', 'set').toSorted()).toEqual(['2 ordinary', '3 ordinary']);
});

test('NXE-19 against Fremen they count as any force', () => {
  expect(dials(battle(7, 'fremen').play('emperor', CUNNING)).at(-1)).toBe(7);
});

test('NXE-19 it is not offered with a real Sardaukar, even a cancelled one, after sealing, or in Basic', () => {
  const cancelled = battle({ ordinary: 3, sardaukar: 1 }, 'guild', { windows: true, hands: { guild: ['karama'] } });
  cancelled.passWindows('emperor.sardaukar').react('guild').passWindows();
  const sealed = battle(7, 'guild').answer('emperor', plan('caid', 0));
  for (const game of [cancelled, sealed, battle(7, 'guild', { rules: 'basic' })]) {
    expect(game.waitingFor).toBe('battle.plan');
    expect(game.offers('emperor')).not.toContain(CUNNING);
  }
});

test('NXE-19 ATR-6 it is no way out of a foretold dial', () => {
  const game = battle(3, 'atreides').answer('atreides', { element: 'dial' }).answer('emperor', { dial: 0.5 });
  expect(game.refused('emperor', {}, CUNNING).rule).toMatch(/^ATR-/);
});

test('NXE-20 NEX-10 Karama against Sardaukar removes the effect, and the card stays spent', () => {
  const game = battle(7, 'guild', { windows: true, hands: { guild: ['karama'] } }).passWindows();
  game.play('emperor', CUNNING).react('guild').passWindows();
  expect(dials(game).at(-1)).toBe(7);
  expect(game.state.slices.nexusCards.held).toEqual([]);
});

test('NXE-21 fewer than five all count, and Salusa is felt by them', () => {
  const worlds: Partial<Position> = { modules: ['nexus-cards', 'homeworlds'], spice: { emperor: 0 } };
  expect(dials(battle(3, 'guild', worlds).play('emperor', CUNNING))).toEqual([0, 2, 4, 6]);
  const occupied = battle(3, 'guild', {
    ...worlds,
    forces: { emperor: { [CHASM]: 3, tanks: { sardaukar: 5 } }, guild: { [CHASM]: 6, 'salusa-secundus': 1 } },
  });
  expect(dials(occupied.play('emperor', CUNNING))).toEqual([0, 0.5, 1, 1.5]);
});

function betrayal(foe: FactionId, position: Partial<Position> = {}) {
  return battle({ sardaukar: 3 }, foe, {
    windows: true,
    nexusCards: { choam: 'emperor', [foe]: 'ixians' },
    ...position,
  });
}

test('NXE-24 NEX-14 Betrayal makes Sardaukar ordinary for the battle, and they stay starred', () => {
  const game = betrayal('guild').passWindows('emperor.sardaukar');
  expectDiscreetWindow(game, 'choam', 'guild');
  game.react('choam');
  expect(dials(game).at(-1)).toBe(3);
  fight(game, plan('caid', 2, { support: 2 }), plan('guild-rep', 0));
  expect(game.troops('emperor', 'tanks')).toEqual({ sardaukar: 2 });
});

test('NXE-24 NEX-13 a Karama in the same window is taken first, and the Nexus card is kept', () => {
  const game = betrayal('guild', { hands: { guild: ['karama'] } }).passWindows('emperor.sardaukar');
  game.answer('choam').answer('guild').passWindows();
  expect(game.state.slices.nexusCards.held).toHaveLength(2);
  expect(dials(game).at(-1)).toBe(3);
});

test('NXE-24 BAT-24 Betrayal comes before the Atreides special Karama has a plan sealed', () => {
  const game = betrayal('guild', {
    factions: ['emperor', 'guild', 'choam', 'atreides'],
    hands: { atreides: ['karama'] },
  });
  const special = { play: 'atreides.special', side: 'emperor' };
  game.passWindows('emperor.sardaukar').answer('atreides', special).answer('choam').pass();
  game.react('atreides', special).passWindows();
  expect([game.waitingOn, dials(game).at(-1)]).toEqual([['emperor'], 3]);
});
