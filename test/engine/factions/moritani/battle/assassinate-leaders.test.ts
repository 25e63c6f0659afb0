import { expect, test } from 'vitest';
import { leaderState } from '../../../../../engine/core/leaders.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { fight, outcome, seal } from '../../../phases/duel.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { beaten, CHASM, M, table } from './defeats.ts';

const ASKED = 'moritani.assassinate';
const FENRING = 'hasimir-fenring';
const traitors: Position['traitors'] = { moritani: [FENRING] };
const own = (game: Table) => gameOf(game.state).faction(M);

test('MOR-22 MOR-23 the named leader dies and pays its strength, and the result stands', () => {
  const game = beaten({ traitors, hands: { guild: ['karama'] }, windows: true })
    .pass()
    .answer(M, { leader: FENRING });
  expect([game.isAlive(FENRING), game.spice(M), outcome(game)?.winner]).toEqual([false, 16, 'emperor']);
  expect([game.waitingFor, own(game).shownTraitors]).toEqual(['test.halt', [FENRING]]);
});

test.each(['caid', 'staban-tuek', 'cheap-hero'] as const)(
  'MOR-22 MOR-26 with the card of %s it is asked, and can only pass',
  (card) => {
    const game = beaten({ traitors: { moritani: [card] } }).pass();
    expect([game.waitingFor, game.refused(M, { leader: card }).rule]).toEqual([ASKED, 'MOR-22']);
    const holder = beaten({ traitors }).pass();
    for (const viewer of ['emperor', null] as const) expect(game.view(viewer)).toEqual(holder.view(viewer));
    expect(game.pass().story()).toEqual(holder.pass().story());
  },
);

test('MOR-22 not in Basic, after a traitor or a win, or without a surviving disc', () => {
  const games = [
    beaten({ traitors, rules: 'basic' }).pass(),
    beaten({ traitors: { ...traitors, emperor: ['vando-terboli'] } })
      .answer('emperor')
      .pass(),
    fight(table({ traitors }), plan('caid', 0), plan('lupino-ord', 0)),
    beaten({ traitors }, {}, { weapon: 'chaumas' }).pass(),
    beaten({ traitors }, { leader: 'cheap-hero' }).pass(),
  ];
  expect(games.map((game) => outcome(game)?.winner)).toEqual(['emperor', 'emperor', M, 'emperor', 'emperor']);
  for (const game of games) expect(game.waitingFor).toBe('test.halt');
});

test('MOR-23 a dead leader pays nothing, and the card is still used', () => {
  const game = beaten({ traitors, dead: [FENRING] })
    .pass()
    .answer(M);
  expect([game.spice(M), leaderState(gameOf(game.state), FENRING).deaths]).toEqual([10, 1]);
  expect(game.state.slices.assassinations?.revealed).toEqual([FENRING]);
});

test('MOR-23 Zoal pays 3', () => {
  const game = table({
    factions: ['tleilaxu', M],
    forces: { tleilaxu: { [CHASM]: 7 }, moritani: { [CHASM]: 2 } },
    traitors: { moritani: ['zoal'] },
  });
  expect(fight(game, plan('blin', 2), plan('vando-terboli', 0)).answer(M).spice(M)).toBe(13);
});

test('MOR-24 in the Mentat Pause the card leaves the game, and another is drawn in secret', () => {
  const game = beaten({ traitors, through: 'mentat' }).pass();
  const top = game.state.traitorDeck.at(-1);
  game.answer(M);
  expect([own(game).traitors, own(game).shownTraitors]).toEqual([[top], []]);
  expect(game.state.traitorDeck).not.toContain(FENRING);
  expect(game.view().notes.find(({ topic }) => topic === 'traitors-aside')?.facts.leaders).toEqual([FENRING]);
  expect([M, 'emperor', null].map((viewer) => game.story(viewer).join().includes('Your new traitor'))).toEqual([
    true,
    false,
    false,
  ]);
});

/** The Emperor fights Moritani in Red Chasm, and then the Emperor or the Guild fights it in Basin. */
function twoFronts(second: 'emperor' | 'guild', more: Partial<Position>) {
  const forces = { emperor: { [CHASM]: 7 }, guild: {}, moritani: { [CHASM]: 2, 'basin:9': 2 } };
  const game = table({
    forces: { ...forces, [second]: { ...forces[second], 'basin:9': 7 } },
    factions: ['emperor', 'guild', M],
    ...more,
  });
  return second === 'emperor' ? game.answer('emperor', { territory: 'red-chasm' }) : game;
}

test.each([
  ['emperor', 'burseg', 'test.halt'],
  ['guild', 'master-bewt', ASKED],
] as const)('MOR-24 it works once against each faction: next the %s', (second, leader, waiting) => {
  const game = twoFronts(second, { traitors });
  fight(game, plan('caid', 2), plan('vando-terboli', 0)).answer(M);
  expect(fight(game, plan(leader, 2), plan('trin-kronos', 0)).waitingFor).toBe(waiting);
});

test('MOR-25 a normal traitor call ends it for the game', () => {
  const game = twoFronts('guild', { traitors: { moritani: ['caid'] } });
  seal(game, plan('caid', 2), plan('vando-terboli', 0)).answer(M).pass();
  expect(fight(game, plan('master-bewt', 2), plan('trin-kronos', 0)).waitingFor).toBe('test.halt');
});

test("MOR-25 a Harkonnen ally's call does not", () => {
  const game = twoFronts('guild', {
    factions: ['emperor', 'guild', M, 'harkonnen'],
    allies: [[M, 'harkonnen']],
    traitors: { harkonnen: ['caid'] },
  });
  seal(game, plan('caid', 2), plan('vando-terboli', 0)).answer('harkonnen').pass();
  expect(fight(game, plan('master-bewt', 2), plan('trin-kronos', 0)).waitingFor).toBe(ASKED);
});

test('MOR-26 a captive dies too, for its own faction to revive', () => {
  const game = beaten({
    factions: ['emperor', M, 'harkonnen'],
    traitors,
    arrange: (state) =>
      Object.assign(leaderState(state, FENRING), {
        holder: 'harkonnen',
        veil: { knownTo: ['harkonnen', 'emperor'], deaths: 0 },
      }),
  });
  game.pass().answer(M);
  expect(leaderState(gameOf(game.state), FENRING)).toMatchObject({ alive: false, holder: 'emperor', veil: null });
  expect(game.spice(M)).toBe(16);
});

test("MOR-26 it comes after the winner's discards, and before a Face Dancer", () => {
  const game = beaten({ factions: ['emperor', M, 'tleilaxu'], traitors }, { defense: 'shield' }).pass();
  expect(game.waitingFor).toBe('battle.discard');
  expect(game.answer('emperor').waitingFor).toBe(ASKED);
  expect(game.answer(M).waitingFor).toBe('tleilaxu.face-dance');
});
