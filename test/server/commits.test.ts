import { expect, test, vi } from 'vitest';
import * as engine from '../../engine/index.ts';
import { readSettings } from '../../server/settings.ts';
import { holderOf } from '../../server/table/document.ts';
import { Tables } from '../../server/table/tables.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import { answerFor, atBattlePlans, atLoneTurn, comparable, plant, positionWhere } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();

async function loneTurn() {
  const position = positionWhere(atLoneTurn);
  const [seat] = engine.waitingSeats(position.state);
  const table = await plant(site, position);
  return { table, seat, guest: await table.join(seat), move: answerFor(position.state, seat) };
}

async function battle() {
  const position = positionWhere(atBattlePlans);
  const sides = engine.waitingSeats(position.state);
  return { table: await plant(site, position), sides, plans: sides.map((seat) => answerFor(position.state, seat)) };
}

async function actionsOf(code) {
  return (await site.store.entries(code)).flatMap(({ actions }) => JSON.parse(actions)).map(({ action }) => action);
}

test('two battle plans sent in the same instant both count', async () => {
  const { table, sides, plans } = await battle();
  const guests = await Promise.all(sides.map(table.join));
  await Promise.all(guests.map((guest, side) => guest.must('act', plans[side])));
  expect(await actionsOf(table.code)).toEqual(
    expect.arrayContaining(sides.map((seat, side) => ({ seat, ...plans[side] }))),
  );
  expect(await table.version()).toBe(3);
  expect(comparable((await guests[0].caughtUp()).view)).toEqual(comparable(engine.view(await table.state(), sides[0])));
});

test('a repeated action applies once: at once, from a twin, and after a restart', async () => {
  const { table, seat, guest, move } = await loneTurn();
  const twin = await table.join(seat);
  await Promise.all([guest.must('act', move, 'same'), guest.must('act', move, 'same'), twin.must('act', move, 'same')]);
  await site.restart();
  await (await table.join(seat)).must('act', move, 'same');
  expect(await actionsOf(table.code)).toEqual([{ seat, ...move }]);
});

test('a repeated command that would be legal again still applies once', async () => {
  const ann = await site.sit(await site.create(), 'Ann');
  await ann.must('add-bot', {}, 'same');
  await ann.must('add-bot', {}, 'same');
  await ann.must('ready', { ready: true });
  expect(ann.now.table.seats.map(({ name }) => name)).toEqual(['Ann', 'Bot 1']);
});

test('an old decision id is refused, by a quote too', async () => {
  const { table, guest, move } = await loneTurn();
  expect(await guest.must('quote', { decision: move.decision })).toHaveProperty('fields');
  expect(await table.version()).toBe(1);
  await guest.must('act', move);
  for (const type of ['act', 'quote']) {
    expect(await guest.refusal(type, move)).toMatchObject({
      code: 'refused',
      message: expect.stringMatching(/not open to you/),
      rule: expect.any(String),
    });
  }
  expect(await table.version()).toBe(2);
});

async function elsewhere(code, job) {
  const tables = new Tables(site.newStore(), readSettings({}), (context) => site.reports.push(context));
  try {
    return await job(await tables.open(code));
  } finally {
    await tables.close();
  }
}

test('of two stores racing on one version exactly one wins', async () => {
  const { table, seat, move } = await loneTurn();
  const holder = holderOf(table.tokens[seat]);
  const results = await elsewhere(table.code, (first) =>
    elsewhere(table.code, (second) =>
      Promise.allSettled(
        [first, second].map((copy, n) => copy.command(holder, { type: 'act', id: `id-${n}`, ...move })),
      ),
    ),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(results.find(({ reason }) => reason).reason.code).toBe('refused');
  expect(await table.version()).toBe(2);
  expect(await site.store.verify(table.code)).toMatchObject({ ok: true });
});

test('after a lost race the room reloads and judges the action again', async () => {
  const { table, sides, plans } = await battle();
  const guest = await table.join(sides[0]);
  await elsewhere(table.code, (copy) =>
    copy.command(holderOf(table.tokens[sides[1]]), { type: 'act', id: 'a', ...plans[1] }),
  );
  await guest.must('act', plans[0]);
  expect((await actionsOf(table.code)).map(({ seat }) => seat)).toEqual(sides.toReversed());
  expect(comparable(guest.now.view)).toEqual(comparable(engine.view(await table.state(), sides[0])));
});

test('nothing is acknowledged or shown before it is committed', async () => {
  const { table, guest, move } = await loneTurn();
  const before = guest.now.view;
  const commit = site.store.commit;
  let release = null;
  vi.spyOn(site.store, 'commit').mockImplementationOnce(async (...change) => {
    await new Promise((resolve) => {
      release = resolve;
    });
    return commit(...change);
  });
  const sent = guest.send('act', move, 'held');
  await until(() => release);
  expect((await table.join(null)).now.view).toEqual({ ...before, seat: null });
  expect((await guest.caughtUp()).view).toEqual(before);
  expect(guest.replies.map(({ id }) => id)).not.toContain('held');
  release();
  expect((await sent).ok).toBe(true);
  expect(guest.now.view).not.toEqual(before);
});

test('on a database error the table falls back and says so, and the retry is taken', async () => {
  const { table, guest, move } = await loneTurn();
  const before = guest.now.view;
  vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('disk full'));
  expect((await guest.send('act', move, 'retried')).error).toMatchObject({
    code: 'unavailable',
    message: expect.stringMatching(/database/),
  });
  expect(site.takeReports()).toMatch(/disk full/);
  expect(comparable((await site.call(`/api/games/${table.code}`)).body)).toMatchObject(
    comparable({ ...before, seat: null }),
  );
  await guest.must('act', move, 'retried');
  expect(await table.version()).toBe(2);
});

test('a commit that lands though its answer is lost shows by itself, and is not applied twice', async () => {
  const { table, seat, guest, move } = await loneTurn();
  const commit = site.store.commit;
  vi.spyOn(site.store, 'commit').mockImplementationOnce(async (...change) => {
    await commit(...change);
    throw new Error('connection reset');
  });
  expect((await guest.send('act', move, 'retried')).error.code).toBe('unavailable');
  expect(site.takeReports()).toMatch(/connection reset/);
  await until(() => guest.now.view.seat.decisions[0]?.id !== move.decision);
  await guest.must('act', move, 'retried');
  expect(await actionsOf(table.code)).toEqual([{ seat, ...move }]);
});

test.each([
  [
    'throws',
    () => {
      throw new Error('the top card is a secret');
    },
  ],
  ['breaks an invariant', () => ({ title: '', log: [] })],
])('a rule that %s leaves the table as it was committed', async (_, finish) => {
  const { table, guest, move } = await loneTurn();
  vi.spyOn(engine, 'applyTraced').mockImplementationOnce((state) => {
    state.forces.pop();
    return finish();
  });
  const problem = await guest.refusal('act', move);
  expect(problem).toEqual({ code: 'internal', message: expect.stringMatching(/Nothing was changed/) });
  const report = site.takeReports();
  expect(report).toMatch(/^A fault \(act\) at table ABCD2345/);
  expect(report).not.toMatch(/top card|broke an invariant/);
  expect(await table.version()).toBe(1);
  await guest.must('act', move);
  expect(await table.version()).toBe(2);
});

test.each(['publicView', 'seatView', 'quote'])('a move after which %s throws is not committed', async (name) => {
  const { table, guest, move } = await loneTurn();
  const broken = vi.spyOn(engine, name).mockImplementation(() => expect.unreachable());
  expect(await guest.refusal('act', move)).toMatchObject({ code: 'internal' });
  expect(site.takeReports()).toMatch(/^A fault \(act\)/);
  expect(await table.version()).toBe(1);
  broken.mockRestore();
  await guest.must('act', move);
});

test('one public view serves the check of a move and all its spectators', async () => {
  const { table, guest, move } = await loneTurn();
  const crowd = await Promise.all(Array.from({ length: 10 }, () => site.join(table.code)));
  const publicView = vi.spyOn(engine, 'publicView');
  await guest.must('act', move);
  expect(publicView).toHaveBeenCalledTimes(1);
  const seen = comparable(engine.view(await table.state(), null));
  for (const spectator of crowd) expect(comparable((await spectator.caughtUp()).view)).toEqual(seen);
});

test('a sealed plan survives a restart, which tells the connections', async () => {
  const { table, sides, plans } = await battle();
  const guest = await table.join(sides[0]);
  await guest.must('act', plans[0]);
  const before = guest.now;
  await site.restart();
  await until(() => guest.closedWith);
  expect(guest.closedWith).toBe(CLOSE_CODES.restarting);
  const back = await table.join(sides[0]);
  expect(back.now).toEqual(before);
  expect(back.now.view.seat.plan).not.toBeNull();
  await (await table.join(sides[1])).must('act', plans[1]);
});

test('an idle table is unloaded and comes back on demand, and one in use stays', async () => {
  await site.restart({ IDLE_SECONDS: '0' });
  const { table, seat, guest } = await loneTurn();
  const before = guest.now;
  await site.server.tables.sweep();
  expect(site.server.tables.isLoaded(table.code)).toBe(true);
  await guest.room.leave();
  await site.server.tables.sweep();
  expect(site.server.tables.isLoaded(table.code)).toBe(false);
  expect(site.testing.getRoomById(table.code)).toBeUndefined();
  expect((await table.join(seat)).now).toEqual(before);
});

test.each([
  [
    'an altered snapshot',
    /digest/,
    (code) =>
      site.sql.query("update rooms set snapshot = replace(snapshot::text, 'Planted', 'Altered') where code = $1", [
        code,
      ]),
  ],
  [
    'a game that breaks an invariant',
    /forces/,
    (code) => rewrite(code, ({ document }) => void document.game.state.forces.pop()),
  ],
  ['a later format', /format 99/, (code) => rewrite(code, () => ({ format: 99 }))],
])('a table with %s is refused with the cause and left alone, and others go on', async (_, cause, damage) => {
  const table = await plant(site, positionWhere(atLoneTurn));
  await damage(table.code);
  await site.store.setWake(table.code, 1);
  const rows = async () => (await site.sql.query('select * from rooms where code = $1', [table.code])).rows;
  const before = await rows();
  await site.server.tables.sweep();
  expect(site.takeReports()).toMatch(cause);
  await site.server.tables.sweep();
  expect(site.takeReports()).toBe('');

  for (const { status, body } of [
    await site.call(`/api/games/${table.code}`),
    await site.call(`/api/games/${table.code}/join`, {}),
  ]) {
    expect([status, body.error]).toEqual([500, { code: 'damaged', message: expect.stringMatching(cause) }]);
  }
  expect(site.takeReports()).toMatch(cause);
  expect(await rows()).toEqual(before);
  expect((await site.sit(await site.create(), 'Ann')).now.you).toBe(1);
});

test('a loaded table that turns out damaged says why and closes its connections', async () => {
  const { table, guest, move } = await loneTurn();
  await rewrite(table.code, () => ({ format: 99 }));
  expect(await guest.refusal('act', move)).toMatchObject({ code: 'damaged' });
  expect(await until(() => guest.closedWith)).toBe(CLOSE_CODES.unavailable);
  expect(site.takeReports()).toMatch(/format 99/);
});

async function rewrite(code, alter) {
  const room = await site.saved(code);
  const listing = { status: 'playing', isPublic: true, botsOnly: false, summary: null };
  const changes = alter(room);
  await site.store.commit(room, {
    document: room.document,
    format: room.format,
    engineVersion: '0',
    actions: [],
    listing,
    wakeAt: null,
    ...changes,
  });
}
