import { expect, test } from 'vitest';
import { KWISATZ_HADERACH, kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../../engine/games.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import { SHAI_HULUD } from '../../../../engine/phases/spice-deck.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { question } from '../../cards/tables.ts';
import { fight, outcome, seal } from '../../phases/duel.ts';
import { type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const CHASM = 'red-chasm:7';
const POWER = 'atreides.kwisatz-haderach';
const WITH = { [KWISATZ_HADERACH]: '1' };
const TWO_FRONTS = { atreides: { [CHASM]: 6, 'carthag:11': 1 }, guild: { [CHASM]: 6, 'carthag:11': 1 } };
const FIRST = { territory: 'red-chasm', opponent: 'guild' };

const lost = (losses: number) => (game: Game) => Object.assign(kwisatz(game), { losses });
const slain = (game: Game) => Object.assign(kwisatz(game), { losses: 7, alive: false, deaths: 1 });
const stateOf = (game: Table) => kwisatz(gameOf(game.state));
const gurney = (more: Answer = {}) => plan('gurney-halleck', 3, { support: 3, ...WITH, ...more });
const bewt = (more: Answer = {}) => plan('master-bewt', 0, more);
const totals = (game: Table) => {
  const fought = game.view().battle ?? game.view().lastBattle;
  return [fought?.aggressor.total, fought?.defender.total];
};
const table = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['atreides', 'guild', 'emperor'],
    phase: 'battle',
    forces: { atreides: { [CHASM]: 6 }, guild: { [CHASM]: 6 } },
    arrange: lost(7),
    ...more,
  });
/** Atreides has passed up Prescience. */
const battle = (more: Partial<Position> = {}) => table(more).pass('atreides');
const twoBattles = (more: Partial<Position> = {}) =>
  table({ forces: TWO_FRONTS, ...more })
    .answer('atreides', FIRST)
    .pass('atreides');

test.each([
  [0, ['0']],
  [1, ['0', '1']],
])('ATR-9 after %i earlier losses and 6 more, the next battle offers %j', (earlier, options) => {
  const game = twoBattles({ arrange: lost(earlier) });
  expect(game.refused('atreides', gurney()).rule).toBe('ATR-9');
  fight(game, plan('duncan-idaho', 0), bewt()).pass('atreides');
  expect(game.options('atreides', KWISATZ_HADERACH)).toEqual(options);
});

test("ATR-9 a winner's losses count, and those to a traitor or to another's explosion", () => {
  const arrange = lost(0);
  expect(stateOf(fight(battle({ arrange }), plan('gurney-halleck', 2, { support: 1 }), bewt())).losses).toBe(3);
  const betrayed = seal(battle({ arrange, traitors: { guild: ['duncan-idaho'] } }), plan('duncan-idaho', 0), bewt());
  expect(stateOf(betrayed.answer('guild').pass()).losses).toBe(6);
  const bystander = table({
    arrange,
    factions: ['emperor', 'guild', 'atreides'],
    forces: { emperor: { [CHASM]: 1 }, guild: { [CHASM]: 1 }, atreides: { [CHASM]: 4 } },
    hands: { guild: ['lasgun', 'shield'] },
  }).answer('emperor', FIRST);
  fight(bystander, plan('caid', 0), bewt({ weapon: 'lasgun', defense: 'shield' }));
  expect(stateOf(bystander)).toMatchObject({ losses: 4, alive: true });
});

test('ATR-9 storm and worm losses do not count', () => {
  const arrange = lost(0);
  const stormed = table({ arrange, phase: 'storm', storm: 5 })
    .answer('atreides', { dial: 1 })
    .answer('guild', { dial: 1 });
  const eaten = table({
    arrange,
    phase: 'spice-blow',
    lastBlows: [CHASM, 'south-mesa:5'],
    spiceDeck: [SHAI_HULUD, 'old-gap:10'],
  });
  for (const game of [stormed, eaten]) expect([game.forces('atreides', 'tanks'), stateOf(game).losses]).toEqual([6, 0]);
});

test('ATR-9 SEC-1 SEC-5 only Atreides can tell whether it is awake', () => {
  const game = (losses: number) => battle({ arrange: lost(losses), windows: true, hands: { guild: ['karama'] } });
  expect(game(0).view('guild')).toEqual(game(7).view('guild'));
  expect(game(0).view('atreides')).not.toEqual(game(7).view('atreides'));
});

test('ATR-EX1 ATR-10 it adds 2 to a living leader and nothing to a dead one, and is no part of the bounty', () => {
  expect(totals(fight(battle(), gurney(), bewt()))).toEqual([9, 3]);
  const game = fight(battle({ hands: { guild: ['chaumas'] } }), gurney(), bewt({ weapon: 'chaumas' }));
  expect([totals(game), outcome(game)?.bounty, stateOf(game).alive]).toEqual([[3, 3], 4, true]);
});

test('ATR-10 it joins a Cheap Hero, but never fights alone', () => {
  const dead = [...leadersOf('atreides')];
  const hero = battle({ dead, hands: { atreides: ['cheap-hero'] } });
  expect(totals(fight(hero, plan('cheap-hero', 0, WITH), bewt()))).toEqual([2, 3]);
  expect(battle({ dead }).refused('atreides', plan('none', 0, WITH)).rule).toBe('ATR-10');
});

test("ATR-10 its leader cannot be called traitor, by the opponent or the opponent's ally", () => {
  const game = battle({
    factions: ['atreides', 'guild', 'harkonnen'],
    allies: [['guild', 'harkonnen']],
    traitors: { harkonnen: ['gurney-halleck'] },
  });
  expect(seal(game, gurney(), bewt()).waitingOn).toEqual(['atreides']);
});

test('ATR-10 it fights in one territory a turn, as often as needed there', () => {
  const elsewhere = fight(twoBattles(), gurney(), bewt()).pass('atreides');
  expect(elsewhere.refused('atreides', plan('duncan-idaho', 0, WITH)).rule).toBe('ATR-10');
  expect(stateOf(fight(elsewhere, plan('duncan-idaho', 0), plan('guild-rep', 0))).foughtIn).toBeNull();
  const crowd = twoBattles({ forces: { atreides: { [CHASM]: 6 }, guild: { [CHASM]: 1 }, emperor: { [CHASM]: 1 } } });
  fight(crowd, gurney(), bewt()).pass('atreides');
  expect(totals(fight(crowd, plan('duncan-idaho', 0, WITH), plan('caid', 0)))).toEqual([4, 3]);
});

test('BAT-13 ATR-11 with a sole caller it is neither tied down nor blown up', () => {
  const game = twoBattles({ traitors: { atreides: ['master-bewt'] }, hands: { guild: ['lasgun', 'shield'] } });
  seal(game, gurney(), bewt({ weapon: 'lasgun', defense: 'shield' }))
    .answer('atreides')
    .pass('atreides');
  expect(game.options('atreides', KWISATZ_HADERACH)).toEqual(['0', '1']);
});

test('ATR-10 Karama stops both benefits, for that battle alone', () => {
  const game = twoBattles({ windows: true, hands: { guild: ['karama'] }, traitors: { guild: ['gurney-halleck'] } });
  expect(cancel(game, 'guild', POWER).refused('atreides', gurney()).rule).toBe('ATR-10');
  seal(game, plan('gurney-halleck', 0), bewt()).answer('guild').pass();
  expect(game.isAlive('gurney-halleck')).toBe(false);
  expect(game.pass('atreides').options('atreides', KWISATZ_HADERACH)).toEqual(['0', '1']);
});

test('ATR-11 it dies in an explosion only if it is in the plan', () => {
  const blast = (attack: Answer) =>
    fight(
      twoBattles({ hands: { guild: ['lasgun', 'shield'] } }),
      attack,
      bewt({ weapon: 'lasgun', defense: 'shield' }),
    );
  expect(
    blast(gurney())
      .pass('atreides')
      .refused('atreides', plan('duncan-idaho', 0, WITH)).rule,
  ).toBe('ATR-11');
  expect(stateOf(blast(plan('gurney-halleck', 0))).alive).toBe(true);
});

test('ATR-11 the Harkonnen cannot capture it', () => {
  const game = battle({
    factions: ['atreides', 'harkonnen'],
    forces: { atreides: { [CHASM]: 1 }, harkonnen: { [CHASM]: 1 } },
    dead: [...leadersOf('atreides')],
    hands: { atreides: ['cheap-hero'] },
  });
  fight(game, plan('cheap-hero', 0, WITH), plan('feyd-rautha', 0));
  expect([outcome(game)?.winner, game.waitingFor, stateOf(game).alive]).toEqual(['harkonnen', 'test.halt', true]);
});

const REVIVE = { leader: KWISATZ_HADERACH };
const revival = (dead: Position['dead'], arrange = slain) => table({ phase: 'revival', dead, arrange });

test("ATR-12 REV-5 it returns for 2 spice as the turn's one leader, once every leader has died", () => {
  revival(leadersOf('atreides').slice(1)).refused('atreides', REVIVE, 'revival.leader');
  const game = revival([...leadersOf('atreides')]).play('atreides', 'revival.leader', REVIVE);
  game.refused('atreides', { leader: 'duncan-idaho' }, 'revival.leader');
  expect([stateOf(game).alive, game.spice('atreides')]).toEqual([true, 8]);
});

test('ATR-12 alive, it holds up no other leader', () => {
  const game = table({ phase: 'revival', dead: [...leadersOf('atreides')] });
  expect(game.play('atreides', 'revival.leader', { leader: 'duncan-idaho' }).isAlive('duncan-idaho')).toBe(true);
});

const ghola = (more: Partial<Position> = {}) =>
  battle({ arrange: slain, hands: { atreides: ['tleilaxu-ghola'], guild: ['karama'] }, ...more });
const raise = (game: Table) => game.play('atreides', 'tleilaxu-ghola', { revive: KWISATZ_HADERACH });

test('ATR-12 TRE-13 Tleilaxu Ghola returns it free, in time for a plan not yet sealed', () => {
  const game = fight(raise(ghola()), gurney(), bewt());
  expect([totals(game), game.spice('atreides')]).toEqual([[9, 3], 7]);
});

test('ATR-10 KAR-3 revived while plans are being made, it can still be stopped by Karama', () => {
  const game = raise(ghola({ windows: true }).passWindows());
  expect(cancel(game, 'guild', POWER).refused('atreides', gurney()).rule).toBe('ATR-10');
  const sealed = ghola({ windows: true }).passWindows().answer('atreides', plan('gurney-halleck', 0));
  expect(raise(sealed).waitingFor).toBe('battle.plan');
});

const tranced = (more: Partial<Position> = {}) => battle({ hands: { emperor: ['truthtrance'] }, ...more });
const ask = (game: Table) =>
  game
    .play('emperor', 'truthtrance')
    .answer('emperor', question('atreides', [{ subject: 'plan-leader', value: `extra:${KWISATZ_HADERACH}` }]));

test('TRE-19 a promise about it binds either way, and asleep it cannot be promised', () => {
  const yes = ask(tranced()).answer('atreides', { answer: 'yes' });
  expect(yes.refused('atreides', gurney({ [KWISATZ_HADERACH]: '0' })).rule).toBe('TRE-17');
  expect(totals(fight(yes, plan('gurney-halleck', 0), bewt()))).toEqual([6, 3]);
  expect(ask(tranced()).answer('atreides', { answer: 'no' }).refused('atreides', gurney()).rule).toBe('TRE-17');
  expect(ask(tranced({ arrange: lost(6) })).options('atreides', 'answer')).toEqual(['no']);
});

test('TRE-17 Karama releases a promise to play it', () => {
  const game = ask(tranced({ windows: true, hands: { emperor: ['truthtrance', 'karama'] } }));
  cancel(game.answer('atreides', { answer: 'yes' }), 'emperor', POWER);
  expect(game.answer('atreides', plan('gurney-halleck', 0)).waitingOn).toEqual(['guild']);
});

test('TRE-18 the server answers whether a sealed plan holds it', () => {
  expect(ask(tranced().answer('atreides', gurney())).story().join()).toContain('answers: yes');
  expect(
    ask(tranced().answer('atreides', plan('gurney-halleck', 0)))
      .story()
      .join(),
  ).toContain('answers: no');
});
