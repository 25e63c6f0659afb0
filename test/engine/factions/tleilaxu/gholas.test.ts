import { expect, test } from 'vitest';
import { killLeader, leaderState, reviveLeader } from '../../../../engine/core/leaders.ts';
import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { fight, outcome, seal } from '../../phases/duel.ts';
import { type Position, plan, type Table } from '../../scenario.ts';
import { A, bargain, E, H, purses, T, tanks } from './tanks.ts';

const GHOLA = 'tleilaxu.ghola';
const caid = (game: Table) => game.state.leaders.find(({ id }) => id === 'caid');
const bare = (leader: string) => plan(leader, 0, { support: 0 });
const grown = (game: Game) => reviveLeader(game, 'caid', T);
const battle = (foe: typeof E | typeof H, more: Partial<Position> = {}) =>
  tanks({
    phase: 'battle',
    forces: { tleilaxu: { 'red-chasm:7': 3 }, [foe]: { 'red-chasm:7': 3 } },
    dead: ['blin', 'caid'],
    arrange: grown,
    ...more,
  });

test('TLE-26 a ghola, face up or down, costs half its strength to the bank, up to five leaders', () => {
  const game = tanks({ dead: ['blin', 'wykk', 'caid', 'caid', 'thufir-hawat', 'bashar'] });
  game.refused(T, { leader: 'burseg' }, GHOLA);
  game.play(T, GHOLA, { leader: 'caid' }).play(T, GHOLA, { leader: 'thufir-hawat' });
  expect([caid(game), ...purses(game, T, E, A)]).toMatchObject([{ alive: true, holder: T }, 5, 10, 10]);
  game.refused(T, { leader: 'bashar' }, GHOLA);
});

test('TLE-26 there are no gholas in the Basic game or outside Revival', () => {
  for (const more of [{ rules: 'basic' }, { phase: 'shipment' }] as const)
    expect(tanks({ dead: ['blin', 'caid'], ...more }).offers(T)).not.toContain(GHOLA);
});

test('TLE-27 a ghola fights for the Tleilaxu alone, and is still a traitor', () => {
  const game = battle(E, { traitors: { emperor: ['caid'] } });
  game.refused(E, bare('caid'));
  seal(game, bare('caid'), bare('bashar')).answer(E);
  expect([outcome(game)?.winner, game.spice(E), caid(game)]).toMatchObject([E, 13, { alive: false, holder: E }]);
});

test('TLE-27 a living ghola is not sold back, and does not hold up its old faction', () => {
  tanks({ dead: ['blin', 'caid', 'bashar'], arrange: grown }).refused(E, { leader: 'caid' }, 'tleilaxu.ask-leader');
  const game = tanks({ dead: [...leadersOf(E), ...leadersOf(E).filter((id) => id !== 'caid')], arrange: grown });
  expect(game.play(E, 'revival.leader', { leader: 'bashar' }).isAlive('bashar')).toBe(true);
});

test('TLE-27 a price named for a leader is void once he is a ghola', () => {
  const game = bargain(tanks({ dead: ['blin', 'caid'] }), E, 'caid', 1).play(T, GHOLA, { leader: 'caid' });
  game.refused(E, {}, 'tleilaxu.accept-price');
  expect(game.spice(E)).toBe(10);
});

test("TLE-28 a killed ghola is its first faction's again, to buy back or to take anew", () => {
  const fallen = () =>
    tanks({
      dead: ['blin', 'caid'],
      arrange(game) {
        grown(game);
        killLeader(game, 'caid');
      },
    });
  fallen().refused(T, { leader: 'caid' }, 'revival.leader');
  expect(caid(bargain(fallen(), E, 'caid', 1).play(E, 'tleilaxu.accept-price'))).toMatchObject({ owner: E, holder: E });
  expect(caid(fallen().play(T, GHOLA, { leader: 'caid' }))).toMatchObject({ alive: true, holder: T });
});

test('TLE-28 HAR-6 a ghola that Harkonnen capture and execute lies with its first faction', () => {
  const game = fight(battle(H, { dead: [...leadersOf(T), 'caid'] }), bare('caid'), bare('feyd-rautha'));
  game.answer(H).answer(H, { fate: 'execute' });
  expect(caid(game)).toMatchObject({ alive: false, holder: E });
});

test('TLE-29 a captive counts toward the five, and the cap never stops their own leaders', () => {
  const held = tanks({
    dead: ['caid'],
    arrange: (game) => Object.assign(leaderState(game, 'blin'), { holder: H, veil: { knownTo: [H, T], deaths: 0 } }),
  });
  held.refused(T, { leader: 'caid' }, GHOLA);
  const game = tanks({ dead: ['blin', 'caid'], arrange: grown }).play(T, 'revival.leader', { leader: 'blin' });
  expect(game.state.leaders.filter(({ alive, holder }) => alive && holder === T)).toHaveLength(6);
});

test('TLE-43 ghola: that leader cannot be taken, and another can', () => {
  const game = tanks({ dead: ['blin', 'caid', 'bashar'], hands: { emperor: ['karama'] }, windows: true });
  game
    .play(T, GHOLA, { leader: 'caid' })
    .react(E, { play: `cancel:${GHOLA}:caid` })
    .passWindows();
  game.refused(T, { leader: 'caid' }, GHOLA);
  game.play(T, GHOLA, { leader: 'bashar' }).passWindows();
  expect([game.isAlive('caid'), game.isAlive('bashar'), game.spice(T)]).toEqual([false, true, 9]);
});

test('HAR-10 TLE-27 the first faction of a captured ghola learns of it only if it is executed', () => {
  const captured = () =>
    fight(battle(H, { dead: [...leadersOf(T), 'caid'] }), bare('caid'), bare('feyd-rautha')).answer(H);
  const kept = captured().answer(H, { fate: 'keep' });
  const holderFor = (seat: typeof E | typeof T) =>
    kept.view(seat).seat?.leaders.find(({ id }) => id === 'caid')?.holder;
  expect([holderFor(E), holderFor(T)]).toEqual([T, H]);
  expect(kept.story(E)).not.toContain('The captive is Caid.');
  expect(captured().answer(H, { fate: 'execute' }).story(E)).toContain('The executed captive is Caid.');
});

test('REV-5 TLE-27 a Harkonnen leader whom they hold as a captive ghola does not hold up their revival', () => {
  const others = leadersOf(H).filter((id) => id !== 'umman-kudu');
  const game = tanks({
    dead: ['umman-kudu', ...others, ...others],
    arrange: (state) => {
      reviveLeader(state, 'umman-kudu', T);
      leaderState(state, 'umman-kudu').holder = H;
    },
  });
  expect(game.options(H, 'leader', {}, 'revival.leader')).toEqual(others);
});

test.each(['keep', 'execute'])('HAR-10 SEC-1 the swap test holds as Harkonnen choose to %s a ghola', (fate) => {
  const drawn = (seed: number) => fight(battle(H, { seed: `${seed}` }), bare('wykk'), bare('feyd-rautha')).answer(H);
  const game = Array.from({ length: 20 }, (_, seed) => drawn(seed)).find((table) => caid(table)?.holder === H);
  if (!game) throw new Error('No seed captures the ghola.');
  const counts: SwapCounts = {};
  swapTest(gameOf(game.state), { seat: H, decision: game.decisionOf(H), answer: { fate } }, Chance.from(fate), counts);
  expect(counts.captive?.swapped).toBe(1);
});
