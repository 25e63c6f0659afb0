import { afterAll, expect, test, vi } from 'vitest';
import * as bots from '../../engine/bots/index.ts';
import * as engine from '../../engine/index.ts';
import { Overload, SearchPool } from '../../server/bots/pool.ts';
import { solve } from '../../server/bots/riddle.ts';
import { createOperator } from '../../server/operator/index.ts';
import { playAutomatic } from '../../server/table/automatic.ts';
import { answerFor, atBattlePlans, atWindow, plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';
import { riddleAt, shipping } from './riddles.ts';

const site = useServer();
const pool = new SearchPool({ threads: 1, searches: 1, patienceMs: 60_000 });
afterAll(() => pool.close());

const battle = withoutProposals(positionWhere(atBattlePlans));
const [thinker, rival] = engine.waitingSeats(battle.state);
const planId = engine.seatAccess(battle.state, thinker).decision.id;

test('a worker makes the choice that the main thread would, and outlives a search that fails', async () => {
  const { riddle, direct, ponders } = riddleAt(shipping, 'brutal');
  expect(ponders).toBe(true);
  await expect(pool.search({ ...riddle, disguised: {} })).rejects.toThrow();
  expect(await pool.search(riddle)).toEqual(direct);
});

test('the pool refuses a search over its limit, over its time, and once it is closed', async () => {
  const { riddle, direct } = riddleAt(battle, 'hard');
  const first = pool.search(riddle);
  await expect(pool.search(riddle)).rejects.toThrow(new Overload('The workers are at their limit of 1 searches.'));
  expect(await first).toEqual(direct);

  const hasty = new SearchPool({ patienceMs: 1 });
  await expect(hasty.search(riddle)).rejects.toThrow('No worker answered in 1 ms.');
  await hasty.close();
  await expect(hasty.search(riddle)).rejects.toThrow('shutting down');
});

/** Makes `medium` ponder where `when` says, and holds each search until the test settles it. */
function holdSearches(when = (seat) => seat.decision.id === planId) {
  const { createBot } = bots;
  const played = [];
  vi.spyOn(bots, 'createBot').mockImplementation((level, seed) => {
    const bot = createBot(level, seed);
    const act = (seat) => {
      played.push(level);
      return bot.act(seat);
    };
    return { ...bot, act, ponders: (seat) => level === 'medium' && when(seat) };
  });
  const searches = [];
  vi.spyOn(SearchPool.prototype, 'search').mockImplementation(
    (riddle) => new Promise((resolve, reject) => searches.push({ riddle, resolve, reject })),
  );
  return { searches, played };
}

async function pondering() {
  const held = holdSearches();
  const table = await plant(site, battle, { bots: [thinker], level: 'medium', wakeAt: 1 });
  const person = await table.join(rival);
  const search = await until(() => held.searches[0]);
  const botMoves = async () =>
    (await site.store.entries(table.code))
      .flatMap(({ actions }) => JSON.parse(actions))
      .flatMap(({ by, action }) => (by === 'bot' && action.decision === planId ? [action] : []));
  return { ...held, table, person, search, botMoves };
}

test('the table goes on during a search, whose answer is then an ordinary action', async () => {
  const { person, search, searches, played, botMoves } = await pondering();
  await person.must('chat', { text: 'Take your time' });
  await person.must('act', answerFor(battle.state, rival));
  await person.caughtUp();
  expect([searches.length, played.includes('medium'), await botMoves()]).toEqual([1, false, []]);
  const action = solve(search.riddle);
  search.resolve(action);
  await until(async () => (await botMoves()).length > 0);
  expect([searches.length, await botMoves()]).toEqual([1, [action]]);
});

test('a search is given none of the secrets of the game', async () => {
  const { search, table } = await pondering();
  const { game } = (await site.saved(table.code)).document;
  const sent = JSON.stringify(search.riddle);
  for (const secret of [game.seed, game.botSeed]) expect(sent).not.toContain(secret);
  expect(Object.keys(search.riddle)).toEqual(['faction', 'level', 'seed', 'disguised', 'recall']);
  const traitors = ({ factions }) => factions.map(({ traitors }) => traitors);
  expect(traitors(search.riddle.disguised)).not.toEqual(traitors(game.state));
  expect(engine.view(search.riddle.disguised, thinker)).toEqual(engine.view(battle.state, thinker));
});

test.each([
  ['fails', (search) => search.reject(new Error('It holds a Lasgun')), /plays as hard: Error\n {4}at /],
  ['is turned away', (search) => search.reject(new Overload('Too many.')), /plays as hard: Too many\.$/],
  [
    'is refused',
    (search) => search.resolve({ seat: thinker, decision: planId, answer: { dial: 99 } }),
    /rules refused/,
  ],
])('when a search %s, the seat plays as hard and the log says so', async (_, settle, report) => {
  const { search, searches, played, botMoves } = await pondering();
  settle(search);
  await until(async () => (await botMoves()).length > 0);
  expect([searches.length, played]).toEqual([1, ['hard']]);
  const logged = site.takeReports();
  expect(logged).toMatch(report);
  expect(logged).not.toContain('Lasgun');
});

test('an answer is dropped once a person has the seat', async () => {
  const { table, search, botMoves } = await pondering();
  const operator = createOperator({ store: site.store, source: 'cli' });
  const { token } = await operator.newSeatLink({ code: table.code, seat: THREE.indexOf(thinker) + 1 });
  const heir = await site.join(table.code, token);
  await until(() => heir.now.you !== null);
  search.resolve(solve(search.riddle));
  await heir.must('chat', { text: 'Mine now' });
  await heir.must('act', answerFor(battle.state, thinker));
  expect(await botMoves()).toEqual([]);
});

test('after a rewind the same decision is searched afresh', async () => {
  const { table, person, search, searches, botMoves } = await pondering();
  await person.must('act', answerFor(battle.state, rival));
  await createOperator({ store: site.store, source: 'cli' }).rewind({ code: table.code, version: 1 });
  await site.server.tables.hear({ kind: 'room', code: table.code });
  search.resolve(solve(search.riddle));
  await until(() => searches.length === 2);
  expect(await botMoves()).toEqual([]);
});

test('a stop does not wait for a search, which is made again from the same seed after the restart', async () => {
  const { search, searches } = await pondering();
  const close = vi.spyOn(SearchPool.prototype, 'close');
  await site.restart();
  expect(close).toHaveBeenCalledTimes(1);
  search.reject(new Error('Terminating worker thread'));
  await until(() => searches.length === 2);
  expect(searches[1].riddle).toEqual(search.riddle);
});

test('nobody searches in a window, where the time taken would show a hand', async () => {
  const { code } = await plant(site, positionWhere(atWindow), { bots: THREE, level: 'medium' });
  const { played } = holdSearches(() => true);
  const { question } = playAutomatic((await site.saved(code)).document, { version: 1, watched: true, failures: 0 });
  expect([question, new Set(played)]).toEqual([undefined, new Set(['hard'])]);
});
