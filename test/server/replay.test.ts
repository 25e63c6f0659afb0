import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { apply, createGame, loadGame } from '../../engine/index.ts';
import { verifyRoom } from '../../server/operator/verify.ts';
import { audit, recordSchema } from '../../server/replay/audit.ts';
import { Replays } from '../../server/replay/replays.ts';
import { parseDocument } from '../../server/table/document.ts';
import { finaleOf } from '../../server/table/finale.ts';
import { changeOf } from '../../server/table/ledger.ts';
import { newToken } from '../../shared/codes.ts';
import { say } from '../../shared/log.ts';
import { THREE } from './games.ts';
import { until, useServer } from './harness.ts';
import { command } from './long-games.ts';
import { sceneFor, scenesOf, storeGame } from './replays.ts';
import { fixture } from './vault/samples.ts';

const site = useServer();

const get = async (code, tail = '') => (await site.call(`/api/games/${code}${tail}`)).body;
const replay = (code, body = {}) => site.call(`/api/games/${code}/replay`, body);
const audited = async (code) => audit(recordSchema.parse(await get(code, '/download')));

function practise(code, moment, faction = 'emperor', more = {}) {
  const host = { name: 'Ann', token: newToken(), faction };
  return site.call(`/api/games/${code}/practice`, { moment, host, ...more }).then((answer) => ({ ...answer, ...host }));
}

/** A game that stands at its third turn, where its one person can end it alone. */
const shortGame = (more = {}) =>
  storeGame(site.store, {
    fits: ({ turn }) => turn === 3,
    bots: ['emperor', 'harkonnen'],
    botDelayMs: 10_000,
    ...more,
  });
const end = (game) => command(site, game, 'atreides', 'propose-end');

test('a finished game opens every seat at every moment, which is a count of actions', async () => {
  const game = await storeGame(site.store);
  const readings = vi.spyOn(site.store, 'actions');
  const [{ body, headers }, own] = [await replay(game.code), await replay(game.code, { token: game.tokens.emperor })];
  expect([own.body, readings.mock.calls.length]).toEqual([{ ...body, you: 'emperor' }, 1]);
  expect([body.result, headers.has('content-encoding')]).toEqual([game.last.result, true]);

  const { state } = createGame(game.last.options, game.seed);
  const scenes = scenesOf(body);
  let played = 0;
  for (const [place, { moment }] of body.frames.entries()) {
    while (played < moment) apply(state, game.actions[played++]);
    expect(JSON.stringify(scenes[place])).toBe(JSON.stringify(sceneFor(state, THREE)));
  }
  expect(played).toBe(game.actions.length);
  expect(body.frames.flatMap(({ log }) => log).map(say)).toEqual(game.log.map(say));
});

test('the hash of the seed is public from the start, and the seed and the secrets once the players agree to end', async () => {
  const game = await shortGame();
  const seedHash = createHash('sha256').update(game.seed).digest('hex');
  const running = [await get(game.code), (await replay(game.code)).body];
  expect(running[0].seedHash).toBe(seedHash);
  expect(JSON.stringify(running)).not.toContain(game.seed);
  expect((await practise(game.code, 0)).body.error.message).toMatch(/once it has finished/);

  await end(game);
  expect(await get(game.code)).toMatchObject({ seed: game.seed, seedHash });
  const { body } = await replay(game.code);
  expect([body.result.how, body.start.seats.length]).toEqual(['by agreement', 3]);
  expect(await audited(game.code)).toMatchObject({ ok: true, seedHash, comparedWith: 'file' });
});

test('a practice table goes on from a moment, and is a whole game to every reader', async () => {
  const game = await storeGame(site.store);
  const { body: origin } = await replay(game.code);
  const scenes = scenesOf(origin);
  const place = scenes.findIndex(({ view }) => view.turn === game.last.turn - 1 && view.phase === 'shipment');
  const { moment } = origin.frames[place];
  const untouched = JSON.stringify([await get(game.code), await get(game.code, '/download')]);
  const made = await practise(game.code, moment, 'emperor', { botLevel: 'hard', botDelayMs: 0 });
  const { code } = made.body;
  expect([made.status, JSON.stringify([await get(game.code), await get(game.code, '/download')])]).toEqual([
    201,
    untouched,
  ]);
  expect(JSON.stringify(sceneFor(loadGame(JSON.parse(await site.store.rebuild(code, 1)).game.state), THREE))).toBe(
    JSON.stringify(scenes[place]),
  );

  const ann = await site.join(code, made.token);
  const practice = { turn: game.last.turn - 1, phase: 'shipment' };
  expect(ann.now.table).toMatchObject({ practice, visibility: 'unlisted', title: 'Practice: Planted' });
  expect([ann.now.view.seat.faction, ann.now.table.seats.map(({ bot }) => bot)]).toEqual([
    'emperor',
    [null, 'hard', 'hard'],
  ]);
  expect([await ann.must('moves'), (await ann.must('log', { before: 2 }))[0].phase]).toEqual([[], 'setup']);
  expect((await replay(code, { token: made.token })).body.start.seats).toHaveLength(1);
  expect((await site.call(`/api/games/${code}/download`)).status).toBe(409);

  await ann.must('step-away');
  await ann.room.leave();
  await until(async () => (await get(code)).result);
  expect(await verifyRoom(site.store, code)).toMatchObject({ verdict: 'sound' });
  expect(await audited(code)).toMatchObject({ ok: true, practice: true });
  const { turns } = await get(code, '/finale');
  expect(turns.map(({ turn }) => turn)).toEqual([...Array((await get(code)).turn + 1).keys()]);
  expect((await replay(code)).body.frames.slice(0, place + 1)).toEqual(origin.frames.slice(0, place + 1));
});

test("a practice table's finale takes its turn among the replays, and outlives a log that cannot be read", async () => {
  const game = await shortGame({ fits: ({ turn }) => turn === 1 });
  await end(game);
  const { body, token } = await practise(game.code, game.actions.length, 'atreides', { botDelayMs: 10_000 });
  await (await site.join(body.code, token)).must('propose-end');
  const { store, server } = site;
  const table = await server.tables.view(body.code);
  const needs = { store, replays: new Replays(store, server.tables), report: vi.fn() };

  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const others = Array.from({ length: 8 }, () => needs.replays.walk(game.code, 1, () => held));
  await expect(finaleOf(table, needs)).rejects.toMatchObject({ code: 'too-fast' });
  release();
  await Promise.all(others);

  vi.spyOn(store, 'actions').mockResolvedValue([{ version: 1, actions: 'damaged' }]);
  expect((await finaleOf(table, needs)).seats).toHaveLength(3);
  expect(needs.report).toHaveBeenCalledOnce();
});

test("a practice table's records are those that its seat had at that moment", async () => {
  const game = await shortGame();
  const records = await (await site.join(game.code, game.tokens.atreides)).must('records');
  expect(records.cards.hands.flatMap(({ holds }) => holds)).not.toEqual([]);
  await end(game);
  async function recordsFor(faction) {
    const { body, token } = await practise(game.code, game.actions.length, faction, { botDelayMs: 10_000 });
    return (await site.join(body.code, token)).must('records');
  }
  expect([await recordsFor('atreides'), (await recordsFor('emperor')).cards]).toEqual([records, null]);
});

test('a game that other rules played is stepped through from its patches, and can be continued', async () => {
  const tamper = ({ factions }) => factions[0].spice++;
  const game = await shortGame({ engineVersion: '1', tamper });
  await end(game);
  const { body } = await replay(game.code);
  expect(body.frames).toHaveLength(game.commits);
  expect(scenesOf(body).at(-1)).toEqual(sceneFor(game.last, THREE));
  expect(body.frames.flatMap(({ log }) => log).map(say)).toEqual(game.log.map(say));
  expect(await audited(game.code)).toMatchObject({ ok: false, verdict: 'other-release' });

  const made = await practise(game.code, body.frames[2].moment + 1);
  const { frames, start } = (await replay(made.body.code, { token: made.token })).body;
  expect([start.view, frames[0].log[0].phase]).toEqual([scenesOf(body)[2].view, 'setup']);
  expect(await verifyRoom(site.store, made.body.code)).toMatchObject({ verdict: 'other-release' });
});

test("the first release's table is replayed from where its log begins", async () => {
  const [, running] = JSON.parse(gunzipSync(fixture('tables.json.gz')).toString());
  const document = parseDocument({ format: 1, json: JSON.stringify({ ...running, code: 'BBBB3333' }) });
  await site.store.create(document.code, {
    ...changeOf(document, { deeds: [], log: [] }, 0, null),
    engineVersion: '1',
  });
  expect(scenesOf((await replay(document.code)).body)).toEqual([sceneFor(document.game.state, [])]);
});

test('what cannot be replayed or continued is refused with its cause', async () => {
  const game = await storeGame(site.store);
  const last = game.actions.length;
  const causes = [
    [await replay(await site.create()), 409, /has not started/],
    [await replay('ZZZZ9999'), 404, /no table/],
    [await replay(game.code, { token: 'x' }), 400, /seat token/],
    [await practise(game.code, last), 409, /over at that moment/],
    [await practise(game.code, last + 1), 409, new RegExp(`Its last is ${last}`)],
    [await practise(game.code, 50_001), 409, /at most 50000 actions/],
    [await practise(game.code, -1), 400, /moment/],
    [await practise(game.code, 0, 'guild'), 409, /did not play/],
  ];
  for (const [{ status, body }, expected, cause] of causes)
    expect([status, body.error.message]).toEqual([expected, expect.stringMatching(cause)]);

  await site.sql.exec(`update chain set patch = 'AAAA', copy = null where version >= 3`);
  const { status, body } = await replay(game.code);
  expect([status, body.error.code, /\d/.test(body.error.message)]).toEqual([500, 'damaged', false]);
  expect(site.takeReports()).toContain('/replay');
});

test('replays and practice tables keep to the quotas', async () => {
  await site.restart({ LIMIT_DOWNLOADS_PER_MINUTE: '2', LIMIT_TABLES_PER_MINUTE: '1' });
  const game = await shortGame();
  await end(game);
  const answers = [await practise(game.code, 0), await site.call('/api/games', {})];
  answers.push(await replay(game.code), await replay(game.code));
  expect(answers.map(({ status }) => status)).toEqual([201, 429, 200, 429]);
});
