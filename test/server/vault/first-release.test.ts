import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, seatAccess, waitingSeats } from '../../../engine/index.ts';
import { useServer } from '../harness.ts';
import { fixture, operatorOf } from './samples.ts';

const site = useServer();

/** With the summary that engine 1's release wrote, which has no `wait`. */
function changeFor(document, status) {
  const { title, rules, modules, seats, game } = document;
  const summary = { title, rules, modules, turn: game?.state.turn ?? null, seats, openSeats: 0 };
  const listing = { status, isPublic: true, botsOnly: false, summary };
  return { document, format: 1, engineVersion: '1', actions: [], listing, wakeAt: null };
}

test("the first release's tables are listed, verified and charted", async () => {
  const [lobby, running] = JSON.parse(gunzipSync(fixture('tables.json.gz')).toString());
  const [first, second] = ['AAAA2222', 'BBBB3333'];
  await site.store.create(first, changeFor({ ...lobby, code: first }, 'lobby'));
  const { room } = await site.store.create(second, changeFor({ ...running, code: second }, 'playing'));
  const operator = operatorOf(site);

  expect((await site.call('/api/games')).body.games).toHaveLength(2);
  expect((await operator.list({ status: 'playing' })).rooms).toMatchObject([
    { code: second, waiting: { title: expect.any(String) } },
  ]);
  expect(await operator.verify({})).toMatchObject({
    ok: true,
    checked: 2,
    findings: [{ code: second, verdict: 'other-release' }],
  });

  const { state } = running.game;
  const bot = createBot('easy', 'fixture');
  while (!state.result) expect(apply(state, bot.act(seatAccess(state, waitingSeats(state)[0]))).ok).toBe(true);
  await site.store.commit(room, changeFor({ ...running, code: second }, 'finished'));
  const { body } = await site.call(`/api/games/${second}/finale`);
  expect([body.seats.length, body.turns.at(-1).turn]).toEqual([state.factions.length, state.turn]);
});
