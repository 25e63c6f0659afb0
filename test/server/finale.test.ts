import { expect, test, vi } from 'vitest';
import { apply, loadGame, seatView, waitingSeats } from '../../engine/index.ts';
import { createOperator } from '../../server/operator/index.ts';
import { recordOf } from '../../server/table/queries.ts';
import { newToken } from '../../shared/codes.ts';
import { atStart, botAction, plant, positionWhere } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();

const ended = positionWhere(({ turn }) => turn === 2);
const last = { state: ended.state, action: undefined };
for (let moves = 0; !ended.state.result; moves++) {
  last.state = structuredClone(ended.state);
  last.action = botAction(ended.state, waitingSeats(ended.state)[0], moves);
  ended.log.push(...apply(ended.state, last.action).log);
}

const finished = () => plant(site, ended, { bots: ['emperor'], level: 'hard' });
const tableCount = async () => (await site.sql.query('select code from rooms')).rows.length;

test('a running game gives neither its secrets nor a rematch', async () => {
  const { code, join } = await plant(site, positionWhere(atStart));
  const { status, body } = await site.call(`/api/games/${code}/finale`);
  expect([status, Object.keys(body)]).toEqual([409, ['error']]);
  expect(await (await join('atreides')).refusal('rematch')).toMatchObject({ code: 'refused' });
  expect((await site.call(`/api/games/${await site.create()}/finale`)).status).toBe(409);
  expect(await tableCount()).toBe(2);
});

test("a finished game shows every seat's view and every turn, from one reading of the copies", async () => {
  const code = await site.create({ bots: 2, start: true, botDelayMs: 0 });
  await until(async () => (await site.saved(code)).document.game.state.result);
  const state = loadGame((await site.saved(code)).document.game.state);
  const copies = vi.spyOn(site.store, 'copies');
  const entries = vi.spyOn(site.store, 'entries');
  const [{ body }, again] = await Promise.all([1, 2].map(() => site.call(`/api/games/${code}/finale`)));

  expect(body.seats).toEqual(state.factions.map(({ id }) => seatView(state, id)));
  expect(body.turns.map(({ turn }) => turn)).toEqual([...Array(state.turn + 1).keys()]);
  const START = {
    atreides: [10, 10],
    'bene-gesserit': [5, 1],
    emperor: [10, 0],
    fremen: [3, 10],
    guild: [5, 5],
    harkonnen: [10, 10],
  };
  for (const { faction, spice, forces } of body.turns[0].factions) expect([spice, forces]).toEqual(START[faction]);
  expect(body.turns.at(-1).factions.map(({ spice }) => spice)).toEqual(state.factions.map(({ spice }) => spice));
  expect(again.body).toEqual(body);
  expect([copies.mock.calls.length, entries.mock.calls.length]).toEqual([1, 0]);
});

test('a damaged copy or a failed read does not keep the secrets back', async () => {
  const { code } = await finished();
  await site.sql.exec(`update chain set copy = '{}'`);
  vi.spyOn(site.store, 'copies').mockRejectedValueOnce(new Error('down'));
  expect((await site.call(`/api/games/${code}/finale`)).status).toBe(503);
  const { body } = await site.call(`/api/games/${code}/finale`);
  expect([body.seats.length, body.turns.length]).toEqual([3, 1]);
  expect(site.takeReports()).toContain('does not match its digest');
});

test('a rematch is one table, at which each token has its own seat', async () => {
  const { code, tokens, join } = await finished();
  const [paul, feyd, watcher] = [await join('atreides'), await join('harkonnen'), await site.join(code, newToken())];
  expect(await watcher.refusal('rematch')).toMatchObject({ code: 'forbidden' });
  await feyd.must('rematch');
  await Promise.all([paul.must('rematch'), feyd.must('rematch')]);
  const { rematch, seats, status, seed, seedHash, ...old } = (await watcher.caughtUp()).table;
  expect([rematch.by, await tableCount()]).toEqual([3, 2]);

  await site.restart();
  const next = await site.join(rematch.code, tokens.harkonnen);
  expect(next.now.table).toEqual({
    ...old,
    code: rematch.code,
    status: 'lobby',
    host: 3,
    seats: seats.map((seat) => ({ ...seat, faction: null, circle: null, ready: seat.bot !== null })),
  });
  expect(next.now.table.seats.map(({ bot }) => bot)).toEqual([null, 'hard', null]);
  const other = await site.join(rematch.code, tokens.atreides);
  expect([next.now.you, other.now.you, (await site.join(rematch.code, newToken())).now.you]).toEqual([3, 1, null]);
  for (const guest of [paul, feyd, watcher, next, other]) {
    for (const token of Object.values(tokens)) expect(guest.bytes).not.toContain(token);
  }
  await other.must('ready', { ready: true });
  await next.must('start');
});

test('a rematch that failed halfway is finished by the retry, with no second table', async () => {
  const paul = await (await finished()).join('atreides');
  vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('down'));
  expect(await paul.refusal('rematch')).toMatchObject({ code: 'unavailable' });
  expect([paul.now.table.rematch, await tableCount()]).toEqual([undefined, 2]);
  await paul.must('rematch');
  expect((await site.saved(paul.now.table.rematch.code)).document.rematchOf).toBe('ABCD2345');
  expect(await tableCount()).toBe(2);
  site.takeReports();
});

test('a game that was rewound and ends again gets a new rematch, which a replaced link does not open', async () => {
  const { seat, answer } = last.action;
  const { code, tokens, join } = await plant(site, { ...ended, state: last.state });
  const operator = createOperator({ store: site.store, source: 'console' });
  async function finish(guest) {
    await guest.must('act', { decision: guest.now.view.seat.decisions[0].id, answer });
    await guest.must('rematch');
    return guest.now.table.rematch.code;
  }
  const before = await join(seat);
  const { you } = before.now;
  const first = await finish(before);
  await operator.rewind({ code, version: 1 });
  const { token } = await operator.newSeatLink({ code, seat: you });
  await until(() => before.now.you === null);
  expect((await site.call(`/api/games/${code}/finale`)).status).toBe(409);

  const second = await finish(await site.join(code, token));
  expect(second).not.toBe(first);
  expect([(await site.join(second, token)).now.you, (await site.join(second, tokens[seat])).now.you]).toEqual([
    you,
    null,
  ]);
});

test('a download holds the moves that led to its state, though a rewind lands while it is made', async () => {
  const { seat, answer } = last.action;
  const { code, join } = await plant(site, { ...ended, state: last.state });
  const guest = await join(seat);
  await guest.must('act', { decision: guest.now.view.seat.decisions[0].id, answer });
  const { body: whole } = await site.call(`/api/games/${code}/download`);
  expect(whole.actions).toHaveLength(1);

  const table = await site.server.tables.view(code);
  async function read(reader) {
    const seen = await table.read(reader);
    await createOperator({ store: site.store, source: 'console' }).rewind({ code, version: 1 });
    return seen;
  }
  expect(await recordOf({ code, read }, site.store)).toEqual(whole);
});

test('the host of a new table can name a faction', async () => {
  const code = await site.create({ host: { name: 'Ann', token: newToken(), faction: 'ecaz' }, bots: 1, start: true });
  expect((await site.call(`/api/games/${code}`)).body.seats[0]).toMatchObject({ name: 'Ann', faction: 'ecaz' });
});
