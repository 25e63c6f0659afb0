import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../shared/codes.ts';
import { useServer } from './harness.ts';

const site = useServer({});
const SLOW_BOTS = { rules: 'basic', bots: 6, botDelayMs: 10_000, start: true };

test('health and the list follow the database', async () => {
  expect(await site.call('/healthz')).toMatchObject({ status: 200 });
  for (const [method, path] of [
    ['ping', '/healthz'],
    ['listPublic', '/api/games'],
  ]) {
    vi.spyOn(site.store, method).mockRejectedValueOnce(new Error('down'));
    expect(await site.call(path)).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
    expect(site.takeReports()).toMatch(/down/);
  }
});

test("a table is created, and read by its code in any spelling as the spectators' view", async () => {
  const { status, body } = await site.call('/api/games', SLOW_BOTS);
  expect(status).toBe(201);
  const { code } = body;
  for (const spelling of [
    code,
    `${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase(),
    ` ${code} `,
    `https://example.org/t/${code}?x#y`,
  ]) {
    const game = (await site.call(`/api/games/${encodeURIComponent(spelling)}`)).body;
    expect(game).toMatchObject({ code, status: 'playing', seat: null, logLength: expect.any(Number) });
    expect(game.factions).toHaveLength(6);
    expect(JSON.stringify(game)).not.toMatch(/"(hand|seed|holder|version|updatedAt)"/);
  }
  const empty = (await site.call('/api/games', '')).body.code;
  expect((await site.call(`/api/games/${empty}`)).body).toMatchObject({ status: 'lobby', logLength: 0, seats: [] });
});

test('bad requests get a status and a cause, and create nothing', async () => {
  const cases = [
    ['/api/games', '{"rules":', 400, /not a JSON object/],
    ['/api/games', [], 400, /expected object/],
    ['/api/games', { rules: 'chess' }, 400, /rules/],
    ['/api/games', { bots: 7 }, 400, /bots/],
    ['/api/games', { colour: 'red' }, 400, /colour/],
    ['/api/games', { title: 'x'.repeat(61) }, 400, /at most 60 characters/],
    ['/api/games', { host: { name: 'Ann', token: 'short' } }, 400, /seat token/],
    ['/api/games', { title: 'x'.repeat(17_000) }, 413, /16 KB/],
    ['/api/games', { bots: 1, start: true }, 409, /at least 2 players/],
    ['/api/games', { bots: 6, host: { name: 'Ann', token: newToken() } }, 409, /All 6 seats/],
    ['/api/games/AAAA2222', undefined, 404, /no table with the code AAAA-2222/],
    ['/api/games/AAAA2222/join', {}, 404, /no table/],
    ['/api/games/nonsense%00', undefined, 404, /not a table code/],
    ['/api/games/%E0', undefined, 400, /could not be read/],
    ['/nowhere', undefined, 404, /nothing at this address/],
  ];
  for (const [path, body, status, cause] of cases) {
    expect(await site.call(path, body)).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(cause) } },
    });
  }
  expect((await site.call('/api/games')).body).toEqual({ games: [] });
});

test('an address gets 30 new tables a minute, whatever it says it was forwarded for', async () => {
  for (let count = 0; count < 30; count++) await site.create();
  const { status, headers, body } = await site.call('/api/games', {}, { 'x-forwarded-for': '192.0.2.1' });
  expect([status, body.error.message]).toEqual([429, 'Too fast: one address may make 30 new tables a minute.']);
  expect(headers.has('retry-after')).toBe(true);
});

test('behind a trusted proxy each forwarded address has its own limit', async () => {
  await site.restart({ TRUST_PROXY: '1', LIMIT_REQUESTS_PER_MINUTE: '1' });
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.1']) {
    statuses.push((await site.call('/api/games', undefined, { 'x-forwarded-for': address })).status);
  }
  expect(statuses).toEqual([200, 200, 429]);
});

test('bots-only games are limited, even when asked for together', async () => {
  await site.restart({ LIMIT_BOT_GAMES: '2' });
  const answers = await Promise.all([1, 2, 3, 4].map(() => site.call('/api/games', SLOW_BOTS)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
  expect(answers.find(({ body }) => body.error).body.error.message).toMatch(/at most 2 bots-only games/);
});

test('the pages are served with safe headers, and their absence is explained', async () => {
  const clientDir = mkdtempSync(join(tmpdir(), '.sietch-pages-'));
  onTestFinished(() => rmSync(clientDir, { recursive: true }));
  await site.restart({}, { clientDir });
  expect(await site.call('/')).toMatchObject({ status: 503, body: expect.stringMatching(/npm run build/) });

  mkdirSync(join(clientDir, 'assets'));
  writeFileSync(join(clientDir, 'index.html'), '<title>Sietch</title>');
  writeFileSync(join(clientDir, 'assets', 'main-1234.js'), 'start();');
  for (const path of ['/', '/t/ABCD2345', '/rules']) {
    const { body, headers } = await site.call(path);
    expect(body).toBe('<title>Sietch</title>');
    expect(headers.get('content-security-policy')).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade/);
    expect(Object.fromEntries(headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-cache',
    });
  }
  expect((await site.call('/assets/main-1234.js')).headers.get('cache-control')).toMatch(/immutable/);
});
