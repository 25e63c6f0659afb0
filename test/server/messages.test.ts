import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { waitingSeats } from '../../engine/index.ts';
import { MOST_FRAME_BYTES } from '../../server/server.ts';
import { newToken } from '../../shared/codes.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import { answerFor, atLoneTurn, plant, positionWhere, THREE } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer({});

async function running() {
  const position = positionWhere(atLoneTurn);
  const [seat] = waitingSeats(position.state);
  const table = await plant(site, position);
  const guest = await table.join(seat);
  const move = answerFor(position.state, seat);
  /** Nothing has been written, and the table still takes a good move. */
  async function expectUnharmed() {
    expect(await table.version()).toBe(1);
    await (await table.join(seat)).must('act', move);
  }
  return { table, seat, guest, move, expectUnharmed };
}

test('malformed messages and unknown types are refused with the cause', async () => {
  const { guest, move, expectUnharmed } = await running();
  const cases = [
    ['act', {}, /decision/],
    ['act', { ...move, answer: 7 }, /answer/],
    ['act', { ...move, answer: { amount: Number.NaN } }, /answer/],
    ['act', { ...move, answer: { a: { b: { c: 1 } } } }, /answer/],
    ['act', { ...move, seat: 'emperor' }, /seat/],
    ['chat', { text: ' ' }, /cannot be empty/],
    ['chat', { text: 'x'.repeat(2001) }, /at most 2000 characters/],
    ['chat', { text: 'a\u0000b' }, /control characters/],
    ['sit', { name: 'x'.repeat(33) }, /at most 32 characters/],
    ['log', { before: -1 }, /before/],
    ...['dance', '__proto__', '__no_message_handler', '*'].map((type) => [type, {}, /Unknown message type/]),
  ];
  for (const [type, fields, cause] of cases) {
    expect(await guest.refusal(type, fields)).toEqual({ code: 'malformed', message: expect.stringMatching(cause) });
  }
  await expectUnharmed();
});

test('frames that are not messages are refused, and the connection goes on', async () => {
  await site.restart({ LIMIT_MESSAGE_BURST: '1000' });
  const { guest, expectUnharmed } = await running();
  const { room } = guest;
  room.send('act');
  room.send('act', 'text');
  room.send('act', { id: { not: 'text' } });
  room.send(7, { id: 'number' });
  room.sendBytes('act', new Uint8Array([1, 2, 3]));
  const noise = Array.from({ length: 200 }, (_, n) => [
    13,
    0xa1,
    0x61,
    ...createHash('sha256').update(`${n}`).digest(),
  ]);
  const hugeArrays = [13, 0xa1, 0x61, ...Array(100).fill([0xdd, 1, 255, 255, 255]).flat()];
  const frames = [hugeArrays, [], [13], [10], [99], [13, 0xdb, 255, 255, 255, 127], [13, 0xa1, 0x61, 0xc1], ...noise];
  for (const bytes of frames) room.connection.send(new Uint8Array(bytes));
  await until(() => guest.replies.length === frames.length + 5);
  expect(new Set(guest.replies.map(({ id, error }) => `${id} ${error.code}`))).toEqual(new Set(['null malformed']));
  await guest.must('ping');
  await expectUnharmed();
});

test('a message up to 16 KB is read, a larger one is refused by name, and a huge one closes its socket', async () => {
  const { guest, move, expectUnharmed } = await running();
  const sized = (bytes) => ({ decision: `not-${move.decision}`, answer: { text: 'x'.repeat(bytes) } });
  expect((await guest.refusal('act', sized(16_000))).code).toBe('refused');
  expect(await guest.refusal('act', sized(17_000))).toEqual({
    code: 'too-large',
    message: 'A message has at most 16 KB.',
  });
  guest.room.connection.send(new Uint8Array(MOST_FRAME_BYTES + 1));
  expect(await until(() => guest.closedWith)).toBe(1009);
  await expectUnharmed();
});

test("an action out of turn, an illegal answer and a spectator's action are refused", async () => {
  const { table, seat, guest, move, expectUnharmed } = await running();
  const other = await table.join(THREE.find((faction) => faction !== seat));
  expect(await other.refusal('act', move)).toMatchObject({
    code: 'refused',
    message: expect.stringMatching(/The table waits on/),
  });
  expect(await guest.refusal('act', { ...move, answer: { nonsense: 1 } })).toMatchObject({
    code: 'refused',
    rule: expect.any(String),
  });
  for (const spectator of [await table.join(null), await site.join(table.code, newToken())]) {
    for (const [type, fields] of [
      ['act', move],
      ['quote', move],
      ['chat', { text: 'Hi' }],
      ['configure', { botDelayMs: 1 }],
      ['start'],
    ]) {
      expect(await spectator.refusal(type, fields)).toMatchObject({
        code: 'forbidden',
        message: expect.stringMatching(/watching/),
      });
    }
  }
  await expectUnharmed();
});

test('a burst over the limit is refused by name, and quotes have a budget of their own', async () => {
  await site.restart({ LIMIT_MESSAGES_PER_SECOND: '1', LIMIT_QUOTES_PER_SECOND: '1' });
  const { guest, move, expectUnharmed } = await running();
  const burst = (count, type, fields) => Promise.all(Array.from({ length: count }, () => guest.send(type, fields)));
  const quotes = await burst(120, 'quote', { decision: move.decision });
  expect(quotes.slice(0, 90).every(({ ok }) => ok)).toBe(true);
  expect(quotes.at(-1).error).toEqual({
    code: 'too-fast',
    message: 'Too fast: a connection may send 1 quote a second, in bursts of 90.',
  });
  const pings = await burst(90, 'ping');
  expect(pings.slice(0, 60).every(({ ok }) => ok)).toBe(true);
  expect(pings.at(-1).error.message).toMatch(/bursts of 60/);
  await expectUnharmed();
});

test('a flood that goes on loses its connection, and no other', async () => {
  const { table, guest, expectUnharmed } = await running();
  const flooder = await table.join(null);
  for (let sent = 0; sent < 2000; sent++) flooder.room.send('ping', { id: 'flood' });
  expect(await until(() => flooder.closedWith)).toBe(CLOSE_CODES.flooding);
  expect(flooder.replies.some(({ error }) => /20 messages a second/.test(error?.message))).toBe(true);
  await guest.must('ping');
  await expectUnharmed();
});

test('spectators and the connections of one seat are limited, and a full gallery keeps no player out', async () => {
  await site.restart({ LIMIT_SPECTATORS: '2', LIMIT_CONNECTIONS_PER_SEAT: '2' });
  const { table, seat } = await running();
  const ask = async (token?) => (await site.call(`/api/games/${table.code}/join`, { token })).body.error;
  const racers = await Promise.allSettled([1, 2, 3, 4].map(() => table.join(null)));
  expect(racers.filter(({ value }) => value)).toHaveLength(2);
  expect(await ask()).toEqual({ code: 'full', message: 'A table has at most 2 spectators.' });
  await table.join(seat);
  expect((await ask(table.tokens[seat])).message).toMatch(/at most 2 connections/);
  await racers.find(({ value }) => value).value.room.leave();
  expect(await ask()).toBeUndefined();
});
