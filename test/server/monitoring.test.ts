import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { createLog, reportTo } from '../../server/log.ts';
import { readSettings } from '../../server/settings.ts';
import { newToken } from '../../shared/codes.ts';
import { useServer } from './harness.ts';

const site = useServer();
const METRICS_TOKEN = 'a-token-for-the-scraper';

/** Unlike `fetch`, it may set any header. A handshake that is accepted gives 101. */
function ask(method, path, headers) {
  return new Promise((resolve, reject) => {
    request(site.server.url + path, { method, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    })
      .on('upgrade', (response, socket) => {
        socket.destroy();
        resolve({ status: response.statusCode });
      })
      .on('error', reject)
      .end();
  });
}

const HANDSHAKE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

test('metrics count tables, connections, commands, commits and failures, and name nobody', async () => {
  const code = await site.create({ title: 'Tabr' });
  const ann = await site.sit(code, 'Annabel');
  await site.join(code);
  await ann.refusal('start');
  await ann.refusal('dance');
  vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('down'));
  await ann.refusal('ready', { ready: true });
  vi.spyOn(site.server.tables, 'create').mockRejectedValueOnce(new Error('a bug'));
  await site.call('/api/games', {});
  expect(site.takeReports()).toMatch(/down.*a bug/s);
  await site.call(`/api/games/${code}`);
  await site.call('/healthz');

  const { headers, body } = await site.call('/metrics');
  expect(headers.get('content-type')).toMatch(/^text\/plain;.*version=0.0.4/);
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'sietch_tables_loaded 1',
      'sietch_connections 2',
      'sietch_commands_total{outcome="ok"} 1',
      'sietch_commands_total{outcome="refused"} 1',
      'sietch_commands_total{outcome="unavailable"} 1',
      'sietch_unread_messages_total{outcome="malformed"} 1',
      'sietch_commit_seconds_count 1',
      'sietch_database_errors_total 1',
      'sietch_database_up 1',
      'sietch_faults_total 1',
      'sietch_http_requests_total{route="/api/games/:code",status="200"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(body).not.toMatch(new RegExp(`${code}|Annabel|Tabr`));
});

test('metrics are for this machine alone, or for whoever has their token', async () => {
  const status = async (headers) => (await ask('GET', '/metrics', headers)).status;
  const strangers = [{ 'x-forwarded-for': '127.0.0.1' }, { forwarded: 'for=x' }, { host: 'dune.example' }];
  expect(await Promise.all([{}, ...strangers].map(status))).toEqual([200, 403, 403, 403]);
  await site.restart({ ALLOWED_ORIGINS: 'https://dune.example' });
  expect(await status({})).toBe(403);
  await site.restart({ METRICS_TOKEN });
  const bearers = ['wrong', METRICS_TOKEN].map((token) => ({ ...strangers[0], authorization: `Bearer ${token}` }));
  expect(await Promise.all([{}, ...bearers].map(status))).toEqual([403, 403, 200]);
});

test("writes and sockets are taken from the server's own pages, from allowed ones and from programs", async () => {
  await site.restart({ ALLOWED_ORIGINS: 'https://Friend.example/, http://other.example:8080' });
  const own = 'https://dune.example';
  const cases = [
    [true, {}],
    [true, { origin: site.server.url }],
    [true, { origin: 'https://friend.example' }],
    [true, { origin: own, host: 'dune.example:443' }],
    [true, { origin: `${own}:8443`, host: 'dune.example' }],
    [true, { origin: own, 'x-forwarded-host': 'dune.example, inner.example' }],
    [true, { origin: 'null', 'sec-fetch-site': 'same-origin' }],
    [false, { origin: own }],
    [false, { origin: 'http://127.0.0.1:1' }],
    [false, { origin: 'http://friend.example' }],
    [false, { origin: `${own}.evil.example`, host: 'dune.example' }],
    [false, { origin: 'null' }],
    [false, { origin: 'https://' }],
  ];
  for (const [taken, headers] of cases) {
    const answers = [await ask('POST', '/api/games', headers), await ask('GET', '/a/b', { ...HANDSHAKE, ...headers })];
    expect([headers, answers.map(({ status }) => status)]).toEqual([headers, taken ? [201, 101] : [403, 403]]);
  }
  const listed = await site.call('/api/games', undefined, { origin: own });
  expect(listed.body.games).toHaveLength(cases.filter(([taken]) => taken).length);

  const fix = expect.stringMatching(/Host header, or set ALLOWED_ORIGINS=https:\/\/dune\.example\./);
  expect((await ask('POST', '/api/lobby/join', { origin: own })).text).toEqual(fix);
  expect(site.logged.filter(({ level }) => level === 'warn')).toMatchObject([{ msg: fix }]);
});

test('a request is logged by its route and true address, and a proxy that is not trusted is pointed out', async () => {
  const link = encodeURIComponent(`https://dune.example/t/AAAA2222#seat=${newToken()}`);
  const visit = () =>
    site.call(`/api/games/${link}?private=1`, undefined, { 'x-forwarded-for': '192.0.2.9, 192.0.2.1' });
  await visit();
  await visit();
  expect(site.logged.splice(0)).toMatchObject([{ level: 'warn', msg: expect.stringContaining('TRUST_PROXY') }]);
  await site.restart({ LOG_LEVEL: 'debug', TRUST_PROXY: '1' });
  await visit();
  expect(site.logged).toMatchObject([{ method: 'GET', route: '/api/games/:code', status: 404, address: '192.0.2.1' }]);
  expect(JSON.stringify(site.logged)).not.toMatch(/seat|private/);
});

test("a failure is logged once, without its query, its fields, or secrets in a library's words", () => {
  const lines = [];
  const report = reportTo(createLog({ logLevel: 'info' }, { write: (line) => lines.push(line) }));
  const cause = Object.assign(new Error(`postgres://paul:melange@db/x ${newToken()}`), { detail: 'lasgun' });
  for (const _ of [1, 2]) report('Saving', new Error('params: lasgun', { cause }));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'error', msg: 'Saving', cause: expect.stringContaining('Error: postgres://[hidden]@db/x [hidden]\n') },
  ]);
  expect(lines.join()).not.toContain('lasgun');
});

test('one start names every bad setting and every clash, and quotes no value', () => {
  const bad = { TRUST_PROXY: '0.0.0.0/0', ALLOWED_ORIGINS: 'dune.example', LOG_LEVEL: 'loud', DRAIN_SECONDS: '-1' };
  const start = () => readSettings({ ...bad, METRICS_TOKEN, ADMIN_TOKEN: METRICS_TOKEN, LOBBY_EXPIRY_HOURS: '1.5' });
  for (const name of [...Object.keys(bad), 'LOBBY_EXPIRY_HOURS']) expect(start).toThrow(`${name} must be `);
  expect(start).toThrow('METRICS_TOKEN must differ from ADMIN_TOKEN');
  expect(start).not.toThrow(METRICS_TOKEN);
});
