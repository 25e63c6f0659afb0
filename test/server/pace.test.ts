import { expect, test, vi } from 'vitest';
import { waitingSeats } from '../../engine/index.ts';
import { playAutomatic } from '../../server/table/automatic.ts';
import { PASS } from '../../shared/forms.ts';
import { DEFAULT_ORDERS } from '../../shared/orders.ts';
import { scenario } from '../engine/scenario.ts';
import { answerFor, plant } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const FACTIONS = ['atreides', 'emperor', 'guild', 'fremen'];

/** The window before Atreides sees the first card of the auction. */
function atWindow(more = {}) {
  const hands = { emperor: ['karama'], guild: ['truthtrance'], fremen: ['baliset'] };
  const { state, log } = scenario({ factions: FACTIONS, phase: 'bidding', windows: true, hands, ...more });
  return { state, log, seed: '0'.repeat(64) };
}

async function seated(options = {}, position = atWindow()) {
  const table = await plant(site, position, { pace: 'live', ...options });
  const guests = {};
  for (const faction of FACTIONS) guests[faction] = await table.join(faction);
  return { table, ...guests, watcher: await table.join(null) };
}

const decisionOf = (guest) => guest.now.view.seat.decisions[0]?.id;
const hold = (guest) => guest.must('hold', { decision: decisionOf(guest) });
const pass = (guest) => guest.must('act', { decision: decisionOf(guest), answer: PASS });

async function answersAt({ code }) {
  const deeds = (await site.store.entries(code)).flatMap(({ actions }) => JSON.parse(actions));
  return deeds.filter(({ type }) => type === 'act').map(({ by, action }) => `${action.seat} ${by}`);
}

async function expectNoFrames(others, change) {
  for (const guest of others) {
    await guest.caughtUp();
    guest.frames.length = 0;
  }
  await change();
  for (const guest of others) {
    await guest.caughtUp();
    expect(guest.frames).toEqual([]);
  }
}

test('a new table is live, and takes a pace and a length within limits', async () => {
  const look = async (body) => (await site.call(`/api/games/${await site.create(body)}`)).body;
  expect(await look({})).toMatchObject({ pace: 'live', countdownMs: 2000 });
  expect(await look({ pace: 'slow', countdownMs: 4000 })).toMatchObject({ pace: 'slow', countdownMs: 4000 });
  expect((await site.call('/api/games', { countdownMs: 0 })).status).toBe(400);
});

test('a slow table waits, and once it is live its countdown ends in logged passes', async () => {
  const { table, atreides, emperor } = await seated({ pace: 'slow' });
  expect([emperor.now.countdown, (await site.saved(table.code)).wakeAt]).toEqual([null, null]);
  expect((await emperor.refusal('hold', { decision: decisionOf(emperor) })).message).toMatch(/slow table/);
  expect((await emperor.refusal('configure', { pace: 'live' })).code).toBe('forbidden');
  await pass(emperor);
  await atreides.must('configure', { pace: 'live', countdownMs: 20 });
  await until(() => atreides.now.view.waiting.kind === 'auction.bid');
  expect(await answersAt(table)).toEqual(['emperor person', 'guild countdown', 'fremen countdown']);
});

test('a hold names nobody, and lasts until every holder has answered', async () => {
  const { table, atreides, emperor, guild, fremen, watcher } = await seated();
  expect((await atreides.refusal('hold', { decision: decisionOf(guild) })).code).toBe('refused');
  await hold(emperor);
  const { pause } = emperor.now.countdown;
  expect((await watcher.caughtUp()).countdown).toEqual({ pause, lengthMs: 0, held: true });
  expect([(await site.saved(table.code)).wakeAt, await watcher.must('time-left')]).toEqual([null, null]);
  await expectNoFrames([atreides, emperor, fremen, watcher], () => hold(guild));
  await expectNoFrames([atreides, guild, fremen, watcher], () => pass(emperor));
  expect([guild.now.standing.holding, fremen.now.standing.holding]).toEqual([true, false]);
  await pass(guild);
  expect((await watcher.caughtUp()).countdown).toEqual({ pause, lengthMs: 60_000, held: false });
  await pass(fremen);
  expect((await watcher.caughtUp()).countdown).toBeNull();
});

test('the others get the same bytes whoever holds', async () => {
  const transcripts = [];
  for (const [holder, code] of [
    ['emperor', 'AAAA2222'],
    ['guild', 'BBBB3333'],
  ]) {
    const guests = await seated({ code });
    const others = [guests.fremen, guests.watcher];
    for (const guest of others) {
      await guest.caughtUp();
      guest.frames.length = 0;
    }
    await hold(guests[holder]);
    for (const guest of others) await guest.caughtUp();
    transcripts.push(others.map(({ bytes }) => bytes));
  }
  expect(transcripts[0][0]).toContain('"held":true');
  expect(transcripts[1]).toEqual(transcripts[0]);
});

test('orders, their pass, a pass and a pledge send others no frame and leave the countdown alone', async () => {
  const position = atWindow({ allies: [['atreides', 'fremen']] });
  const { table, atreides, emperor, guild, fremen, watcher } = await seated({}, position);
  const { wakeAt } = await site.saved(table.code);
  await expectNoFrames([atreides, guild, fremen, watcher], async () => {
    await emperor.must('orders', { waivedRivals: ['atreides'] });
    await until(() => !decisionOf(emperor));
  });
  await expectNoFrames([atreides, emperor, guild, watcher], () => pass(fremen));
  await expectNoFrames([atreides, emperor, fremen, watcher], () => guild.must('orders', { holdAll: true }));
  const pledge = atreides.now.view.seat.offers.find(({ id }) => id.includes('pledge'));
  await expectNoFrames([emperor, guild, watcher], () =>
    atreides.must('act', { decision: pledge.id, answer: { amount: 3 } }),
  );
  expect(await answersAt(table)).toEqual(['emperor orders', 'fremen person', 'atreides person']);
  expect((await site.saved(table.code)).wakeAt).toBe(wakeAt);
  expect((await guild.refusal('orders', { heldTopics: ['nonsense'] })).message).toMatch(/nonsense/);
  expect((await watcher.refusal('orders', { holdAll: true })).code).toBe('forbidden');
});

test('an interrupted window gets a fresh countdown when it resumes', async () => {
  const guests = await seated();
  const { table, atreides, guild } = guests;
  const { pause } = guild.now.countdown;
  await guild.must('act', { decision: 'truthtrance', answer: {} });
  await atreides.must('configure', { countdownMs: 50_000 });
  for (let state = await table.state(); state.pauses.length > 1; state = await table.state()) {
    const [seat] = waitingSeats(state);
    await guests[seat].must('act', answerFor(state, seat));
  }
  expect((await guild.caughtUp()).countdown).toEqual({ pause, lengthMs: 50_000, held: false });
});

test('a hold in advance stops the countdown at its start, and survives a restart with the orders', async () => {
  const { table, atreides, emperor } = await seated({ pace: 'slow' });
  const [{ topic }] = emperor.now.view.seat.decisions[0].about;
  await emperor.must('orders', { heldTopics: [topic] });
  await atreides.must('configure', { pace: 'live', countdownMs: 10 });
  await site.restart();
  const { countdown, standing } = (await table.join('emperor')).now;
  expect([countdown.held, standing.holding, standing.orders.heldTopics]).toEqual([true, true, [topic]]);
});

test('a countdown that ran out while the server was down starts again', async () => {
  await site.stop();
  const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
  const table = await plant(site, atWindow(), { pace: 'live', wakeAt: 61_000 });
  now.mockRestore();
  await site.restart();
  const emperor = await table.join('emperor');
  expect(await emperor.must('time-left')).toBeGreaterThan(60_000);
  expect(await answersAt(table)).toEqual([]);
});

test('orders play on while every seat is away', async () => {
  const position = atWindow({ phase: 'charity', through: 'bidding', spice: { guild: 0 } });
  const orders = { ...DEFAULT_ORDERS, passAuction: 2 };
  const table = await plant(site, position, { pace: 'live', countdownMs: 10, orders, wakeAt: 1 });
  await until(async () => (await table.state()).pauses[0].decision.kind === 'test.halt');
  expect((await table.state()).factions.find(({ id }) => id === 'guild').spice).toBe(2);
});

test('bots that are asked together in the open answer in one commit', async () => {
  const position = atWindow({ phase: 'revival', windows: false, hands: {}, forces: { guild: { tanks: 1 } } });
  const { code } = await plant(site, position, { bots: FACTIONS.slice(1), botDelayMs: 5000 });
  const { document } = await site.saved(code);
  expect(playAutomatic(document, { version: 1, watched: true, failures: 0 }).restMs).toBeNull();
  expect(Object.keys(document.game.state.pauses[0].open)).toEqual(['atreides']);
});
