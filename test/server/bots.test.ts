import { expect, test, vi } from 'vitest';
import * as engine from '../../engine/index.ts';
import { planOf, playAutomatic } from '../../server/table/automatic.ts';
import { answerOf, PASS } from '../../shared/forms.ts';
import { atLoneTurn, atStart, atWindow, plant, positionWhere, THREE } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const WATCHED = { version: 1, watched: true, failures: 0 };

async function botsAt(fits, botDelayMs) {
  const { code } = await plant(site, positionWhere(fits), { bots: THREE, botDelayMs });
  const { document } = await site.saved(code);
  return document;
}

test('a new game of bots plays on with nobody connected', async () => {
  const code = await site.create({ rules: 'basic', bots: 6, botDelayMs: 20, start: true });
  const game = await until(async () => {
    const { body } = await site.call(`/api/games/${code}`);
    return body.logLength > 5 && body;
  });
  expect(game.status).toBe('playing');
  expect((await site.call(`/api/games/${code}/download`)).status).toBe(409);
});

test('a restart wakes a game of bots, which plays to its end, and its download replays', async () => {
  await site.stop();
  const { code } = await plant(site, positionWhere(atStart), { bots: THREE, wakeAt: 1 });
  const look = async () => (await site.call(`/api/games/${code}`)).body;
  await site.restart();
  // Only the wake time can load it, since the test reads the store.
  await vi.waitUntil(async () => (await site.store.countRunningBotGames()) === 0, { timeout: 50_000, interval: 50 });
  expect(await look()).toMatchObject({ status: 'finished', seat: null, result: { winners: expect.any(Array) } });

  const { headers, body: record } = await site.call(`/api/games/${code}/download`);
  expect(headers.get('content-disposition')).toContain(`sietch-${code}.json`);
  const { state, log } = engine.createGame(record.options, record.seed);
  for (const action of record.actions) log.push(...engine.apply(state, action).log);
  expect(JSON.parse(JSON.stringify(state))).toEqual(record.state);
  expect((await look()).logLength).toBe(log.filter(({ audience }) => audience === null).length);

  const entries = await site.store.entries(code);
  expect(entries.length).toBeLessThan(record.actions.length / 5);
  expect(entries.filter(({ copy }) => copy).length).toBeGreaterThan(state.turn / 2);
  expect(await site.store.verify(code)).toMatchObject({ ok: true });
  expect((await site.saved(code)).wakeAt).toBeNull();
});

/** Passes where it may, and otherwise fills each field with its first legal value. */
async function answerByQuotes(guest, decision) {
  let answer = {};
  for (;;) {
    const { result: quote } = await guest.send('quote', { decision, answer });
    if (!quote || (quote.pass && !quote.pass.disabled)) return PASS;
    answer = answerOf(quote);
    if (quote.complete) return answer;
    const field = quote.fields.find(({ value }) => value === undefined);
    const open = field.options?.filter(({ disabled }) => !disabled).map(({ value }) => value);
    let left = field.min;
    const share = ({ key, min, max }) => {
      const count = Math.max(min, Math.min(max, left));
      left -= count;
      return [key, count];
    };
    const values = {
      some: () => open.slice(0, field.min),
      number: () => field.allowed?.[0] ?? field.min,
      text: () => 'Yes?',
      forces: () => Object.fromEntries(field.rows.map(share)),
    };
    answer[field.name] = values[field.type]?.() ?? open[0];
  }
}

test('a person plays a bot to a winner from views and quotes alone', async () => {
  const table = await plant(site, positionWhere(atStart, ['fremen', 'guild']), { bots: ['guild'], wakeAt: 1 });
  const ann = await table.join('fremen');
  for (;;) {
    const next = await until(() => ann.now.view.result ?? ann.now.view.seat.decisions[0]);
    if (next.winners) break;
    const { error } = await ann.send('act', { decision: next.id, answer: await answerByQuotes(ann, next.id) });
    // The bot may have played a card in the meantime.
    if (error) expect(error.message).toMatch(/interrupted|not open to you|game is over/);
  }
  expect(ann.now.table.status).toBe('finished');
  expect((await site.call('/api/games')).body.games).toEqual([]);
});

test('bots answer a window all in one commit, on the short clock', async () => {
  const document = await botsAt(atWindow, 5000);
  const plan = planOf(document);
  expect(plan).toMatchObject({ delayMs: 100, together: true });
  const { work } = playAutomatic(document, WATCHED);
  expect(work.deeds.map(({ action }) => action.seat).sort()).toEqual(THREE);
  expect(engine.publicView(document.game.state).waiting.serial).not.toBe(plan.pause);
});

test("a watched bot makes one open move at the table's pace, and the same one whenever it is loaded", async () => {
  const document = await botsAt(atLoneTurn, 5000);
  const copy = structuredClone(document);
  expect(planOf(document)).toMatchObject({ delayMs: 5000, together: false });
  const { work } = playAutomatic(document, WATCHED);
  expect(work.deeds).toHaveLength(1);
  expect(playAutomatic(copy, WATCHED).work).toEqual(work);
});

test('moves that share a commit still take their time', async () => {
  const { work, restMs } = playAutomatic(await botsAt(atLoneTurn, 50), { ...WATCHED, watched: false });
  expect(work.deeds.length).toBeGreaterThanOrEqual(10);
  expect(restMs).toBe(500);
});

test('an unloaded table sleeps until its wake time', async () => {
  const position = positionWhere(atLoneTurn);
  const table = await plant(site, position, {
    bots: engine.waitingSeats(position.state),
    wakeAt: Date.now() + 3_600_000,
  });
  await site.server.tables.sweep();
  expect(site.server.tables.isLoaded(table.code)).toBe(false);
  await site.store.setWake(table.code, Date.now());
  await site.server.tables.sweep();
  await until(async () => (await table.version()) > 1);
  expect(JSON.parse((await site.store.entries(table.code))[1].actions)[0]).toMatchObject({ by: 'bot' });
});

test.each([
  [
    'a fault in a rule',
    () =>
      vi.spyOn(engine, 'applyTraced').mockImplementationOnce((state) => {
        state.forces.pop();
        throw new Error('broken once');
      }),
  ],
  ['a database error', () => vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('broken once'))],
])('bots go on after %s', async (_, breakOnce) => {
  const position = positionWhere(atLoneTurn);
  breakOnce();
  const table = await plant(site, position, { bots: engine.waitingSeats(position.state), wakeAt: 1 });
  await site.server.tables.sweep();
  await until(async () => (await table.version()) > 1);
  expect(site.takeReports()).toMatch(/^A fault \(automatic\) at table|broken once/);
  expect(engine.checkInvariants(await table.state())).toEqual([]);
});
