import { expect, test } from 'vitest';
import { leaderState, reviveLeader } from '../../../../engine/core/leaders.ts';
import { DUKE, giveDuke } from '../../../../engine/factions/duke/disc.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { fight, outcome, seal } from '../../phases/duel.ts';
import { playTo } from '../../play-on.ts';
import { newGame, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { E, met } from '../ecaz/ambassadors/embassy.ts';
import { cancel } from '../karama.ts';

const M = 'moritani';
const H = 'harkonnen';
const T = 'tleilaxu';

const holder = (game: Table) => game.state.leaders.find(({ id }) => id === DUKE)?.holder;
const whereabouts = (game: Table) => game.view().notes.find(({ topic }) => topic === 'duke')?.rule;
const heldBy = (faction: FactionId) => (game: Game) =>
  giveDuke(game, faction, { rule: faction === M ? 'DUK-4' : 'DUK-2', endsWithTurn: faction === M });
const asGhola = (game: Game) => reviveLeader(game, DUKE, T);
const asCaptive = (faction: FactionId) => (game: Game) => {
  heldBy(faction)(game);
  leaderState(game, DUKE).holder = H;
};

const CITIES = { 'arrakeen:10': 1, 'carthag:11': 1 };
const marching = (more: Partial<Position> = {}) =>
  scenario({
    factions: [M, 'emperor', E, H, T],
    phase: 'shipment',
    forces: { moritani: CITIES, emperor: CITIES },
    ...more,
  });
const afterShipment = (more: Partial<Position> = {}) => holder(playTo(marching(more), 'test.halt'));

const duel = (faction: FactionId, foe: FactionId, more: Partial<Position> = {}) =>
  scenario({
    factions: [faction, foe],
    phase: 'battle',
    forces: { [faction]: { 'red-chasm:7': 2 }, [foe]: { 'red-chasm:7': 2 } },
    arrange: heldBy(faction),
    ...more,
  });

test('DUK-1 he is in play once with Ecaz, Moritani or both, set aside and without a traitor card', () => {
  const seatings: FactionId[][] = [
    [E, H],
    [M, H],
    [E, M],
    [H, 'guild'],
  ];
  const games = seatings.map((factions) => newGame({ factions }));
  expect(games.map(({ state }) => state.leaders.filter(({ id }) => id === DUKE).map((duke) => duke.holder))).toEqual([
    [null],
    [null],
    [null],
    [],
  ]);
  const { traitorDeck, factions } = games[2].state;
  expect([...traitorDeck, ...factions.flatMap(({ traitors }) => traitors)]).not.toContain(DUKE);
  duel(E, 'guild', { arrange: undefined }).refused(E, plan(DUKE, 0));
});

test('DUK-1 DUK-2 DUK-7 he fights one battle at strength 6, and is then set aside', () => {
  for (const faction of [E, M] as const) {
    const game = seal(duel(faction, 'guild'), plan(DUKE, 0), plan('staban-tuek', 0));
    expect(game.waitingOn).toEqual([faction]);
    playTo(game, 'test.halt');
    expect([game.view().lastBattle?.aggressor.total, outcome(game)?.winner, holder(game)]).toEqual([6, faction, null]);
  }
});

test('DUK-2 he stays if another leader fights, or if a traitor call leaves the plan unused', () => {
  expect(holder(fight(duel(E, 'guild'), plan('sanya-ecaz', 2), plan('staban-tuek', 0)))).toBe(E);
  const called = seal(duel(E, 'guild', { traitors: { ecaz: ['staban-tuek'] } }), plan(DUKE, 0), plan('staban-tuek', 0));
  expect([called.answer(E).waitingFor, holder(called)]).toEqual(['test.halt', E]);
});

test('DUK-2 the Ambassador takes him even from Moritani, and Ecaz keeps him past the turn', () => {
  const game = met(E, { factions: [H, E, M], through: 'mentat', arrange: heldBy(M) }).answer(E, { option: 'duke' });
  expect(holder(playTo(game, 'test.halt'))).toBe(E);
});

test('DUK-2 he is not to be had when dead, captured or a ghola', () => {
  const positions: Partial<Position>[] = [{ dead: [DUKE] }, { arrange: asCaptive(E) }, { arrange: asGhola }];
  for (const position of positions) {
    const game = met(E, { rules: 'advanced', factions: [H, E, T], ...position });
    expect(game.refused(E, { option: 'duke' }).rule).toBe('DUK-2');
    expect(game.answer(E, { option: 'alliance' }).answer(H).waitingFor).toBe('shipment.move');
  }
});

test('DUK-3 an ally given the effect keeps him past the turn, as neither captive nor ghola', () => {
  for (const ally of [H, T] as const) {
    const game = met(E, { rules: 'advanced', factions: ['emperor', E, ally], allies: [[E, ally]], through: 'mentat' });
    playTo(game.answer(E, { user: ally }).answer(ally), 'test.halt');
    expect(holder(game)).toBe(ally);
    expect(game.view().notes.filter(({ topic }) => ['captive', 'gholas'].includes(topic))).toEqual([]);
  }
});

test('DUK-3 ECA-17 the loan to a new ally ends with the turn, whether or not Ecaz held him', () => {
  for (const arrange of [undefined, heldBy(E)]) {
    const game = met(E, { through: 'mentat', arrange }).answer(E, { option: 'alliance' }).answer(H).answer(E);
    expect([holder(game), holder(playTo(game, 'test.halt'))]).toEqual([H, null]);
  }
});

test('DUK-4 battles in two strongholds give him to Moritani, from any holder and with Ecaz absent', () => {
  expect(afterShipment({ factions: [M, 'emperor'] })).toBe(M);
  expect(afterShipment({ arrange: heldBy(E) })).toBe(M);
  expect(afterShipment({ rules: 'advanced', arrange: asGhola })).toBe(M);
  expect(playTo(marching({ dead: [DUKE] }), 'test.halt').isAlive(DUKE)).toBe(false);
});

test('DUK-4 DUK-EX1 battles against Ecaz, in the desert or in the storm do not count', () => {
  const desert = { 'red-chasm:7': 1 };
  const forces = {
    moritani: { ...CITIES, ...desert },
    emperor: { 'arrakeen:10': 1, ...desert },
    ecaz: { 'carthag:11': 1 },
  };
  expect(afterShipment({ forces })).toBeNull();
  expect(afterShipment({ storm: 11 })).toBeNull();
});

test('DUK-5 the Hidden Mobile Stronghold counts, any Ecaz force spoils a stronghold, and a captive stays', () => {
  const held = { 'arrakeen:10': 1, 'hidden-mobile-stronghold': 1 };
  expect(afterShipment({ factions: [M, 'emperor', 'ixians'], forces: { moritani: held, emperor: held } })).toBe(M);
  const forces = { moritani: CITIES, emperor: CITIES, ecaz: { 'carthag:11': 1 } };
  expect(afterShipment({ forces, allies: [[E, M]] })).toBeNull();
  expect(afterShipment({ rules: 'advanced', arrange: asCaptive(E) })).toBe(H);
});

test('DUK-6 Karama leaves him where he is', () => {
  const game = marching({
    factions: [M, 'emperor', E],
    windows: true,
    hands: { emperor: ['karama'] },
    arrange: heldBy(E),
  });
  while (!game.view().waiting?.title.includes('Duke')) game.pass();
  expect([cancel(game, 'emperor', 'moritani.duke').waitingFor, holder(game)]).toEqual(['test.halt', E]);
});

test('DUK-7 unused, he is set aside as the turn ends, unless he is a captive', () => {
  const ended = (arrange: Position['arrange']) =>
    holder(playTo(scenario({ rules: 'advanced', factions: [M, H], phase: 'mentat', arrange }), 'test.halt'));
  expect([ended(heldBy(M)), ended(asCaptive(M))]).toEqual([null, H]);
});

const bare = (leader: string, dial = 0) => plan(leader, dial, { support: dial });

test('DUK-8 Harkonnen may capture him from the battle he fought, and all see it', () => {
  const captured = () => {
    const game = duel(M, H, { rules: 'advanced', dead: [...leadersOf(M)] });
    return playTo(seal(game, bare(DUKE), bare('feyd-rautha', 1)), 'harkonnen.capture').answer(H);
  };
  const kept = captured().answer(H, { fate: 'keep' });
  expect([holder(playTo(kept, 'test.halt')), whereabouts(kept)]).toEqual([H, 'DUK-8']);
  const executed = captured().answer(H, { fate: 'execute' });
  expect([executed.isAlive(DUKE), holder(executed), whereabouts(executed)]).toEqual([false, null, 'DUK-9']);
});

test('DUK-8 a captive Duke is set aside after his battle', () => {
  const game = duel(H, E, { rules: 'advanced', arrange: asCaptive(E) });
  playTo(seal(game, bare(DUKE), bare('sanya-ecaz')), 'test.halt');
  expect([holder(game), game.story().filter((line) => line.includes('returns to'))]).toEqual([null, []]);
});

test('DUK-9 his death is worth 6, and his last holder cannot bring him back', () => {
  const game = duel(M, 'guild', {
    hands: { guild: ['stunner'], moritani: ['tleilaxu-ghola'] },
    forces: { moritani: { 'red-chasm:7': 1 }, guild: { 'red-chasm:7': 1 } },
  });
  fight(game, plan(DUKE, 0), plan('staban-tuek', 0, { weapon: 'stunner' }));
  expect([game.spice('guild'), game.isAlive(DUKE)]).toEqual([16, false]);
  expect(game.options(M, 'revive', {}, 'tleilaxu-ghola')).toEqual(['forces']);
});

const tanks = (more: Partial<Position> = {}) =>
  scenario({ rules: 'advanced', factions: [E, M, T], phase: 'revival', dead: [DUKE], ...more });

test("DUK-9 DUK-10 Ecaz pays 5 with its turn's leader revival, and he is set aside alive", () => {
  const game = tanks().play(E, 'revival.leader', { leader: DUKE });
  expect([game.spice(E), game.spice(T), game.isAlive(DUKE), holder(game)]).toEqual([5, 15, true, null]);
  const all: Partial<Position> = { dead: [DUKE, ...leadersOf(E)] };
  expect(tanks(all).play(E, 'revival.leader', { leader: DUKE }).offers(E)).not.toContain('revival.leader');
  expect(tanks(all).play(E, 'revival.leader', { leader: 'sanya-ecaz' }).offers(E)).not.toContain('revival.leader');
  expect(tanks().offers(M)).not.toContain('revival.leader');
});

test('DUK-10 discounts and bans apply, and the Ghola card also sets him aside', () => {
  const halved = tanks({ allies: [[E, T]] }).play(T, 'tleilaxu.favour-ally');
  expect(halved.play(E, 'revival.leader', { leader: DUKE }).spice(E)).toBe(7);
  const banned = tanks({ hands: { tleilaxu: ['karama'] } }).play(T, 'tleilaxu.special', { target: E });
  expect(banned.offers(E)).not.toContain('revival.leader');
  const card = tanks({ hands: { ecaz: ['tleilaxu-ghola'] } }).play(E, 'tleilaxu-ghola', { revive: DUKE });
  expect([card.isAlive(DUKE), holder(card)]).toEqual([true, null]);
});

test('DUK-9 TLE-26 the Tleilaxu may grow him for 3, even with Ecaz absent, and keep him after a battle', () => {
  const game = tanks({ factions: [T, M], dead: [DUKE, 'wykk'] }).play(T, 'tleilaxu.ghola', { leader: DUKE });
  expect([game.spice(T), holder(game)]).toEqual([7, T]);
  const fought = duel(T, M, { rules: 'advanced', arrange: asGhola });
  expect(holder(playTo(seal(fought, bare(DUKE), bare('lupino-ord')), 'test.halt'))).toBe(T);
});
