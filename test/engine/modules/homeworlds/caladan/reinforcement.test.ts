import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { transferForces } from '../../../../../engine/core/forces.ts';
import { aftermath } from '../../../../../engine/factions/moritani/terror/atomics.ts';
import { terror } from '../../../../../engine/factions/moritani/terror/tokens.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import { MOBILE_STRONGHOLD } from '../../../../../shared/board/index.ts';
import { led } from '../../../factions/ecaz/occupy/joint.ts';
import { swaps } from '../../../factions/richese/auctions/market.ts';
import { plan, scenario, type Table } from '../../../scenario.ts';
import { A, CARTHAG, field, fight, firstVictory, OFFER, playTo, seal, won } from './victories.ts';

const HALT = 'test.halt';
const counts = (game: Table, place = 'carthag') => [game.forces(A, place), game.forces(A, 'caladan')];

/** Stands for any play that changes Caladan's population during a pause. */
function shift(game: Table, place: string, to: string): Table {
  transferForces(gameOf(game.state), [{ faction: A, place, kind: 'ordinary', count: 1 }], to);
  return game;
}

test('HOM-31 CAL-2 from a real setup, a victory brings one force from Caladan, in full view', () => {
  const game = firstVictory();
  expect([game.waitingFor, game.waitingOn, counts(game, 'arrakeen')]).toEqual([OFFER, [A], [7, 10]]);
  expect(counts(game.answer(A), 'arrakeen')).toEqual([8, 9]);
  expect(game.story()).toContain('Atreides reinforces Arrakeen with 1 force from Caladan.');
  expect(game.log.filter(({ rule }) => rule === 'HOM-31')).toHaveLength(1);
  expect(counts(playTo(game, 'shipment.ship'), 'arrakeen')[0]).toBe(8);
});

test.each(['basic', 'advanced'] as const)('CAL-2 HOM-9 in the %s game no window lets Karama stop it', (rules) => {
  const position = field({ rules, windows: true, hands: { emperor: ['karama'] } });
  const game = fight(scenario(position), { dial: 0 }, { leader: 'bashar' });
  expect([game.waitingFor, game.offers('emperor').filter((id) => id.includes('karama'))]).toEqual([OFFER, []]);
  game.answer(A);
  expect([game.waitingFor, counts(game)]).toEqual([HALT, [6, 7]]);
});

test('CAL-2 there is no offer without Homeworlds', () => {
  expect(won({ modules: [] }).waitingFor).toBe(HALT);
});

test('CAL-EX1 CAL-7 Caladan may fall from 6 to 5, and a second win then gives no offer', () => {
  const forces = { atreides: { [CARTHAG]: 5, 'arrakeen:10': 9 }, emperor: { [CARTHAG]: 2, 'arrakeen:10': 1 } };
  const game = fight(scenario(field({ forces })).answer(A, { territory: 'carthag' }));
  expect(game.quote(A).notes).toEqual([expect.stringContaining('leaves 5 on Caladan, which turns low')]);
  expect(counts(game.answer(A))).toEqual([3, 5]);
  fight(game, { leader: 'thufir-hawat' }, { leader: 'burseg' });
  expect([game.waitingFor, counts(game, 'arrakeen')]).toEqual([HALT, [6, 5]]);
});

test('CAL-EX2 CAL-4 a winner that dials all its forces gets no offer', () => {
  const game = won({ army: 4, home: 9 }, { dial: 4 });
  expect([game.view().lastBattle?.outcome?.winner, game.waitingFor, counts(game)]).toEqual([A, HALT, [0, 9]]);
});

test('CAL-EX2 CAL-3 a win by traitor keeps all 4 and may add a fifth', () => {
  const game = seal(scenario(field({ army: 4, home: 9, traitors: { atreides: ['bashar'] } })), { dial: 4 });
  expect(counts(game.answer(A).pass().answer(A))).toEqual([5, 8]);
});

test('CAL-3 a loss, mutual traitors and an explosion give no offer', () => {
  const lost = won({}, { leader: 'dr-wellington-yueh', dial: 0 }, { dial: 1 });
  const traitors = { atreides: ['bashar' as const], emperor: ['lady-jessica' as const] };
  const betrayed = seal(scenario(field({ traitors }))).ready();
  const exploded = won(
    { hands: { atreides: ['lasgun'], emperor: ['shield'] } },
    { weapon: 'lasgun' },
    { defense: 'shield' },
  );
  for (const game of [lost, betrayed, exploded]) expect([game.waitingFor, counts(game)]).toEqual([HALT, [0, 8]]);
});

test('CAL-4 CAL-21 the offer follows the choice of casualties, and the new force is not one', () => {
  const forces = { atreides: { 'imperial-basin:9': 2, 'imperial-basin:10': 2 }, emperor: { 'imperial-basin:9': 2 } };
  const game = won({ forces });
  expect(game.waitingFor).toBe('battle.casualties');
  game.answer(A, { ordinary: { 'imperial-basin:9/ordinary': 2, 'imperial-basin:10/ordinary': 1 } }).answer(A);
  expect([counts(game, 'imperial-basin:10'), game.forces(A, 'tanks')]).toEqual([[2, 15], 3]);
});

test.each([[[]], [['shield']]])('CAL-5 the offer comes once after the winner discards %j', (cards) => {
  const game = won({ hands: { atreides: ['shield'] } }, { defense: 'shield' }).answer(A, { cards });
  expect(game.waitingFor).toBe(OFFER);
  expect([game.answer(A).waitingFor, counts(game), game.state.treacheryDiscards]).toEqual([HALT, [3, 7], cards]);
});

test('CAL-5 CAL-18 a second win in one territory earns another offer, which the first answer does not fit', () => {
  const place = 'red-chasm:7';
  const forces = { atreides: { [place]: 8 }, emperor: { [place]: 2 }, guild: { [place]: 1 } };
  const game = fight(scenario(field({ factions: [A, 'emperor', 'guild'], forces })).answer(A, { opponent: 'emperor' }));
  const first = game.decisionOf(A);
  fight(game.answer(A), {}, { leader: 'guild-rep' });
  expect(game.refused(A, {}, first).reason).toMatch(/not open to you/);
  expect(counts(game.answer(A), place)).toEqual([4, 10]);
});

test('CAL-6 visitors on Caladan and Atreides on other worlds do not count toward the 6', () => {
  const forces = {
    atreides: { [CARTHAG]: 5, kaitain: 10 },
    emperor: { [CARTHAG]: 2, tanks: 18 },
    guild: { caladan: 4 },
  };
  const game = scenario(field({ factions: [A, 'emperor', 'guild'], forces })).answer(A, { territory: 'carthag' });
  expect(fight(game).view().lastBattle?.outcome?.winner).toBe(A);
  expect([game.waitingFor === OFFER, counts(game)]).toEqual([false, [2, 5]]);
});

test('CAL-7 a Ghola played before the last discard can make Caladan high in time', () => {
  const game = won({ home: 5, hands: { atreides: ['shield', 'tleilaxu-ghola'] } }, { defense: 'shield' });
  game.play(
    A,
    game.offers(A).find((id) => id.includes('ghola')),
    { revive: 'forces', forces: { 'tanks/ordinary': 1 } },
  );
  expect(counts(game.answer(A).answer(A))).toEqual([3, 5]);
});

test('CAL-7 the population is checked again when Atreides answer', () => {
  const game = shift(won({ home: 6 }), 'caladan', 'tanks');
  expect(game.refused(A).rule).toBe('CAL-7');
  expect(counts(game.pass())).toEqual([2, 5]);
});

test('CAL-8 a decline or a failed condition is final, however Caladan grows', () => {
  const factions = [A, 'emperor', 'tleilaxu'] as const;
  for (const game of [won({ factions: [...factions] }).pass(), won({ factions: [...factions], home: 5 })]) {
    expect(game.waitingFor).toBe('tleilaxu.face-dance');
    expect([shift(game, 'tanks', 'caladan').pass().waitingFor, game.forces(A, 'carthag')]).toEqual([HALT, 2]);
  }
});

test('CAL-11 CAL-13 every sector of the territory that is out of storm is offered, and no other place', () => {
  const game = won({ place: 'imperial-basin:10', storm: 11 });
  expect(game.options(A, 'to')).toEqual(['imperial-basin:9', 'imperial-basin:10']);
  expect(game.refused(A, { to: 'imperial-basin:11' }).rule).toBe('STO-9');
  expect(counts(game.answer(A, { to: 'imperial-basin:9' }), 'imperial-basin:9')).toEqual([1, 7]);
});

test('CAL-13 the step is skipped when the whole territory is in the storm', () => {
  const game = won({ hands: { atreides: ['shield'] } }, { defense: 'shield' });
  game.state.storm = 11;
  expect([game.answer(A).waitingFor, counts(game)]).toEqual([HALT, [2, 8]]);
});

test('CAL-13 the Hidden Mobile Stronghold and the Atomics Aftermath are legal', () => {
  const inside = won({ factions: [A, 'emperor', 'ixians'], place: MOBILE_STRONGHOLD });
  expect(counts(inside.answer(A), MOBILE_STRONGHOLD)).toEqual([3, 7]);
  const blasted = won({
    factions: [A, 'emperor', 'moritani'],
    arrange(game) {
      const tokens = terror(game);
      tokens.supply = tokens.supply.filter((face) => face !== 'atomics');
      tokens.revealed.push('atomics');
      aftermath(game).place = 'carthag';
    },
  });
  expect(counts(blasted.answer(A))).toEqual([3, 7]);
});

test("CAL-11 the force may not join an ally's forces, and is not sent elsewhere", () => {
  const place = 'red-chasm:7';
  const forces = { atreides: { [place]: 5 }, emperor: { [place]: 2 }, guild: { [place]: 1 } };
  const game = won({ factions: [A, 'emperor', 'guild'], allies: [[A, 'guild']], forces });
  expect([game.waitingFor, counts(game, place)]).toEqual([HALT, [2, 15]]);
});

test('CAL-14 it changes no spice, Tanks or allowance, and pays neither the Guild nor a tech token', () => {
  const game = won({ factions: [A, 'emperor', 'guild', 'tleilaxu'], modules: ['homeworlds', 'tech-tokens'] });
  const rest = ({ state: { factions, marks, slices } }: Table) =>
    structuredClone([factions, marks.game, marks.turn, marks.phase, { ...slices, caladan: null }]);
  const before = [rest(game), game.forces(A, 'tanks')];
  expect([rest(game.answer(A)), game.forces(A, 'tanks')]).toEqual(before);
  expect(counts(game)).toEqual([3, 7]);
});

test.each([
  [A, 'lady-jessica', OFFER],
  ['ecaz', 'sanya-ecaz', HALT],
] as const)('CAL-17 a joint win led by %s with %s leads to %s', (lead, leader, next) => {
  const game = led(lead, { ally: A, modules: ['homeworlds'] });
  playTo(game, 'battle.plan').answer(lead, plan(leader, 4)).answer('emperor', plan('bashar', 0)).pass();
  expect([game.waitingFor, counts(game)]).toEqual([next, [3, 16]]);
  if (next === OFFER) expect(counts(game.answer(A))).toEqual([4, 15]);
});

test('CAL-18 only an offered destination or a decline, from Atreides, is taken, and only once', () => {
  const game = won();
  const id = game.decisionOf(A);
  for (const answer of [
    { to: 'arrakeen:10' },
    { to: 'caladan' },
    { to: CARTHAG, forces: 2 },
    { pass: true, to: CARTHAG },
  ])
    expect(game.refused(A, answer).rule).toBe('CAL-2');
  expect(game.refused('emperor', { to: CARTHAG }, id).reason).toMatch(/not open to you/);
  expect(game.answer(A, { to: CARTHAG }).refused(A, { to: CARTHAG }, id).reason).toMatch(/not open to you/);
  expect(counts(game)).toEqual([3, 7]);
});

test('CAL-18 the offer is public, and tells nothing of any hand', () => {
  const game = won({ hands: { atreides: ['lasgun'], emperor: ['shield'] } });
  for (const viewer of [null, 'emperor'] as const) {
    expect(game.view(viewer).waiting).toMatchObject({ kind: OFFER, title: 'Reinforce Carthag from Caladan' });
  }
  expect(swaps(game, 'hand', A, {})).toBe(1);
});

test('HOM-31 the easy bot reinforces its survivors where they stand', () => {
  const game = won({ place: 'imperial-basin:10' });
  const { decision, answer } = createBot('easy', 'caladan').act(seatAccess(game.state, A));
  expect(counts(game.play(A, decision, answer), 'imperial-basin:10')).toEqual([3, 7]);
});
