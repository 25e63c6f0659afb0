import { expect, test } from 'vitest';
import { createBot } from '../../../../engine/bots/index.ts';
import { kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { seatAccess } from '../../../../engine/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { PASS } from '../../../../shared/forms.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { from, newGame, type Position, Table } from '../../scenario.ts';
import { A, bargain, E, finish, H, purses, revive, some, T, tanks } from './tanks.ts';

const SPECIAL = 'tleilaxu.special';
const armed = (more: Partial<Position> = {}) =>
  tanks({ windows: true, ...more, hands: { tleilaxu: ['karama'], ...more.hands } }).passWindows();
const ban = (game: Table, target: FactionId) => game.play(T, SPECIAL, { target });
const stop = (game: Table) => game.react(T, { play: SPECIAL });
const dead = (game: Table, seat: FactionId) => game.forces(seat, 'tanks');

test('TLE-30 one Karama bans one faction from forces and leaders, once a game', () => {
  const game = ban(armed({ hands: { tleilaxu: ['karama', 'karama'] }, dead: [...leadersOf(A)] }), A);
  expect([game.hand(T), game.state.treacheryDiscards]).toEqual([['karama'], ['karama']]);
  expect(game.refused(A, some(1), 'revival.forces').rule).toBe('TLE-30');
  expect(game.refused(A, { leader: 'duncan-idaho' }, 'revival.leader').rule).toBe('TLE-30');
  game.refused(T, { target: H }, SPECIAL);
  expect([revive(game, H, 2).waitingFor, dead(game, H)]).toEqual(['revival.ready', 6]);
});

test('TLE-30 it needs the Advanced game, the Revival phase and a Karama', () => {
  const lacks: Partial<Position>[] = [{ rules: 'basic' }, { phase: 'shipment' }, { hands: { tleilaxu: ['kulon'] } }];
  for (const more of lacks) expect(armed(more).offers(T)).not.toContain(SPECIAL);
  armed({ hands: { atreides: ['karama'] } }).refused(A, { target: H }, SPECIAL);
});

test.each([T, A, H] as const)('TLE-31 %s is a target, be it self or ally, with the Tanks empty', (target) => {
  const game = ban(armed({ forces: {}, allies: [[T, A]] }), target);
  expect(game.log.at(-1)).toMatchObject({ rule: 'TLE-30', facts: { other: target } });
});

test('TLE-32 TLE-36 quiet use after the target has revived and is ready undoes and advances nothing', () => {
  const game = armed().answer(A, some(3)).passWindows().answer(T, some(0));
  const pauses = structuredClone(game.state.pauses);
  ban(game, A);
  expect([game.state.pauses, dead(game, A), ...purses(game, T, A)]).toEqual([pauses, 5, 13, 8]);
});

test('TLE-32 TLE-33 nobody else can tell whether they hold a Karama, and a request waits either way', () => {
  const [holding, bluffing] = [armed(), armed({ hands: { tleilaxu: ['kulon'] } })];
  const outside = (game: Table) => ([A, H, null] as const).map((seat) => [game.view(seat), game.story(seat)]);
  expect(outside(holding)).toEqual(outside(bluffing));
  expect(outside(revive(holding, A, 3))).toEqual(outside(revive(bluffing, A, 3)));
  bluffing.refused(T, { play: SPECIAL });
  expect(outside(holding.pass(T))).toEqual(outside(bluffing.pass(T)));
  expect([holding.hand(T), dead(holding, A), holding.offers(T).includes(SPECIAL)]).toEqual([['karama'], 5, true]);
});

test('TLE-33 even an empty hand is asked, but not about its own request', () => {
  const game = armed({ hands: { tleilaxu: [] } });
  expect(revive(game, T, 2).waitingFor).toBe('revival.ready');
  expect([revive(game, A, 1).waitingOn, dead(game, A)]).toEqual([[T], 8]);
});

test('TLE-33 TLE-34 a quiet declaration overtaken by a request is refused, and only the recipient can be stopped', () => {
  const game = revive(armed(), A, 3);
  for (const target of [A, H]) expect(game.refused(T, { target }, SPECIAL).rule).toBe('TLE-34');
  expect(game.options(T, 'play')).toEqual([SPECIAL]);
  expect([dead(stop(game), A), dead(revive(game, H, 2), H)]).toEqual([8, 6]);
});

test('TLE-35 TLE-37 a stopped request uses nothing, so the Emperor can still revive a Sardaukar by special Karama', () => {
  const game = armed({ hands: { emperor: ['karama'] }, forces: { emperor: { tanks: { ordinary: 4, sardaukar: 2 } } } });
  const forces = from('tanks', { ordinary: 2, sardaukar: 1 });
  stop(game.play(E, 'revival.forces', { forces }));
  expect([game.waitingFor, dead(game, E), ...purses(game, T, E)]).toEqual(['revival.ready', 6, 10, 10]);
  expect(dead(game.play(E, 'emperor.special', { revive: 'forces', forces }), E)).toBe(3);
});

test('TLE-37 TLE-41 an Emperor stopped in the last request of the phase still gets to use his own powers', () => {
  const game = armed({ hands: { emperor: ['karama'] }, allies: [[E, A]] });
  for (const seat of [T, A, H] as const) game.answer(seat, some(0));
  stop(game.answer(E, some(3)));
  game.play(E, 'emperor.special', { revive: 'forces', ...some(3) }).play(E, 'emperor.ally-revival', some(2));
  expect([dead(game, E), dead(game, A), game.answer(E).waitingFor]).toEqual([5, 6, 'test.halt']);
});

test('TLE-37 no Karama cancels it, and one offered against the same request is kept', () => {
  expect(ban(armed({ hands: { atreides: ['karama'] } }), A).waitingFor).toBe('revival.ready');
  const game = revive(armed({ factions: [A, T, E, H], hands: { atreides: ['karama'] } }), H, 3);
  game.answer(A, { play: 'cancel:tleilaxu.income' }).answer(T, { play: SPECIAL });
  expect([game.waitingFor, game.hand(A), dead(game, H)]).toEqual(['revival.ready', ['karama'], 8]);
});

test('TLE-EX3 TLE-36 TLE-39 two forces stand, the third is stopped, and the Ghola card waits for Shipment', () => {
  const game = revive(armed({ through: 'shipment', hands: { harkonnen: ['tleilaxu-ghola'] } }), H, 2).passWindows();
  stop(revive(game, H, 1));
  const five = { revive: 'forces', ...some(5) };
  expect([dead(game, H), ...purses(game, T, H)]).toEqual([6, 11, 10]);
  expect(game.refused(H, five, 'tleilaxu-ghola').rule).toBe('TLE-30');
  expect([finish(game).state.phase, dead(game.play(H, 'tleilaxu-ghola', five), H)]).toEqual(['shipment', 1]);
});

test("TLE-39 the Ghola card is legal again in the same turn's Battle", () => {
  const game = armed({
    through: 'battle',
    forces: { atreides: { 'red-chasm:7': 1 }, harkonnen: { 'red-chasm:7': 1 } },
    hands: { harkonnen: ['tleilaxu-ghola'] },
    dead: ['feyd-rautha'],
  });
  const feyd = { revive: 'feyd-rautha' };
  expect(ban(game, H).refused(H, feyd, 'tleilaxu-ghola').rule).toBe('TLE-30');
  finish(game);
  while (game.passWindows().waitingFor !== 'battle.plan') game.pass();
  expect(game.play(H, 'tleilaxu-ghola', feyd).passWindows().options(H, 'leader')).toContain('feyd-rautha');
});

test('TLE-36 TLE-39 a Ghola card played while the request waits stands', () => {
  const game = revive(armed({ hands: { harkonnen: ['tleilaxu-ghola'] } }), H, 3);
  stop(game.play(H, 'tleilaxu-ghola', { revive: 'forces', ...some(4) }));
  expect([dead(game, H), ...purses(game, T, H)]).toEqual([4, 11, 10]);
});

test.each(['duncan-idaho', 'kwisatz-haderach'])('TLE-35 TLE-41 it stops a bargain for %s', (leader) => {
  const game = armed({
    dead: ['duncan-idaho'],
    arrange: (state) => Object.assign(kwisatz(state), { alive: false, deaths: 1 }),
  });
  stop(bargain(game, A, leader, 4).play(A, 'tleilaxu.accept-price'));
  expect([game.isAlive('duncan-idaho'), game.state.slices.kwisatzHaderach?.alive]).toEqual([false, false]);
  expect(purses(game, T, A)).toEqual([10, 10]);
  expect(game.refused(A, { leader }, 'tleilaxu.ask-leader').rule).toBe('TLE-30');
});

test('TLE-41 Tleilaxu who name themselves take no ghola', () => {
  expect(ban(armed({ dead: ['blin', 'caid'] }), T).refused(T, { leader: 'caid' }, 'tleilaxu.ghola').rule).toBe(
    'TLE-30',
  );
});

test("TLE-33 TLE-35 TLE-41 stopping the Emperor's purchase binds the ally, not the Emperor", () => {
  const game = stop(armed({ allies: [[E, A]] }).play(E, 'emperor.ally-revival', some(3)));
  expect([dead(game, A), ...purses(game, T, E)]).toEqual([8, 10, 10]);
  expect(game.refused(E, some(1), 'emperor.ally-revival').rule).toBe('TLE-30');
  expect(dead(revive(game, E, 3), E)).toBe(5);
});

test('TLE-33 the easy bot stops a rival that is short of forces, and spares its ally', () => {
  const choice = (more: Partial<Position>) => {
    const game = revive(armed({ forces: { harkonnen: { tanks: 18 } }, ...more }), H, 3);
    return createBot('easy', 'test').act(seatAccess(game.state, T))?.answer;
  };
  expect(choice({})).toMatchObject({ play: SPECIAL });
  expect(choice({ allies: [[T, H]] })).toEqual(PASS);
});

test('TLE-32 the easy bot at times bans, unprompted, a rival that is short of forces, but never its ally', () => {
  const targets = (more: Partial<Position>) => {
    const access = seatAccess(armed({ forces: { harkonnen: { tanks: 18 } }, ...more }).state, T);
    const actions = Array.from({ length: 16 }, (_, seed) => createBot('easy', `quiet-${seed}`).act(access));
    return new Set(actions.flatMap((action) => (action?.decision === SPECIAL ? [action.answer.target] : [])));
  };
  expect(targets({})).toEqual(new Set([H]));
  expect(targets({ allies: [[T, H]] })).toEqual(new Set());
});

/** Bots play on, passing every window, until the position is reached. The Tleilaxu never bid, to keep their Karama. */
function playUntil(game: Table, isReached: () => boolean) {
  const bot = createBot('easy', 'special');
  while (!game.state.result && game.state.turn < 6 && !isReached()) {
    const [seat = T] = game.waitingOn;
    const passes = game.waitingFor === 'window' || (seat === T && game.state.phase === 'bidding');
    const action = passes ? null : bot.act(seatAccess(game.state, seat));
    if (action) game.play(seat, action.decision, action.answer);
    else game.answer(seat, PASS);
  }
  return isReached();
}

/** The first seeded game whose Revival opens with a Karama in Tleilaxu hands and Harkonnen forces to revive. */
function realRevival() {
  for (let seed = 0; seed < 300; seed += 1) {
    const game = newGame({ rules: 'advanced', factions: [T, A, E, H], seed: `special-${seed}`, windows: true });
    playUntil(game, () => game.state.turn > 0);
    const isRipe = () => game.waitingFor === 'revival.ready' && dead(game, H) >= 2;
    if (game.hand(T).includes('karama') && playUntil(game, isRipe) && game.offers(T).includes(SPECIAL)) return game;
  }
  throw new Error('No seed leads to the special Karama.');
}

test('TLE-30 TLE-33 TLE-34 from a real setup: both uses, as all can see, and the next turn is free', () => {
  const game = realRevival();
  const quiet = ban(new Table(game.state, [], true), H);
  const before = [dead(game, H), ...purses(game, T, H)];
  for (const seat of [A, E, H] as const) expect(game.offers(seat)).not.toContain(SPECIAL);
  game.refused(T, { target: 'guild' }, SPECIAL);
  revive(game, H, 2);
  expect(game.refused(T, { target: A }, SPECIAL).rule).toBe('TLE-34');
  for (const seat of [A, E, H, null] as const) expect(JSON.stringify(game.view(seat))).not.toContain(SPECIAL);
  for (const table of [stop(game), quiet]) {
    expect([dead(table, H), ...purses(table, T, H)]).toEqual(before);
    expect(table.refused(H, some(1), 'revival.forces').rule).toBe('TLE-30');
    for (const seat of [A, H, null] as const) {
      expect(JSON.stringify(table.view(seat))).toContain('revival-banned');
      expect(table.story(seat)).toContainEqual(expect.stringMatching(/forbids .*Harkonnen any revival/));
    }
  }
  const { turn } = game.state;
  expect(playUntil(game, () => game.state.turn > turn && game.waitingFor === 'revival.ready')).toBe(true);
  expect([game.offers(H).includes('revival.forces'), game.offers(T).includes(SPECIAL)]).toEqual([true, false]);
}, 60_000);
