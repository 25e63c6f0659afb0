import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { GUESSES_PER_MINUTE } from '../../server/console/guard.ts';
import { readSettings } from '../../server/settings.ts';
import { CODE_ALPHABET, newToken, tokenInLink } from '../../shared/codes.ts';
import { readBanner } from '../../shared/sync.ts';
import { ADMIN_TOKEN, routesOf, useConsole } from './console.ts';
import { answerFor, atLoneTurn, atStart, plant, positionWhere } from './games.ts';
import { until } from './harness.ts';

const { site, admin, must } = useConsole();
const start = positionWhere(atStart);
const HOUR = 3_600_000;

function everyRoute(code) {
  const { reads, changes } = routesOf(code);
  return [...reads.map((path) => [path, undefined]), ...changes];
}

const codesAt = async (path) => (await must(path)).items.map(({ code }) => code);

function clockAhead(ms) {
  const now = Date.now;
  return vi.spyOn(Date, 'now').mockImplementation(() => now() + ms);
}

describe('the token', () => {
  test('a short one, or one that no header can hold, stops the start without being quoted', () => {
    for (const token of ['hunter2', `${ADMIN_TOKEN} x`, `${ADMIN_TOKEN}é`]) {
      expect(() => readSettings({ ADMIN_TOKEN: token })).toThrow(
        /^ADMIN_TOKEN must be at least 24 ASCII characters, without spaces\.$/,
      );
    }
  });

  test('without one, the page and the routes answer like any unknown address', async () => {
    const { code } = await plant(site, start);
    const clientDir = join(site.dataDir, 'pages');
    await mkdir(clientDir, { recursive: true });
    await writeFile(join(clientDir, 'index.html'), 'The page');
    await site.restart({}, { clientDir });
    const page = await site.call('/admin');
    expect([page.body, page.headers.get('content-security-policy')]).toEqual([
      'The page',
      expect.stringContaining("default-src 'self'"),
    ]);

    await site.restart({ ADMIN_TOKEN: '' }, { clientDir });
    const { body } = await site.call('/api/nothing');
    expect(await site.call('/admin')).toMatchObject({ status: 404, body });
    for (const [path, sent] of [...everyRoute(code), ['/banner', '{']]) {
      expect(await admin(path, sent)).toMatchObject({ status: 404, body });
    }
  });

  test('every route wants it as a bearer header, and a request without one is no guess', async () => {
    const table = await plant(site, start);
    for (const [path, body] of everyRoute(table.code)) {
      expect((await site.call(`/api/admin${path}`, body)).status).toBe(403);
      expect((await site.call(`/API/Admin${path}`, body)).status).toBe(403);
    }
    expect((await site.call(`/api/admin/session?token=${ADMIN_TOKEN}`)).status).toBe(403);
    expect((await site.call('/api/admin/session', undefined, { authorization: ADMIN_TOKEN })).status).toBe(403);
    expect([await table.version(), await must('/audit')]).toEqual([1, { items: [], older: null }]);
    expect((await admin('/rooms')).headers.get('cache-control')).toBe('no-store');
  });

  test('wrong guesses shut one address out for a minute, right token and all, and no token is logged', async () => {
    await site.restart({ TRUST_PROXY: '1', LOG_LEVEL: 'debug' });
    const guesses = Array.from({ length: GUESSES_PER_MINUTE + 5 }, (_, n) =>
      admin('/session', undefined, ADMIN_TOKEN + n),
    );
    const statuses = (await Promise.all(guesses)).map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(GUESSES_PER_MINUTE).fill(403), ...Array(5).fill(429)]);
    expect((await admin('/session')).status).toBe(429);
    const elsewhere = { authorization: `Bearer ${ADMIN_TOKEN}`, 'x-forwarded-for': '192.0.2.1' };
    expect((await site.call('/api/admin/session', undefined, elsewhere)).status).toBe(200);
    clockAhead(60_001);
    await must('/session');
    expect(site.logged.filter(({ msg }) => msg.includes('wrong admin token'))).toHaveLength(GUESSES_PER_MINUTE);
    expect(JSON.stringify(site.logged)).not.toContain(ADMIN_TOKEN);
  });
});

test('bad input is refused by name and changes nothing', async () => {
  const table = await plant(site, start);
  const room = `/rooms/${table.code}`;
  for (const [path, body, status, words] of [
    ['/rooms?page=0', undefined, 400, 'page'],
    ['/rooms?state=lost', undefined, 400, 'state'],
    ['/rooms?search=a&search=b', undefined, 400, 'search'],
    ['/stalled?minutes=-1', undefined, 400, 'minutes'],
    ['/audit?before=1e99', undefined, 400, 'before'],
    ['/rooms/nonsense', undefined, 400, 'not a room code'],
    ['/rooms/ZZZZ9999', undefined, 404, 'ZZZZ-9999'],
    ['/rooms/ZZZZ9999/pause', {}, 404, 'ZZZZ-9999'],
    [`${room}/close`, { code: 'ZZZZ9999' }, 400, 'code'],
    [`${room}/close`, '{', 400, 'JSON'],
    [`${room}/resume`, {}, 409, 'paused'],
    [`${room}/seats/9/link`, {}, 404, 'seat 9'],
    [`${room}/seats/1/mute`, { muted: 'yes' }, 400, 'muted'],
    [`${room}/seats/1/bot`, { level: 'mentat' }, 400, 'level'],
    ['/banner', {}, 400, 'text'],
    ['/banner', { text: ' ' }, 400, ''],
    ['/banner', { text: 'x'.repeat(301) }, 400, '300'],
  ]) {
    const answer = await admin(path, body);
    expect([path, answer.status, answer.body.error?.message]).toEqual([path, status, expect.stringContaining(words)]);
  }
  expect([await table.version(), await must('/banner')]).toEqual([1, { text: null }]);
});

test('rooms are listed newest first in pages, and found by code, title, name or state', async () => {
  const lobbies = [];
  const clock = clockAhead(0);
  for (let n = 0; n < 26; n++) {
    clock.mockReturnValue(1000 + n);
    lobbies.unshift(await site.create({ title: `Lobby ${n}`, visibility: 'unlisted' }));
  }
  clock.mockRestore();
  const odd = await site.create({ title: '<b>"100%"</b>', host: { name: 'Ürsula', token: newToken() } });
  expect(await codesAt('/rooms')).toEqual([odd, ...lobbies.slice(0, 24)]);
  expect([await codesAt('/rooms?page=2'), await must('/rooms?page=3')]).toEqual([
    lobbies.slice(24),
    { items: [], total: 27 },
  ]);

  const { code } = await plant(site, start);
  const found = (text) => codesAt(`/rooms?search=${encodeURIComponent(text)}`);
  for (const text of ['abcd-2345', 'ABCD234', 'plant', 'player 2']) {
    expect([text, await found(text)]).toEqual([text, [code]]);
  }
  for (const text of ['%', '"100', 'üRS']) expect([text, await found(text)]).toEqual([text, [odd]]);
  for (const text of ['_', '\0', 'openSeats']) expect([text, await found(text)]).toEqual([text, []]);

  expect(await codesAt('/rooms?state=playing')).toEqual([code]);
  await must(`/rooms/${code}/pause`, {});
  await must(`/rooms/${odd}/close`, {});
  const byState = ['playing', 'paused', 'closed'].map((state) => codesAt(`/rooms?state=${state}`));
  expect(await Promise.all(byState)).toEqual([[], [code], [odd]]);
});

test('a damaged room spoils no list, and its page gives no detail of the damage', async () => {
  const { code } = await plant(site, start);
  await plant(site, start, { code: 'SAFE2345' });
  await site.sql.query(`update rooms set summary = '{', snapshot = '{}' where code = $1`, [code]);
  expect((await must(`/rooms?search=${code}`)).items).toMatchObject([
    { code, state: 'damaged', title: null, seats: [] },
  ]);
  expect(await codesAt('/stalled?minutes=0')).toContain('SAFE2345');
  const { status, body } = await admin(`/rooms/${code}`);
  expect([status, body.error.code, body.error.message]).toEqual([
    500,
    'damaged',
    expect.stringContaining('rooms verify'),
  ]);
});

describe('stalled decisions', () => {
  test('say who is waited for, on what and since when, until the table moves on or is paused', async () => {
    const { code, join, state } = await plant(site, positionWhere(atLoneTurn));
    const { waiting } = (await site.join(code)).now.view;
    const [faction] = waiting.factions;
    expect(await codesAt('/stalled')).toEqual([]);
    clockAhead(2 * HOUR);
    const [stall] = (await must('/stalled?minutes=119')).items;
    expect(stall).toMatchObject({
      code,
      stuck: false,
      wait: { title: waiting.title, secret: false, factions: [faction], since: stall.createdAt },
    });
    expect(await codesAt('/stalled?minutes=130')).toEqual([]);

    await (await join(faction)).must('act', answerFor(await state(), faction));
    expect([await codesAt('/stalled'), await codesAt('/stalled?minutes=0')]).toEqual([[], [code]]);
    await must(`/rooms/${code}/pause`, {});
    expect(await codesAt('/stalled?minutes=0')).toEqual([]);
  });

  test('include a room that an earlier release saved', async () => {
    await plant(site, start);
    const before = await must('/stalled?minutes=0');
    await site.sql.exec(`update rooms set summary = (summary::jsonb - 'wait')::text`);
    expect([before.total, await must('/stalled?minutes=0')]).toEqual([1, before]);
  });

  test('begin with a table whose automatic move is overdue, however short its wait', async () => {
    await plant(site, start, { code: 'SAFE2345' });
    await site.server.tables.close();
    const { code } = await plant(site, start, { bots: ['harkonnen'], wakeAt: Date.now() });
    expect(await codesAt('/stalled')).toEqual([]);
    clockAhead(60_000);
    expect((await must('/stalled')).items).toMatchObject([{ code, stuck: true }]);
    expect([await codesAt('/stalled?minutes=0'), (await must(`/rooms/${code}`)).stuck]).toEqual([
      [code, 'SAFE2345'],
      true,
    ]);
  });
});

test('each change reaches those at the table, and the audit log', async () => {
  const table = await plant(site, start);
  const room = `/rooms/${table.code}`;
  const [first, second] = [await table.join('atreides'), await table.join('emperor')];
  await must(`${room}/pause`, {});
  await until(() => first.now.table.paused);
  await must(`${room}/seats/1/mute`, { muted: true });
  await until(() => first.now.table.seats[0].muted);
  await must(`${room}/seats/2/bot`, {});
  await until(() => second.now.you === null);
  expect(await must(room)).toMatchObject({
    state: 'paused',
    seats: [{ host: true, muted: true, bot: null }, { host: false, muted: false, bot: 'easy' }, { bot: null }],
  });
  const { path } = await must(`${room}/seats/1/link`, {});
  await until(() => first.now.you === null);
  const heir = await site.join(table.code, tokenInLink(path));
  expect(heir.now.view.seat.faction).toBe('atreides');
  await must(`${room}/resume`, {});
  await until(() => !heir.now.table.paused);
  await must(`${room}/close`, {});
  await until(() => heir.now.table.closed);

  const { items } = await must(`/audit?code=${table.code}`);
  expect(items.map(({ action, source, outcome }) => [action, source, outcome]).reverse()).toEqual(
    ['pause', 'mute', 'hand-to-bot', 'new-seat-link', 'resume', 'close'].map((action) => [action, 'console', 'done']),
  );
  expect(items.at(-2).detail).toContain('Player 1');
  expect(JSON.stringify([items, site.logged])).not.toContain(tokenInLink(path));
});

test('the audit log comes in pages', async () => {
  for (const letter of CODE_ALPHABET) await must('/banner', { text: letter });
  const first = await must('/audit');
  const second = await must(`/audit?before=${first.older}`);
  const letters = [...first.items, ...second.items].map(({ detail }) => detail.at(-1));
  expect([first.items.length, letters.reverse().join(''), second.older]).toEqual([25, CODE_ALPHABET, null]);
});

test('the banner reaches the lobby and every table at once, and outlasts moves and a restart', async () => {
  const text = '<i>Restart</i> at six 🐛';
  const code = await site.create();
  const guests = [await site.lobby(), await site.join(code)];
  const allSee = (wanted) => until(() => guests.every(({ room }) => readBanner(room.state) === wanted));
  await must('/banner', { text });
  await allSee(text);
  await site.sit(code, 'Ann');
  await guests[1].caughtUp();
  expect(readBanner(guests[1].room.state)).toBe(text);

  await site.restart();
  guests.splice(0, 2, await site.lobby(), await site.join(code));
  await allSee(text);
  await must('/banner', { text: null });
  await allSee(null);
});
