import { expect, test } from 'vitest';
import { apply, seatView, view, waitingSeats, windowTopics } from '../../engine/index.ts';
import { holderOf } from '../../server/table/document.ts';
import { CARD_IDS } from '../../shared/cards.ts';
import { LIMITS } from '../../shared/limits.ts';
import { mayRead } from '../../shared/log.ts';
import {
  answerFor,
  atBattlePlans,
  atStart,
  atWindow,
  botAction,
  comparable,
  plant,
  positionWhere,
  THREE,
} from './games.ts';
import { useServer } from './harness.ts';

const site = useServer();

/** The lines that a viewer should read, worked out from the engine's own log. */
function linesFor(log, viewer) {
  let index = 0;
  let asides = 0;
  return log
    .filter((entry) => mayRead(entry, viewer))
    .map(({ audience, reveals, ...entry }) =>
      audience ? { ...entry, index, aside: ++asides } : { ...entry, index: ++index, aside: 0 },
    );
}

async function wholeLog(guest) {
  const lines = [...guest.now.log];
  for (
    let first = lines.find(({ aside }) => !aside).index;
    first > 1;
    first = lines.find(({ aside }) => !aside).index
  ) {
    lines.unshift(...(await guest.must('log', { before: first })));
  }
  return lines;
}

test("on join, in play and on rejoin, each connection gets exactly its own view and no byte of another's", async () => {
  const position = positionWhere(atStart);
  const { state, log, seed } = position;
  const table = await plant(site, position);
  const never = [
    seed,
    (await site.saved(table.code)).document.game.botSeed,
    ...Object.values(table.tokens).map(holderOf),
    'treacheryDeck',
    '"version"',
    '"audience"',
  ];
  const viewers = [...THREE, null].map((faction) => ({ faction, guest: null, known: '' }));
  let secretsChecked = 0;
  let bytes = 0;

  async function check(viewer) {
    const { faction, guest } = viewer;
    const expected = view(state, faction);
    expect(comparable((await guest.caughtUp()).view)).toEqual(comparable(expected));
    const lines = linesFor(log, faction);
    expect(guest.now.log).toEqual(lines.slice(-guest.now.log.length));

    const allowed = JSON.stringify([expected, lines]);
    const others = THREE.filter((other) => other !== faction).map((other) => seatView(state, other));
    const secrets = [
      ...never,
      ...CARD_IDS.map((card) => `"${card}"`),
      ...others.flatMap(({ decisions }) => decisions.map(({ id }) => id)),
      ...log.filter((entry) => !mayRead(entry, faction)).map(({ template }) => template),
    ].filter((secret) => !allowed.includes(secret));
    // The list of topics follows from the options alone, and one topic has a card's id.
    const raw = guest.bytes.replace(JSON.stringify(windowTopics(state)), '');
    expect(secrets.filter((secret) => raw.includes(secret))).toEqual([]);
    secretsChecked += secrets.length;
    guest.frames.length = 0;
    return raw.length;
  }

  let moves = 0;
  for (; moves < 300 && !state.result; moves++) {
    if (moves % 100 === 0) {
      // The last time, the table must come back from the database.
      if (moves === 200) await site.restart();
      for (const viewer of viewers) {
        if (moves === 100) await viewer.guest.room.leave();
        viewer.guest = await table.join(viewer.faction);
        await check(viewer);
      }
    }
    const action = botAction(state, waitingSeats(state)[0], moves);
    log.push(...apply(state, action).log);
    await viewers
      .find(({ faction }) => faction === action.seat)
      .guest.must('act', { decision: action.decision, answer: action.answer });
    for (const viewer of viewers) bytes += await check(viewer);
  }
  expect(moves).toBeGreaterThan(200);
  expect(secretsChecked).toBeGreaterThan(10_000);
  expect(bytes / moves / viewers.length).toBeLessThan(600);
  for (const { faction, guest } of viewers) expect(await wholeLog(guest)).toEqual(linesFor(log, faction));
});

test("two tables that differ in one seat's secrets send everyone else the same bytes", async () => {
  const position = positionWhere(atBattlePlans);
  const [keeper, rival] = waitingSeats(position.state);
  const other = structuredClone(position);
  const changed = other.state.factions.find(({ id }) => id === keeper);
  changed.spice += 100;
  const { traitorDeck, treacheryDeck } = other.state;
  [changed.traitors[0], traitorDeck[0]] = [traitorDeck[0], changed.traitors[0]];
  treacheryDeck.reverse();
  const secretEntry = { ...other.log[0], template: 'For one seat alone.', audience: [keeper] };
  other.log.splice(-3, 0, secretEntry, secretEntry);

  const transcripts = [];
  for (const [world, code] of [
    [position, 'AAAA2222'],
    [other, 'BBBB3333'],
  ]) {
    const table = await plant(site, world, { code });
    const own = await table.join(keeper);
    const guests = [await table.join(rival), await table.join(null)];
    await own.must('act', answerFor(world.state, keeper));
    guests.push(await table.join(rival), await table.join(null));
    for (const guest of [own, ...guests]) await guest.caughtUp();
    transcripts.push({ own: own.now.view.seat, others: guests.map((guest) => guest.bytes.replaceAll(code, '')) });
  }
  expect(transcripts[1].own).not.toEqual(transcripts[0].own);
  expect(transcripts[1].others).toEqual(transcripts[0].others);
});

test('an answer in a window sends no frame to anyone else, and changes no public route', async () => {
  const position = positionWhere(atWindow);
  const table = await plant(site, position);
  const [quiet, ...rest] = THREE;
  const actor = await table.join(quiet);
  const twin = await table.join(quiet);
  // The last to join is a seat, which has then had no patch since its full state.
  const others = [await table.join(null), await table.join(rest[0]), await table.join(rest[1])];
  const routes = async () => [(await site.call(`/api/games/${table.code}`)).body, (await site.call('/api/games')).body];
  const before = await routes();
  for (const guest of others) {
    await guest.caughtUp();
    guest.frames.length = 0;
  }

  await actor.must('act', answerFor(position.state, quiet));
  expect((await twin.caughtUp()).view.seat.decisions).toEqual([]);
  for (const guest of others) {
    await guest.caughtUp();
    expect(guest.frames).toEqual([]);
  }
  expect(await routes()).toEqual(before);
});

test("an answer in a window does not move the bots' clock", async () => {
  const position = positionWhere(atWindow);
  const wakeAt = Date.now() + 3_600_000;
  const table = await plant(site, position, { bots: ['harkonnen'], wakeAt });
  await (await table.join('emperor')).must('act', answerFor(position.state, 'emperor'));
  expect(await site.saved(table.code)).toMatchObject({ version: 2, wakeAt });
});

test('a long log is live only at its tail, and its pages hold every line once', async () => {
  const position = positionWhere(
    (_view, _seats, log) => log.filter(({ audience }) => !audience).length > LIMITS.logTail + LIMITS.logPage + 10,
  );
  const table = await plant(site, position);
  for (const viewer of ['atreides', null]) {
    const guest = await table.join(viewer);
    expect(guest.now.log.filter(({ aside }) => !aside)).toHaveLength(LIMITS.logTail);
    expect(await wholeLog(guest)).toEqual(linesFor(position.log, viewer));
  }
});
