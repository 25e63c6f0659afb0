/** Each test here fails without one of our guards around Colyseus 0.16. */
import { matchMaker } from '@colyseus/core';
import { expect, test, vi } from 'vitest';
import { newToken } from '../../shared/codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { readLobby } from '../../shared/sync.ts';
import { until, useServer } from './harness.ts';

const site = useServer();

test('a piece of exactly 255 bytes arrives whole', async () => {
  const ann = await site.sit(await site.create(), 'Ann');
  await ann.must('chat', { text: 'é' });
  const text = `é${'x'.repeat(255 - Buffer.byteLength(JSON.stringify(ann.now.chat[0])))}`;
  await ann.must('chat', { text });
  expect(ann.now.chat[1].text).toBe(text);
  expect(Buffer.byteLength(JSON.stringify(ann.now.chat[1]))).toBe(255);
});

test('whoever joins after changes in an empty room gets them', async () => {
  const first = await site.lobby();
  // A reservation keeps the room open while it is empty.
  await site.call('/api/lobby/join', {});
  await first.room.leave();
  const code = await site.create();
  await until(() => site.testing.getRoomById('lobby').state.pub.has(`tables/${code}`));
  expect(readLobby((await site.lobby()).room.state)).toMatchObject([{ code }]);
});

test('the longest chat lines fit the encoder and a reply, and the synced state stays bounded', async () => {
  const code = await site.create();
  const ann = await site.sit(code, 'Ann');
  const text = '🐛'.repeat(LIMITS.chatLength);
  for (let line = 0; line < 40; line++) await ann.must('chat', { text });
  const late = await site.join(code);
  expect(late.now.chat.at(-1)).toMatchObject({ index: 40, text });
  expect(late.now.chat).toEqual(ann.now.chat);
  expect(late.bytes.length).toBeGreaterThan(16_000);
  expect(late.bytes.length).toBeLessThan(32_000);
  expect((await late.must('chat-history', { before: 41 })).map((line) => line.text)).toEqual(Array(40).fill(text));
});

test('every connection has a view, so its frames are its own copies', async () => {
  const code = await site.create();
  await Promise.all([site.join(code), site.join(code, newToken()), site.lobby()]);
  const clients = [code, 'lobby'].flatMap((id) => [...site.testing.getRoomById(id).clients]);
  expect(clients.map(({ view }) => view !== undefined)).toEqual([true, true, true]);
});

test('rooms share their buffers, and no frame that waits in a socket is a part of one', async () => {
  const codes = [await site.create(), await site.create()];
  const [ann, bob] = [await site.sit(codes[0], 'Ann'), await site.sit(codes[1], 'Bob')];
  const sent = vi.spyOn(site.testing.getRoomById(codes[0]).clients[0].ref, 'send');
  await ann.must('chat', { text: 'one table' });
  await bob.must('chat', { text: 'the other table' });
  const late = await site.join(codes[0]);
  expect(late.now.chat).toMatchObject([{ text: 'one table' }]);
  expect(sent.mock.calls[0][0].toString()).toContain('one table');
  expect(late.bytes + ann.bytes).not.toContain('the other table');
});

test('joins that race make one room and load the table once', async () => {
  const code = await site.create();
  const load = vi.spyOn(site.store, 'load');
  const guests = await Promise.all(Array.from({ length: 20 }, () => site.join(code)));
  expect(await matchMaker.query({ name: 'table' })).toHaveLength(1);
  expect(load).toHaveBeenCalledTimes(1);
  expect((await guests[0].caughtUp()).presence.spectators).toBe(20);
});

test("Colyseus's own matchmaking routes are gone, and swallow no address", async () => {
  const code = await site.create();
  await expect(site.testing.sdk.create('table', { code })).rejects.toMatchObject({ code: 404 });
  expect(await matchMaker.query()).toEqual([]);
  expect((await site.call('/healthz?from=/matchmake')).status).toBe(200);
});

test('a throw in a room hook is reported and ends nothing', async () => {
  const code = await site.create();
  const [stays, leaves] = [await site.join(code), await site.join(code)];
  vi.spyOn(site.testing.getRoomById(code), 'broadcastPatch').mockImplementationOnce(() => {
    throw new Error('broken hook');
  });
  await leaves.room.leave();
  expect(site.takeReports()).toMatch(/onLeave.*broken hook/);
  await stays.must('ping');
});

test('a shutdown does not wait for an unused reservation', async () => {
  const code = await site.create();
  await site.join(code);
  site.testing.getRoomById(code).setSeatReservationTime(3600);
  await site.call(`/api/games/${code}/join`, {});
  await site.stop();
  expect(site.testing.getRoomById(code)).toBeUndefined();
});

test('the lobby room takes no filter', async () => {
  const lobby = await site.lobby();
  expect(await lobby.refusal('filter', { metadata: { a: null } })).toMatchObject({ code: 'malformed' });
  expect(await lobby.refusal('start')).toMatchObject({ code: 'forbidden' });
  await site.create();
  await until(() => readLobby(lobby.room.state).length === 1);
});

test('without REDIS_URL a reservation names no other address', async () => {
  const { body } = await site.call(`/api/games/${await site.create()}/join`, {});
  expect([Object.keys(body), body.room.publicAddress]).toEqual([['sessionId', 'room'], undefined]);
});
