import { expect, test } from 'vitest';
import type { Troops } from '../../../shared/forces.ts';
import type { Answer } from '../../../shared/forms.ts';
import { question } from '../cards/tables.ts';
import { from, type Position, plan, type Table } from '../scenario.ts';
import { duel, fight, losses, outcome, seal } from './duel.ts';

const CHASM = 'red-chasm:7';
const battle = (more: Partial<Position> = {}) => duel({ rules: 'advanced', ...more });
const army = (troops: number | Troops) => ({ emperor: { [CHASM]: troops }, guild: { [CHASM]: 6 } });
const caid = (dial: number, support: number, more: Answer = {}) => plan('caid', dial, { support, ...more });
const bewt = (dial: number, support: number, more: Answer = {}) => plan('master-bewt', dial, { support, ...more });
const purses = (game: Table) => [game.spice('emperor'), game.spice('guild')];
const bribe = (amount: number) => ({ with: ['fremen'], terms: 'Stay out', bribe: 'to-fremen', amount });

test('BAT-21 BAT-7 dials run in halves, as far as the spice held can support them', () => {
  const dials = (spice: number) => battle({ forces: army(3), spice: { emperor: spice } }).options('emperor', 'dial');
  expect(dials(0)).toEqual([0, 0.5, 1, 1.5]);
  expect(dials(1)).toEqual([0, 0.5, 1, 1.5, 2]);
  expect(dials(9)).toEqual([0, 0.5, 1, 1.5, 2, 2.5, 3]);
  duel().refused('emperor', plan('caid', 0.5));
});

test.each([
  [0, [0]],
  [0.5, [0]],
  [1, [0, 1]],
  [1.5, [0, 1]],
  [2, [1, 2]],
  [2.5, [2]],
  [3, [3]],
])('BAT-21 BAT-22 three forces make a dial of %s with just this support: %j', (dial, supports) => {
  const game = battle({ forces: army(3) });
  expect(game.options('emperor', 'support', plan('caid', dial))).toEqual(supports);
  for (const support of [-1, 0, 0.5, 1, 2, 3, 4].filter((amount) => !supports.includes(amount)))
    game.refused('emperor', caid(dial, support));
});

test('BAT-21 BAT-23 both sides pay the bank, half a point decides, and an only set is lost unasked', () => {
  const game = fight(battle(), caid(3, 2), bewt(3.5, 3));
  expect(outcome(game)?.winner).toBe('guild');
  expect([...purses(game), game.spice('fremen')]).toEqual([8, 7, 10]);
  expect(losses(game)).toEqual([7, 4, 0]);
  expect(game.waitingFor).toBe('test.halt');
});

test('BAT-21 BAT-18 ALL-5 neither the bounty to come nor an ally pays for support', () => {
  const game = battle({
    spice: { emperor: 1 },
    hands: { emperor: ['stunner'] },
    allies: [['emperor', 'fremen']],
    arrange: (table) => Object.assign(table.faction('fremen'), { pledge: 5 }),
  });
  game.refused('emperor', caid(2, 2, { weapon: 'stunner' }));
  expect(purses(fight(game, caid(2, 1, { weapon: 'stunner' }), bewt(0, 0)))).toEqual([3, 10]);
});

test('BAT-12 a sole caller keeps its support and the betrayed side pays', () => {
  const game = seal(battle({ traitors: { emperor: ['master-bewt'] } }), caid(4, 4), bewt(2, 2));
  expect(purses(game.answer('emperor').pass())).toEqual([13, 8]);
});

test('BAT-14 BAT-15 both pay their support after two traitors or an explosion', () => {
  const betrayed = seal(battle({ traitors: { emperor: ['master-bewt'], guild: ['caid'] } }), caid(4, 4), bewt(2, 2));
  expect(purses(betrayed.ready())).toEqual([6, 8]);
  const armed = battle({ hands: { emperor: ['lasgun'], guild: ['shield'] } });
  expect(purses(fight(armed, caid(4, 4, { weapon: 'lasgun' }), bewt(2, 2, { defense: 'shield' })))).toEqual([6, 8]);
});

test('BAT-21 DEA-3 spice is either support or a bribe, never both', () => {
  const sealed = battle().answer('emperor', caid(7, 7));
  sealed.refused('emperor', bribe(4), 'deal.propose');
  sealed.play('emperor', 'deal.propose', bribe(3)).play('fremen', 'deal.answer', { reply: 'accept' });
  expect(sealed.answer('guild', bewt(0, 0)).pass().spice('emperor')).toBe(0);
  battle().play('emperor', 'deal.propose', bribe(4)).refused('emperor', caid(7, 7));
});

test('SEC-1 BAT-21 sealed support shows nowhere until the reveal', () => {
  const seenBy = (support: number) => {
    const game = battle().answer('emperor', caid(3, support));
    return [game.view('guild'), game.story('guild'), game.view()];
  };
  expect(seenBy(0)).toEqual(seenBy(3));
  expect(seal(battle(), caid(3, 2), bewt(0, 0)).view().battle?.aggressor.plan?.support).toBe(2);
});

test('BAT-EX2 BAT-23 the winner picks among exactly the sets that make its dial and support', () => {
  const game = battle({
    factions: ['emperor', 'harkonnen'],
    forces: { emperor: { [CHASM]: { sardaukar: 2, ordinary: 4 } }, harkonnen: { [CHASM]: 1 } },
  });
  fight(game, caid(4, 2), plan('umman-kudu', 0));
  expect(game.options('emperor', 'set').toSorted()).toEqual([
    '1 ordinary, 2 sardaukar',
    '2 ordinary, 2 sardaukar',
    '2 sardaukar',
    '3 ordinary, 1 sardaukar',
    '4 ordinary, 1 sardaukar',
  ]);
  game.refused('emperor', { set: '4 ordinary' });
  game.answer('emperor', { set: '3 ordinary, 1 sardaukar' });
  expect([game.troops('emperor', 'tanks'), game.spice('emperor')]).toEqual([{ ordinary: 3, sardaukar: 1 }, 8]);
});

test('BAT-5 BAT-23 support and the loser are settled before the winner picks its set and spaces', () => {
  const forces = { emperor: { 'south-mesa:4': 2, 'south-mesa:5': { ordinary: 2, sardaukar: 1 } } };
  const game = fight(battle({ forces: { ...forces, guild: { 'south-mesa:5': 2 } } }), caid(1, 0), bewt(1, 1));
  expect([game.waitingFor, purses(game), losses(game)]).toEqual(['battle.casualties', [10, 9], [0, 2, 0]]);
  game.refused('emperor', { set: '2 ordinary', ordinary: from('south-mesa:4', 1) });
  game.answer('emperor', { set: '2 ordinary', ordinary: from('south-mesa:4', 2) });
  expect([game.forces('emperor', 'south-mesa:4'), game.forces('emperor', 'south-mesa:5')]).toEqual([0, 3]);
});

test('BAT-22 Fremen count 1 and Fedaykin 2 with no spice', () => {
  const game = battle({ forces: { guild: { [CHASM]: 1 }, fremen: { [CHASM]: { ordinary: 1, fedaykin: 2 } } } });
  expect(game.options('fremen', 'dial')).toEqual([0, 1, 2, 3, 4, 5]);
  game.refused('fremen', plan('stilgar', 1, { support: 1 }));
  expect(fight(game, bewt(0, 0), plan('stilgar', 5)).spice('fremen')).toBe(10);
});

function askSupport(game: Table, compare: string, count: number) {
  return game
    .play('fremen', 'truthtrance')
    .answer('fremen', question('emperor', [{ subject: 'plan-support', compare, count }]));
}
const tranced = (more: Partial<Position> = {}) => battle({ hands: { fremen: ['truthtrance'] }, ...more });

test('TRE-19 TRE-17 promised support must be sealed, and cannot be bribed away', () => {
  const game = askSupport(tranced(), 'at least', 6).answer('emperor', { answer: 'yes' });
  expect(game.options('emperor', 'dial')).toEqual([6, 6.5, 7]);
  expect(game.refused('emperor', caid(6, 5)).rule).toBe('TRE-17');
  game.refused('emperor', bribe(5), 'deal.propose');
  game.play('emperor', 'deal.propose', bribe(4));
  expect(game.answer('emperor', caid(6.5, 6)).waitingOn).toEqual(['guild']);
});

test('TRE-19 support beyond the spice or the forces cannot be promised', () => {
  expect(askSupport(tranced({ spice: { emperor: 2 } }), 'at least', 3).options('emperor', 'answer')).toEqual(['no']);
  expect(askSupport(tranced(), 'at most', 7).options('emperor', 'answer')).toEqual(['yes']);
});

test('TRE-18 the server answers for the support of a sealed plan', () => {
  const answerTo = (count: number) => askSupport(tranced().answer('emperor', caid(3, 2)), 'exactly', count).story();
  expect(answerTo(2).join()).toContain('answers: yes');
  expect(answerTo(3).join()).toContain('answers: no');
});
