import { mkdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newToken } from '../../shared/codes.ts';
import { atLoneTurn, plant } from '../server/games.ts';
import { until, useServer } from '../server/harness.ts';
import {
  bystander,
  fingerprint,
  freshCode,
  fuzz,
  hostileText,
  mangled,
  mutated,
  oneIn,
  PATIENCE_MS,
  pick,
  position,
  removeTargets,
  UNLIMITED,
} from './fuzz.ts';

const ADMIN_TOKEN = 'the-token-of-the-fuzzed-console';
const site = useServer({ ...UNLIMITED, ADMIN_TOKEN, TRUST_PROXY: '1' });
const token = newToken();
const TABLE = {
  title: 'T',
  rules: 'advanced',
  modules: ['homeworlds'],
  pace: 'slow',
  countdownMs: 500,
  bots: 2,
  host: { name: 'Ann', token, faction: 'fremen' },
};

/** Each route's method and path, with a good body or query. */
const ROUTES = [
  ...['/healthz', '/metrics', '/', '/t/:code', '/rules', '/admin', '/assets/:file', '/:file', '/api/games'].map(
    (path) => ['GET', path],
  ),
  ...['', '/download', '/finale'].map((tail) => ['GET', `/api/games/:code${tail}`]),
  ['POST', '/api/games', TABLE],
  ['POST', '/api/games/:code/join', { token }],
  ['POST', '/api/games/:code/replay', { token }],
  ['POST', '/api/games/:code/practice', { moment: 0, host: TABLE.host, botLevel: 'easy' }],
  ['POST', '/api/games/:code/alerts', { token }],
  ['POST', '/api/games/:code/alerts/push', { token, endpoint: 'https://push.example.invalid/a', keys: null }],
  ['POST', '/api/games/:code/alerts/webhook', { token, url: 'https://chat.example.invalid/a' }],
  ['POST', '/api/games/:code/alerts/test', { token, kind: 'webhook' }],
  ['POST', '/api/my-games', { seats: [{ code: 'AAAA2222', token }] }],
  ['POST', '/api/lobby/join'],
  ...['session', 'banner', 'rooms/:code'].map((tail) => ['GET', `/api/admin/${tail}`]),
  ['GET', '/api/admin/rooms', { search: 'Plant', state: 'playing', page: 1 }],
  ['GET', '/api/admin/stalled', { minutes: 0, page: 1 }],
  ['GET', '/api/admin/audit', { code: 'AAAA2222', before: 9 }],
  ['POST', '/api/admin/banner', { text: 'Back soon' }],
  ...['pause', 'resume', 'close', 'seats/:seat/link'].map((tail) => ['POST', `/api/admin/rooms/:code/${tail}`]),
  ['POST', '/api/admin/rooms/:code/seats/:seat/bot', { level: 'easy' }],
  ['POST', '/api/admin/rooms/:code/seats/:seat/mute', { muted: true }],
];

const HEADERS = {
  'content-type': ['application/json; charset=utf-7', 'text/plain; charset=utf-16', 'multipart/form-data', ';'],
  'content-encoding': ['gzip', 'br', 'deflate'],
  range: ['bytes=9999-', 'bytes=0-1', 'bytes=-'],
  'if-match': ['"x"'],
  origin: ['null', 'https://elsewhere.example', 'http://['],
  'x-forwarded-host': [','],
  'x-forwarded-for': ['unknown', '::', '[::1]:80', '::ffff:1', 'fe80::1%eth0', '__proto__'],
  upgrade: ['websocket', 'h2c'],
};

const escaped = (value) =>
  Buffer.from(String(typeof value === 'object' ? JSON.stringify(value) : value))
    .toString('hex')
    .replace(/../g, '%$&')
    .slice(0, 3000);

function someHeaders(draw, method, bearer) {
  // Wrong tokens from a single address would soon have the right one refused too.
  const headers = { 'x-forwarded-for': draw(fc.ipV4()), ...(bearer && { authorization: `Bearer ${bearer}` }) };
  if (!oneIn(draw, 4)) return headers;
  const name = pick(draw, Object.keys(HEADERS));
  headers[name] = oneIn(draw, 4) ? draw(fc.string()) : pick(draw, HEADERS[name]);
  // The socket library refuses such a handshake with a body, which Node's client cannot read in answer to HEAD.
  if (name === 'upgrade' && method === 'HEAD') return {};
  const handshake = {
    connection: 'upgrade',
    'sec-websocket-version': '13',
    'sec-websocket-key': `${'A'.repeat(22)}==`,
  };
  return name === 'upgrade' ? { ...headers, ...handshake } : headers;
}

function someRequest(draw, code) {
  const [usual, pattern, sample = {}] = pick(draw, ROUTES);
  const good = { code, seat: pick(draw, [1, 2, 3, 7, 999_999_999]), file: 'main.js' };
  const bad = () =>
    oneIn(draw, 3) ? pick(draw, ['%', '%E0', '..', '%2e%2e%2f', '*', 'constructor']) : escaped(draw(hostileText));
  const path = pattern.replace(/:(\w+)/g, (_, name) => (oneIn(draw, 5) ? bad() : good[name]));
  const method = oneIn(draw, 12) ? pick(draw, ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS']) : usual;
  const fields = oneIn(draw, 2) ? mutated(draw, sample) : sample;
  const query = Object.entries(fields ?? {})
    .slice(0, 4)
    .map((pair) => pair.map(escaped).join('='))
    .join('&')
    .slice(0, 6000);
  const json = Buffer.from(JSON.stringify(fields));
  const bearer = oneIn(draw, 6) ? pick(draw, [null, ADMIN_TOKEN.slice(1), token]) : ADMIN_TOKEN;
  return {
    method,
    path: usual === 'GET' ? `${path}?${query}` : path,
    headers: someHeaders(draw, method, bearer),
    body: method === 'POST' || method === 'PUT' ? (oneIn(draw, 6) ? mangled(draw, json) : json) : undefined,
    mayCreate: method === 'POST' && pattern === '/api/games',
    mayChange: method === 'POST' && pattern.startsWith('/api/admin/rooms/') && bearer === ADMIN_TOKEN,
  };
}

function send({ method, path, headers, body }) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port: site.server.port, method, path, headers, agent: false }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('upgrade', (response, socket) => resolve(socket.destroy() && response.statusCode))
      .on('error', reject)
      .end(body);
  });
}

async function someTable(draw) {
  if (oneIn(draw, 3)) return site.create(TABLE);
  // A bot that is handed a seat must not move while a later request is being judged.
  return (await plant(site, position(atLoneTurn), { code: freshCode(), botDelayMs: 10_000 })).code;
}

test(
  'no request finds a fault, and rooms change only by a new table or by the console with its token',
  async () => {
    const clientDir = join(site.dataDir, 'pages');
    await mkdir(join(clientDir, 'assets'), { recursive: true });
    for (const file of ['index.html', 'main.js', 'assets/main.js']) await writeFile(join(clientDir, file), 'text');
    await site.restart({}, { clientDir });
    const checkBystander = await bystander(site);
    const statuses = new Set();
    let code = null;
    let banners = 0;
    await fuzz(250, async (draw) => {
      code ??= await someTable(draw);
      const asked = someRequest(draw, code);
      const before = await fingerprint(site);
      const status = await send(asked);
      const story = `${status} for ${JSON.stringify({ ...asked, body: asked.body?.toString() })}`;
      statuses.add(status);
      if (status === 200 && asked.method === 'POST' && asked.path === '/api/admin/banner') banners++;
      expect([site.takeReports(), status < 500], story).toEqual(['', true]);
      if ((await fingerprint(site)) === before) return;

      expect(status === 201 ? asked.mayCreate : status === 200 && asked.mayChange, story).toBe(true);
      expect((await site.call(`/api/games/${code}`)).status, story).toBeLessThan(500);
      if (status === 200 && !oneIn(draw, 4) && (await site.saved(code)).wakeAt === null) return;
      await removeTargets(site);
      code = null;
    });
    await site.call('/api/admin/banner', { text: null }, { authorization: `Bearer ${ADMIN_TOKEN}` });
    await until(() => !site.server.tables.banner);
    await checkBystander({ banners: banners + 1 });
    expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 409]));
  },
  PATIENCE_MS,
);
