import { expect, test } from 'vitest';
import { KWISATZ_HADERACH, kwisatz } from '../../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { outcome, seal } from '../../../phases/duel.ts';
import { plan } from '../../../scenario.ts';
import { alive, CHASM, revealed, table, totals } from './armed.ts';

const weapon = 'stone-burner';
const KILL = { effect: 'kill' };
const SPARE = { effect: 'spare' };

test('RCC-EX1 RCC-20 RCC-21 undialed 3 beats 1, and the winner is paid for both leaders', () => {
  const game = table({
    factions: ['guild', 'emperor', 'richese'],
    forces: { guild: { [CHASM]: 7 }, emperor: { [CHASM]: 4 } },
    hands: { emperor: [weapon] },
  });
  seal(game, plan('staban-tuek', 6), plan('bashar', 1, { weapon }))
    .answer('emperor', KILL)
    .pass();
  expect(totals(game)).toEqual([1, 3]);
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks'), game.spice('emperor')]).toEqual([1, 7, 17]);
  expect([game.isAlive('staban-tuek'), game.isAlive('bashar')]).toEqual([false, false]);
});

test('RCC-19 no defense stops the killing, and spared leaders still face the other weapon', () => {
  const killed = revealed({ weapon, defense: 'chemistry' }, { defense: 'shield-snooper' }).answer('emperor', KILL);
  expect(alive(killed.pass())).toEqual([false, false]);
  const spared = revealed({ weapon }, { weapon: 'chaumas' }).answer('emperor', SPARE).pass();
  expect([alive(spared), totals(spared), spared.spice('guild')]).toEqual([[false, true], [3, 5], 13]);
});

test('RCC-20 the aggressor wins a tie', () => {
  const game = seal(table({ hands: { guild: [weapon] } }), plan('bashar', 1), plan('staban-tuek', 0, { weapon }));
  expect([totals(game.answer('guild', SPARE).pass()), outcome(game)?.winner]).toEqual([[6, 6], 'emperor']);
});

test('RCC-20 RCC-21 the Kwisatz Haderach adds nothing and lives, and support is paid', () => {
  const game = table({
    rules: 'advanced',
    factions: ['atreides', 'guild', 'richese'],
    forces: { atreides: { [CHASM]: 7 }, guild: { [CHASM]: 6 } },
    hands: { guild: [weapon] },
    arrange: (state) => Object.assign(kwisatz(state), { losses: 7 }),
  }).pass('atreides');
  seal(game, plan('gurney-halleck', 2, { support: 2, [KWISATZ_HADERACH]: '1' }), plan('guild-rep', 0, { weapon }));
  game.answer('guild', KILL).pass();
  expect([totals(game), game.spice('atreides'), game.spice('guild')]).toEqual([[5, 6], 8, 15]);
  expect(game.state.slices.kwisatzHaderach?.alive).toBe(true);
});

test('RCC-21 an Artillery Strike leaves the dead unpaid', () => {
  const game = revealed({ weapon }, { weapon: 'artillery-strike', defense: 'shield' }).answer('emperor', KILL).pass();
  expect([alive(game), outcome(game)]).toEqual([[false, false], { winner: 'guild', explosion: false, bounty: 0 }]);
});

test('RCC-22 a traitor or an explosion overrides it', () => {
  const called = revealed({ weapon }, {}, { traitors: { emperor: ['staban-tuek'] } });
  called.answer('emperor', KILL).answer('emperor').pass();
  expect([outcome(called)?.winner, alive(called)]).toEqual(['emperor', [true, false]]);
  const blown = revealed({ weapon, defense: 'shield' }, { weapon: 'lasgun' }).answer('emperor', SPARE).pass();
  expect([outcome(blown)?.winner, alive(blown)]).toEqual([null, [false, false]]);
});

const elite = (hand: 'harass-and-withdraw'[] = []) =>
  table({
    rules: 'advanced',
    forces: { emperor: { [CHASM]: { ordinary: 4, sardaukar: 2 } }, guild: { [CHASM]: 4 } },
    hands: { emperor: hand, guild: [weapon] },
  });

test('RCC-23 the fewest tokens count as dialed, and the winner loses just those', () => {
  const game = seal(elite(), plan('caid', 2, { support: 1 }), plan('staban-tuek', 0, { weapon }));
  game.answer('guild', SPARE).pass();
  expect([totals(game), game.troops('emperor', 'tanks')]).toEqual([[5, 4], { sardaukar: 1 }]);
});

test('RCC-24 HAW-13 those that stay behind a withdrawal are all dialed', () => {
  const mine = plan('caid', 2, { support: 1, defense: 'harass-and-withdraw' });
  const game = seal(elite(['harass-and-withdraw']), mine, plan('staban-tuek', 0, { weapon }));
  game.answer('emperor', { set: '3 ordinary, 1 sardaukar' }).answer('guild', SPARE).pass();
  expect(totals(game)).toEqual([0, 4]);
});

test('HAW-EX5 HAW-13 7 of 8 return, and the Stone Burner wins 2 to 0', () => {
  const game = table({
    forces: { emperor: { [CHASM]: 8 }, guild: { [CHASM]: 2 } },
    hands: { emperor: ['harass-and-withdraw'], guild: [weapon] },
  });
  seal(game, plan('caid', 1, { weapon: 'harass-and-withdraw' }), plan('guild-rep', 0, { weapon }));
  game.answer('guild', SPARE).pass();
  expect([totals(game), game.forces('emperor', 'reserves'), game.forces('emperor', 'tanks')]).toEqual([[0, 2], 19, 1]);
});

test('HAW-13 its own withdrawal leaves the user with nothing undialed', () => {
  const game = revealed({ weapon, defense: 'harass-and-withdraw' }, {}).answer('emperor', SPARE).pass();
  expect(totals(game)).toEqual([0, 5]);
});

test('RCC-25 REI-3 it cannot share a plan with Reinforcements, whichever is chosen first', () => {
  const game = table({ hands: { emperor: [weapon, 'reinforcements'] } });
  expect(game.refused('emperor', plan('caid', 0, { weapon, defense: 'reinforcements' })).rule).toBe('REI-3');
  expect(game.options('emperor', 'defense', { weapon })).toEqual(['none']);
  expect(game.options('emperor', 'weapon', { defense: 'reinforcements' })).toEqual(['none']);
});

test('REI-20 RCC-25 opposing Reinforcements add nothing, and are still paid for', () => {
  const game = revealed({ weapon }, { defense: 'reinforcements' }).answer('emperor', SPARE).pass();
  expect([totals(game), game.forces('guild', 'tanks'), game.forces('guild', 'reserves')]).toEqual([[3, 5], 4, 11]);
});
