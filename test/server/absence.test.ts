import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { seatAccess, waitingSeats } from '../../engine/index.ts';
import { createOperator } from '../../server/operator/index.ts';
import { verifyRoom } from '../../server/operator/verify.ts';
import { newToken } from '../../shared/codes.ts';
import { DEFAULT_ORDERS } from '../../shared/orders.ts';
import { atWindow, plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';
import {
  answer,
  byTurn,
  command,
  DAY,
  joinAll,
  lastUse,
  MINUTE,
  motionOf,
  passOf,
  useCalendar,
  vote,
} from './long-games.ts';

const site = useServer();
const jumpTo = useCalendar(site);

const atBid = ({ waiting }) => waiting.kind === 'auction.bid';
const loneTurn = (options = {}) => plant(site, withoutProposals(positionWhere(atBid)), options);
const seatOf = (guest, of = guest) => guest.now.table.seats.find(({ id }) => id === of.now.you);

test('a bot plays a seat whose owner steps away, who keeps the hand in view and takes the seat back', async () => {
  const table = await loneTurn();
  const [mover, other] = await byTurn(table);
  const { waiting, seat } = mover.now.view;
  await mover.must('step-away');
  await until(() => other.now.view.waiting.serial !== waiting.serial);
  expect(seatOf(other, mover)).toMatchObject({ bot: null, standIn: { level: 'medium', cause: 'asked' } });
  expect((await mover.caughtUp()).view.seat).toMatchObject({ traitors: seat.traitors, decisions: [], offers: [] });
  expect((await mover.refusal('act', { decision: seat.decisions[0].id, answer: {} })).message).toMatch(/standing in/);

  await mover.must('return');
  expect(seatOf(mover).standIn).toBeUndefined();
  expect(mover.now.view.seat.offers).not.toEqual([]);
  expect((await mover.refusal('return')).message).toBe('No bot is standing in for you.');
});

test('the role of host passes on when the host is away, comes to whoever returns first, and can be given', async () => {
  const [first, second, third] = await joinAll(await loneTurn({ botDelayMs: 10_000 }));
  await first.must('step-away');
  expect(first.now.table.host).toBe(2);
  expect((await second.refusal('pass-host', { seat: 1 })).message).toMatch(/cannot be the host/);
  expect((await third.refusal('pass-host', { seat: 3 })).code).toBe('forbidden');
  await second.must('pass-host', { seat: 3 });
  await second.must('step-away');
  await third.must('step-away');
  await first.must('return');
  expect(first.now.table.host).toBe(1);
});

test('a clock is kept across a restart, and puts a bot in with nobody connected', async () => {
  const table = await loneTurn({ clockMs: DAY });
  const late = waitingSeats(await table.state())[0];
  const { clock } = (await site.call(`/api/games/${table.code}`)).body;
  await site.stop();
  await jumpTo(clock.endsAt - MINUTE);
  await site.restart();
  expect((await site.call(`/api/games/${table.code}`)).body.clock).toEqual(clock);
  await site.stop();
  await jumpTo(clock.endsAt);
  await site.restart();
  const standIns = async () => (await site.saved(table.code)).document.seats.filter(({ standIn }) => standIn);
  await until(async () => (await standIns()).length > 0);
  expect(await standIns()).toMatchObject([{ faction: late, standIn: { cause: 'clock' } }]);
});

test('a clock that ran out while the server was down leaves two minutes to come back in', async () => {
  const table = await loneTurn({ clockMs: 60 * MINUTE });
  await site.stop();
  await jumpTo(Date.now() + DAY);
  await site.restart();
  await until(async () => (await table.version()) > 1);
  const { clock, seats } = (await site.call(`/api/games/${table.code}`)).body;
  expect(Math.round((clock.endsAt - Date.now()) / MINUTE)).toBe(2);
  expect(seats.filter(({ standIn }) => standIn)).toEqual([]);
});

test('the clock unseats nobody while everyone is late, and the late ones once somebody waits', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atWindow)), { clockMs: DAY, botDelayMs: 10_000 });
  const [first] = await joinAll(table);
  await jumpTo(Date.now() + 3 * DAY, table.code);
  expect(await site.saved(table.code)).toMatchObject({ version: 1, wakeAt: null });
  await answer(table, first);
  await until(() => first.now.table.seats[1].standIn);
  expect(first.now.table.seats.map(({ standIn }) => standIn?.cause)).toEqual([undefined, 'clock', 'clock']);
});

test('SEC-5 an answer in secret leaves the clock alone, and sends the others nothing', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atWindow)), { clockMs: DAY });
  const [first, second] = await joinAll(table);
  await second.caughtUp();
  second.frames.length = 0;
  await first.must('act', passOf(first));
  await second.caughtUp();
  expect(second.frames).toEqual([]);
});

test('a seat that holds countdowns in advance and is away is timed, and no longer blocks the table', async () => {
  const orders = { ...DEFAULT_ORDERS, holdAll: true };
  const table = await plant(site, withoutProposals(positionWhere(atWindow)), { pace: 'live', clockMs: MINUTE, orders });
  const [first, second] = await joinAll(table);
  const { serial } = first.now.view.waiting;
  for (const guest of [first, second]) await guest.must('act', passOf(guest));
  await jumpTo(first.now.table.clock.endsAt, table.code);
  await until(() => first.now.view.waiting.serial !== serial);
  expect(first.now.table.seats[2].standIn.cause).toBe('clock');
});

test('the host sets and removes the clock, within its limits', async () => {
  const [host, other] = await joinAll(await loneTurn());
  expect((await host.refusal('configure', { clockMs: 15 * DAY })).code).toBe('malformed');
  expect((await other.refusal('configure', { clockMs: DAY })).code).toBe('forbidden');
  await host.must('configure', { clockMs: DAY });
  expect(Math.round((host.now.table.clock.endsAt - (await host.must('time'))) / MINUTE)).toBe(24 * 60);
  await host.must('configure', { title: 'Still timed' });
  expect(host.now.table.clockMs).toBe(DAY);
  await host.must('configure', { clockMs: null });
  expect([host.now.table.clockMs, host.now.table.clock]).toEqual([undefined, undefined]);
});

test('the host cannot shorten a running clock, nor hurry an ending', async () => {
  const [host] = await joinAll(await loneTurn({ clockMs: DAY }));
  const { clock } = host.now.table;
  await host.must('configure', { pace: 'live', clockMs: 1000 });
  await host.must('propose-end');
  expect(host.now.table.clock).toEqual(clock);
  expect(Math.round(((await motionOf(host)).endsAt - Date.now()) / MINUTE)).toBe(24 * 60);
});

test('a seat that is asked again within a pause gets the whole time', async () => {
  const atNexus = ({ waiting, factions }, seats) =>
    waiting.kind === 'nexus.done' && seats.length === 3 && factions.every(({ ally }) => !ally);
  const table = await plant(site, withoutProposals(positionWhere(atNexus)), { clockMs: DAY });
  const [first, second] = await joinAll(table);
  await answer(table, first);
  await jumpTo(first.now.table.clock.endsAt - MINUTE);
  await second.must('act', { decision: 'nexus.propose', answer: { faction: 'atreides' } });
  expect(Math.round((second.now.table.clock.endsAt - Date.now()) / MINUTE)).toBe(24 * 60);
});

test('stepping away and back does not wind the clock up', async () => {
  const [mover] = await byTurn(await loneTurn({ clockMs: DAY, botDelayMs: 10_000 }));
  const { clock } = mover.now.table;
  await jumpTo(clock.endsAt - 10 * MINUTE);
  await mover.must('step-away');
  await mover.must('return');
  expect(mover.now.table.clock).toEqual(clock);
});

test('the last player steps away only if the server has room for another game of bots', async () => {
  await site.restart({ LIMIT_BOT_GAMES: '0' });
  const [first, second, third] = await joinAll(await loneTurn({ botDelayMs: 10_000 }));
  for (const guest of [first, second]) await guest.must('step-away');
  expect((await third.refusal('step-away')).code).toBe('full');
});

test('a vote unseats nobody who has answered in secret', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atWindow)));
  const [first, second] = await joinAll(table);
  await first.must('act', passOf(first));
  await second.must('propose-stand-in', { seat: 1 });
  await jumpTo((await motionOf(second)).endsAt, table.code);
  await until(() => !second.now.table.motions);
  expect(seatOf(second, first).standIn).toBeUndefined();
});

test("an operator's changes leave a vote its time, a present host, and no pause that nobody can end", async () => {
  const table = await loneTurn({ botDelayMs: 10_000 });
  const { code } = table;
  const operator = createOperator({ store: site.store, source: 'command line' });
  const saved = async () => (await site.saved(code)).document;
  await command(site, table, 'emperor', 'step-away');
  await command(site, table, 'harkonnen', 'propose-end');
  await command(site, table, 'harkonnen', 'pause');
  await operator.pause({ code });
  await jumpTo(Date.now() + 2 * DAY);
  await operator.resume({ code });
  expect(Math.round(((await saved()).motions[0].endsAt - Date.now()) / MINUTE)).toBe(24 * 60);
  await operator.handToBot({ code, seat: 1 });
  expect((await saved()).host).toBe(3);
  for (const seat of [2, 3]) await operator.handToBot({ code, seat });
  expect([(await saved()).recess, (await saved()).motions]).toEqual([undefined, undefined]);
});

test('a pause stops moves and the clock, and any player ends it', async () => {
  const table = await loneTurn({ clockMs: 10 * MINUTE });
  const [mover, other] = await byTurn(table);
  await jumpTo(Date.now() + 4 * MINUTE);
  await other.must('pause');
  expect((await mover.refusal('act', { decision: 'any', answer: {} })).message).toMatch(/paused/);
  await jumpTo(Date.now() + DAY, table.code);
  expect((await site.saved(table.code)).wakeAt).toBeNull();
  await mover.must('resume');
  expect(Math.round((mover.now.table.clock.endsAt - Date.now()) / MINUTE)).toBe(6);
  await answer(table, mover);
});

test('two of the others vote a stand-in in after an hour to object, but only for a seat that the table waits for', async () => {
  const table = await loneTurn({ botDelayMs: 10_000 });
  const [mover, second, third] = await byTurn(table);
  expect((await second.refusal('propose-stand-in', { seat: third.now.you })).message).toMatch(/not waiting/);
  await second.must('propose-stand-in', { seat: mover.now.you });
  await vote(third, true);
  const { endsAt } = await motionOf(third);
  expect([seatOf(third, mover).standIn, Math.round((endsAt - Date.now()) / MINUTE)]).toEqual([undefined, 60]);
  await jumpTo(endsAt, table.code);
  await until(() => seatOf(third, mover).standIn);
  expect(seatOf(third, mover).standIn).toEqual({ level: 'medium', cause: 'vote' });
  expect(third.now.table.motions).toBeUndefined();
});

test('the owner ends a vote on a stand-in by objecting, or by moving', async () => {
  const table = await loneTurn();
  const [mover, second] = await byTurn(table);
  await second.must('propose-stand-in', { seat: mover.now.you });
  await vote(mover, false);
  expect([mover.now.table.motions, lastUse(mover.now)]).toEqual([undefined, 'motion-lost']);
  await second.must('propose-stand-in', { seat: mover.now.you });
  await answer(table, mover);
  expect(mover.now.table.motions).toBeUndefined();
});

test('one voice brings a stand-in only when a day has passed without objection', async () => {
  const table = await loneTurn({ botDelayMs: 10_000 });
  const [mover, second] = await byTurn(table);
  await second.must('propose-stand-in', { seat: mover.now.you });
  const { endsAt } = await motionOf(second);
  expect(Math.round((endsAt - Date.now()) / MINUTE)).toBe(24 * 60);
  await jumpTo(endsAt, table.code);
  await until(() => seatOf(second, mover).standIn);
  expect(seatOf(second, mover).standIn.cause).toBe('vote');
});

test('a game ends by the agreement of all, with no winner, and its secrets are then open', async () => {
  const table = await loneTurn();
  const [mover, second, third] = await byTurn(table);
  await second.must('propose-end');
  await vote(third, false);
  expect(third.now.table).toMatchObject({ status: 'playing' });
  await second.must('propose-end');
  await vote(third, true);
  expect((await site.call(`/api/games/${table.code}/download`)).status).toBe(409);
  await vote(mover, true);
  expect(mover.now.table.status).toBe('finished');
  expect(mover.now.view).toMatchObject({ result: { winners: [] }, waiting: null, seat: { decisions: [], offers: [] } });
  expect((await mover.refusal('act', { decision: 'any', answer: {} })).message).toMatch(/ended by agreement/);
  expect((await site.call(`/api/games/${table.code}/finale`)).body.seats).toHaveLength(3);
  await mover.must('rematch');
  expect((await site.call('/api/games')).body.games.map(({ code }) => code)).toEqual([mover.now.table.rematch.code]);
});

test('a person who is away has until the vote ends to object to an ending', async () => {
  const table = await loneTurn({ botDelayMs: 10_000 });
  const [mover, second, third] = await byTurn(table);
  await third.must('step-away');
  await second.must('propose-end');
  await vote(mover, true);
  expect(mover.now.table.status).toBe('playing');
  await jumpTo((await motionOf(mover)).endsAt, table.code);
  await until(() => mover.now.table.status === 'finished');
  expect(mover.now.view.result.how).toBe('by agreement');
});

test('a slow game with a clock and standing orders finishes across restarts with one player gone for good', async () => {
  const code = await site.create({ pace: 'slow', clockMs: DAY, botDelayMs: 0 });
  const guests = [];
  for (const faction of THREE) guests.push(await site.sit(code, faction, { faction }));
  for (const guest of guests) await guest.must('ready', { ready: true });
  await guests[0].must('start');
  const table = { code, tokens: Object.fromEntries(THREE.map((faction, at) => [faction, guests[at].token])) };
  const [gone, ...present] = THREE;
  const orders = { waivedRivals: THREE, freeRevivals: true, readyInRevival: true, doneInNexus: true };
  for (const faction of present) await command(site, table, faction, 'orders', orders);

  let restarts = 0;
  for (;;) {
    const loaded = await site.server.tables.open(code);
    const { state, wakeAt, clock } = await loaded.read(({ document, wakeAt }) => ({
      state: structuredClone(document.game.state),
      clock: document.clock?.time,
      wakeAt,
    }));
    if (state.result) break;
    const mover = waitingSeats(state).find((faction) => faction !== gone);
    if (wakeAt !== null && wakeAt < Date.now() + MINUTE) await new Promise((resolve) => setTimeout(resolve, 1));
    else if (mover && restarts >= Math.min(state.turn * 2, 4)) {
      const { decision, answer } = createBot('easy', newToken()).act(seatAccess(state, mover));
      await command(site, table, mover, 'act', { decision, answer });
    } else {
      await site.stop();
      await jumpTo(mover ? Date.now() + DAY / 8 : clock.endsAt);
      await site.restart();
      restarts++;
    }
  }

  const { document } = await site.saved(code);
  expect(document.seats.map(({ standIn }) => standIn?.cause)).toEqual(['clock', undefined, undefined]);
  expect(document.host).toBe(2);
  expect(restarts).toBeGreaterThanOrEqual(2);
  const deeds = (await site.store.actions(code)).flatMap(({ actions }) => JSON.parse(actions));
  expect(new Set(deeds.filter(({ action }) => action?.seat === gone).map(({ by }) => by))).not.toContain('person');
  expect(deeds.some(({ by }) => by === 'orders')).toBe(true);
  expect((await verifyRoom(site.store, code)).verdict).toBe('sound');
}, 120_000);
