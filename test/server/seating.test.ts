import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { holderOf } from '../../server/table/document.ts';
import { newToken } from '../../shared/codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { readLobby } from '../../shared/sync.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const names = (guest) => guest.now.table.seats.map(({ name }) => name);

async function tableOfTwo(setup = {}) {
  const token = newToken();
  const code = await site.create({ host: { name: 'Ann', token }, ...setup });
  const ann = await site.join(code, token);
  const bob = await site.sit(code, 'Bob');
  await ann.caughtUp();
  return { code, ann, bob };
}

test('people and bots take seats, get ready and start, and open choices are drawn', async () => {
  const { code, ann, bob } = await tableOfTwo({ botDelayMs: 10_000 });
  expect(ann.now).toMatchObject({
    you: 1,
    view: null,
    table: { code, title: "Ann's table", host: 1, status: 'lobby' },
  });
  await ann.must('set-seat', { faction: 'fremen', circle: 4 });
  await ann.must('add-bot', { faction: 'guild' });
  await ann.must('set-seat', { seat: 3, level: 'random', circle: 0 });
  expect(await ann.refusal('start')).toEqual({ code: 'refused', message: 'Not ready yet: Bob.' });
  await bob.must('ready', { ready: true });
  await ann.must('start');

  const { table, view } = ann.now;
  expect(table.status).toBe('playing');
  expect(table.seats).toMatchObject([
    { faction: 'fremen', circle: 4 },
    { name: 'Bob' },
    { name: 'Bot 1', bot: 'random', faction: 'guild', circle: 0 },
  ]);
  expect(view.seat.faction).toBe('fremen');
  expect((await bob.caughtUp()).view.seat.faction).toBe(table.seats[1].faction);

  const late = await site.join(code, newToken());
  for (const [guest, type, fields] of [
    [late, 'sit', { name: 'Cy' }],
    [bob, 'leave-seat'],
    [ann, 'free-seat', { seat: 2 }],
    [ann, 'start'],
  ]) {
    expect((await guest.refusal(type, fields)).message).toMatch(/has started/);
  }
  await ann.must('configure', { botDelayMs: 5000 });
  expect(ann.now.table.botDelayMs).toBe(5000);
});

test('a taken name, faction or circle, a seventh seat and a lone start are refused', async () => {
  const code = await site.create();
  const ann = await site.sit(code, 'Ann', { faction: 'emperor', circle: 2 });
  expect(await ann.refusal('start')).toMatchObject({ rule: 'SET-1' });
  expect((await ann.refusal('sit', { name: 'Twice' })).message).toMatch(/already have a seat/);
  expect((await ann.refusal('set-seat', { level: 'easy' })).message).toMatch(/Only a bot/);
  const bob = await site.join(code, newToken());
  expect((await bob.refusal('sit', { name: 'ANN' })).message).toMatch(/already called Ann/);
  expect(await bob.refusal('sit', { name: 'Bob', faction: 'emperor' })).toMatchObject({ rule: 'SET-1' });
  expect(await bob.refusal('sit', { name: 'Bob', circle: 2 })).toMatchObject({ rule: 'SET-6' });
  for (let bots = 0; bots < 5; bots++) await ann.must('add-bot');
  expect(await bob.refusal('sit', { name: 'Bob' })).toMatchObject({ code: 'full' });
  expect(await (await site.join(code)).refusal('sit', { name: 'Cy' })).toMatchObject({ code: 'forbidden' });
});

test('a lobby full of bots makes way for a host', async () => {
  const ann = await site.sit(await site.create({ bots: 6 }), 'Ann');
  expect(names(ann)).toEqual(['Bot 1', 'Bot 2', 'Bot 3', 'Bot 4', 'Bot 5', 'Ann']);
  expect(ann.now.table.host).toBe(ann.now.you);
});

test("only the host runs the table, and nobody changes another person's seat", async () => {
  const { ann, bob } = await tableOfTwo({ bots: 1 });
  for (const [type, fields] of [
    ['add-bot'],
    ['free-seat', { seat: 1 }],
    ['configure', { title: 'Mine' }],
    ['start'],
    ['set-seat', { seat: 2, level: 'random' }],
  ]) {
    expect(await bob.refusal(type, fields)).toEqual({ code: 'forbidden', message: 'Only the host can do that.' });
  }
  expect(await ann.refusal('set-seat', { seat: 3, faction: 'guild' })).toMatchObject({ code: 'forbidden' });
});

test('a change of options or seating clears readiness, and nothing else does', async () => {
  const { ann, bob } = await tableOfTwo();
  const changes = [
    ['configure', { botDelayMs: 1 }, false],
    ['configure', { botDelayMs: 1 }, true],
    ['add-bot', {}, false],
    ['set-seat', { seat: 3, level: 'random' }, false],
    ['set-seat', { faction: 'guild' }, false],
    ['set-seat', { faction: null }, false],
    ['set-seat', { name: 'Anna' }, true],
    ['free-seat', { seat: 3 }, false],
    ['chat', { text: 'Ready?' }, true],
  ];
  for (const [type, fields, stillReady] of changes) {
    await bob.must('ready', { ready: true });
    await ann.must(type, fields);
    expect([type, fields, ann.now.table.seats[1].ready]).toEqual([type, fields, stillReady]);
  }
});

test('the host role passes on, and someone whose seat is freed watches and may sit again', async () => {
  const { ann, bob } = await tableOfTwo();
  await ann.must('leave-seat');
  expect(ann.now).toMatchObject({ you: null, table: { host: 2 }, presence: { online: [2], spectators: 1 } });
  await ann.must('sit', { name: 'Ann' });
  expect(ann.now.you).toBe(3);
  await bob.must('free-seat', { seat: 3 });
  expect((await ann.caughtUp()).you).toBeNull();
  await bob.must('leave-seat');
  await ann.must('sit', { name: 'Ann' });
  expect(ann.now).toMatchObject({ you: 4, table: { host: 4 } });
});

test('a seat follows its token to twin connections and past a lost reply, and only its hash is stored', async () => {
  const code = await site.create();
  const token = newToken();
  const [first, twin] = await Promise.all([site.join(code, token), site.join(code, token)]);
  first.send('sit', { name: 'Ann' }, 'sit-1');
  first.room.connection.close();
  await until(() => twin.now.you === 1);

  const again = await site.join(code, token);
  await again.must('sit', { name: 'Ann' }, 'sit-1');
  expect(again.now.you).toBe(1);
  expect(names(again)).toEqual(['Ann']);
  await again.must('leave-seat');
  expect((await twin.caughtUp()).you).toBeNull();
  expect(JSON.stringify(await site.store.entries(code)) + (await site.store.rebuild(code, 2))).not.toContain(token);
});

test('seated people write in the chat, everyone reads it, and older lines come in pages', async () => {
  const { code, ann } = await tableOfTwo();
  const watcher = await site.join(code);
  expect(await watcher.refusal('chat', { text: 'Hello' })).toMatchObject({ code: 'forbidden' });
  const text = "<b>Hi</b>\n{faction} '; drop table rooms; --";
  await ann.must('chat', { text }, 'once');
  await ann.must('chat', { text }, 'once');
  expect((await watcher.caughtUp()).chat).toMatchObject([{ index: 1, seat: 1, name: 'Ann', text }]);

  for (let line = 2; line <= 30; line++) await ann.must('chat', { text: `Line ${line}` });
  await site.restart();
  const late = await site.join(code);
  expect(late.now.chat).toHaveLength(LIMITS.chatTail);
  const older = await late.must('chat-history', { before: late.now.chat[0].index });
  expect([...older, ...late.now.chat].map(({ index }) => index)).toEqual(Array.from({ length: 30 }, (_, at) => at + 1));
});

test('the lobby room lists public tables live, and unloaded ones after a restart', async () => {
  const lobby = await site.lobby();
  const listed = (guest) => readLobby(guest.room.state);
  expect(listed(lobby)).toEqual([]);
  await site.create({ visibility: 'unlisted' });
  const { code, ann } = await tableOfTwo({ title: 'Friday' });
  await until(() => listed(lobby)[0]?.openSeats === 4);
  expect(listed(lobby)).toMatchObject([
    { code, title: 'Friday', status: 'lobby', seats: [{ name: 'Ann' }, { name: 'Bob' }] },
  ]);
  await ann.must('configure', { visibility: 'unlisted' });
  await until(() => listed(lobby).length === 0);
  await ann.must('configure', { visibility: 'public' });

  await site.restart();
  const after = await site.lobby();
  expect(listed(after)).toEqual((await site.call('/api/games')).body.games);
  expect(listed(after)).toMatchObject([{ code }]);
  expect(site.server.tables.isLoaded(code)).toBe(false);
});

test('through seeded sitting, leaving and joining, every connection stays in step', async () => {
  const code = await site.create();
  const tokens = [newToken(), newToken(), newToken()];
  const guests = await Promise.all([...tokens, ...tokens].map((token) => site.join(code, token)));
  for (const [step, byte] of createHash('shake256', { outputLength: 120 }).update('seats').digest().entries()) {
    const at = byte % guests.length;
    const guest = guests[at];
    const change = guest.now.you ? guest.send('leave-seat') : guest.send('sit', { name: `Name ${step}` });
    // Half of the time, someone else is on the way in while it happens.
    const next = (at + 1) % guests.length;
    if (byte >= 128)
      [guests[next]] = await Promise.all([site.join(code, guests[next].token), guests[next].room.leave()]);
    expect((await change).ok).toBe(true);
    const { seats } = (await site.saved(code)).document;
    for (const other of guests) {
      const own = seats.find(({ holder }) => holder === holderOf(other.token));
      expect((await other.caughtUp()).you).toBe(own?.id ?? null);
      expect([...(other.room.state.seats?.keys() ?? [])]).toEqual(own ? [`${own.id}`] : []);
      expect(names(other)).toEqual(seats.map(({ name }) => name));
    }
  }
});
