import { expect, test } from 'vitest';
import { question } from '../../cards/tables.ts';
import { fight } from '../../phases/duel.ts';
import { from, type Position, plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const CHASM = 'red-chasm:7';
const POWER = 'emperor.sardaukar';
const TWO = { sardaukar: 2 };
const against = (enemy: Position['factions'][number], more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['emperor', enemy, 'harkonnen'],
    phase: 'battle',
    forces: { emperor: { [CHASM]: TWO }, [enemy]: { [CHASM]: 2 } },
    hands: { harkonnen: ['karama'] },
    ...more,
  });

test('EMP-6 SEC-1 five of the twenty are Sardaukar, in the Advanced game only', () => {
  const reserves = (rules: Position['rules']) =>
    against('guild', { rules, forces: {} })
      .view()
      .forces.filter(({ faction }) => faction === 'emperor')
      .map(({ kind, count }) => `${count} ${kind}`)
      .toSorted();
  expect(reserves('advanced')).toEqual(['15 ordinary', '5 sardaukar']);
  expect(reserves('basic')).toEqual(['20 ordinary']);
});

test('EMP-6 BAT-22 a Sardaukar counts 2 supported and 1 alone, in the dial and in losses', () => {
  const game = against('guild');
  expect(game.options('emperor', 'dial')).toEqual([0, 1, 2, 3, 4]);
  fight(game, plan('caid', 2, { support: 1 }), plan('guild-rep', 0));
  expect(game.troops('emperor', 'tanks')).toEqual({ sardaukar: 1 });
});

test('EMP-6 BAT-22 against Fremen they are ordinary, with nothing to cancel', () => {
  const game = against('fremen', { windows: true }).passWindows(POWER);
  expect(game.waitingFor).toBe('battle.plan');
  expect(game.options('emperor', 'dial')).toEqual([0, 0.5, 1, 1.5, 2]);
});

test('EMP-6 SHP-3 COL-1 a Sardaukar ships and collects as one force', () => {
  const shipped = against('harkonnen', { factions: ['emperor', 'harkonnen'], phase: 'shipment', forces: {} });
  expect(shipped.answer('emperor', { to: CHASM, forces: from('reserves', TWO) }).spice('emperor')).toBe(6);
  const forces = { emperor: { [CHASM]: TWO } };
  expect(against('guild', { phase: 'collection', forces, boardSpice: { [CHASM]: 8 } }).spice('emperor')).toBe(14);
});

test('EMP-6 Karama makes them ordinary in dial and losses, for that battle alone', () => {
  const both = (troops: typeof TWO | number) => ({ [CHASM]: troops, 'carthag:11': troops });
  const game = against('guild', { windows: true, forces: { emperor: both(TWO), guild: both(2) } });
  cancel(game.answer('emperor', { territory: 'red-chasm', opponent: 'guild' }), 'harkonnen', POWER);
  expect(game.options('emperor', 'dial')).toEqual([0, 0.5, 1, 1.5, 2]);
  fight(game, plan('caid', 1, { support: 0 }), plan('guild-rep', 0)).passWindows();
  expect(game.troops('emperor', 'tanks')).toEqual(TWO);
  expect(game.options('emperor', 'dial')).toEqual([0, 1, 2, 3, 4]);
});

function toldThenCancelled(dial: number) {
  const game = against('atreides', { windows: true }).answer('atreides', { element: 'dial' }).passWindows();
  return cancel(game.answer('emperor', { dial }), 'harkonnen', POWER);
}

test('ATR-15 a dial that Karama puts out of reach is disclosed anew, to the two sides only', () => {
  const game = toldThenCancelled(4);
  expect([game.waitingFor, game.waitingOn]).toEqual(['prescience.answer', ['emperor']]);
  expect(game.options('emperor', 'dial')).toEqual([0, 0.5, 1, 1.5, 2]);
  game.answer('emperor', { dial: 1.5 });
  expect(game.story('atreides').at(-1)).toContain('will dial 1.5');
  expect(game.story('harkonnen').join()).not.toContain('will dial');
  expect(game.refused('emperor', plan('caid', 2, { support: 2 })).rule).toBe('ATR-6');
});

test('ATR-15 a dial that more spice can still make stands', () => {
  const game = toldThenCancelled(2);
  expect([game.options('emperor', 'dial'), game.options('emperor', 'support', { dial: 2 })]).toEqual([[2], [2]]);
  expect(game.waitingFor).toBe('battle.plan');
});

test('TRE-17 EMP-6 a promised dial that Karama puts out of reach is released', () => {
  const game = against('guild', { windows: true, hands: { harkonnen: ['karama', 'truthtrance'] } });
  game.play('harkonnen', 'truthtrance');
  game.answer('harkonnen', question('emperor', [{ subject: 'plan-dial', compare: 'at least', count: 3 }]));
  cancel(game.answer('emperor', { answer: 'yes' }), 'harkonnen', POWER);
  expect(game.options('emperor', 'dial')).toEqual([0, 0.5, 1, 1.5, 2]);
});
