import { createPublicKey, verify } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { waitingSeats } from '../../../engine/index.ts';
import { pushKeysOf } from '../../../server/alerts/push.ts';
import { AlertRounds } from '../../../server/alerts/rounds.ts';
import { Metrics } from '../../../server/metrics.ts';
import { readSettings } from '../../../server/settings.ts';
import { newToken } from '../../../shared/codes.ts';
import { PASS } from '../../../shared/forms.ts';
import { answerFor, atWindow, plant, positionWhere, THREE, withoutProposals } from '../games.ts';
import { until } from '../harness.ts';
import { command, DAY, MINUTE, useCalendar } from '../long-games.ts';
import { operatorOf, playedTable, reading, TOKENS, written } from '../vault/samples.ts';
import { newDevice, startReceiver } from './receiver.ts';

const HOOK = '/hooks/the-secret-part';

/** What alerts must do on either database. The only hosts that are ever allowed are the mock's. */
export function alertsSuite(site) {
  const jumpTo = useCalendar(site);
  const bid = withoutProposals(positionWhere(({ waiting }) => waiting.kind === 'auction.bid'));
  const [mover] = waitingSeats(bid.state);
  const window = positionWhere(atWindow);
  const [host, guest] = THREE;
  let receiver = null;

  const allowing = () => ({ PUSH_HOSTS: receiver.origin, WEBHOOK_HOSTS: receiver.origin, LOG_LEVEL: 'debug' });
  const restart = (changes = {}) => site.restart({ ...allowing(), ...changes });

  beforeEach(async () => {
    receiver = await startReceiver();
    await restart();
  });
  afterEach(() => receiver.close());

  const ask = ({ code, tokens }, faction, route = '', fields = {}, headers = {}) =>
    site.call(`/api/games/${code}/alerts${route}`, { token: tokens[faction], ...fields }, headers);

  async function subscribe(table, faction, path = `/push/${faction}`) {
    const device = newDevice(receiver.origin + path);
    expect((await ask(table, faction, '/push', device.subscription)).body.device).toEqual({ last: null });
    return device;
  }

  async function hooked(position = bid, options = {}) {
    const table = await plant(site, position, options);
    expect((await ask(table, host, '/webhook', { url: receiver.origin + HOOK })).status).toBe(200);
    return table;
  }

  /** Lets the server see the tables as they are, and again later. Gives what was sent. */
  async function after(ms) {
    await site.server.alerts.round();
    await jumpTo(Date.now() + ms);
    await site.server.alerts.round();
    return receiver.take();
  }

  const textsOf = (requests) => requests.map(({ body }) => JSON.parse(body).content);
  const lastOf = async (table) => (await ask(table, host)).body.webhook.last;

  async function move(table, faction, changes = {}) {
    const { decision, answer } = answerFor(await table.state(), faction);
    await command(site, table, faction, 'act', { decision, answer, ...changes });
  }

  test('a push is signed, encrypted, held back a while, sent once, and only to the seat that is awaited', async () => {
    const table = await plant(site, bid);
    const devices = {};
    for (const faction of THREE) devices[faction] = await subscribe(table, faction);
    const { pushKey } = (await ask(table, mover)).body;
    expect(await after(10_000)).toEqual([]);
    await restart();
    const [push, ...others] = await after(MINUTE);
    expect([push.path, others]).toEqual([`/push/${mover}`, []]);
    const { title } = (await site.call(`/api/games/${table.code}`)).body.waiting;
    expect(devices[mover].read(push)).toEqual({ title: 'Planted', body: `Your move: ${title}.`, path: '/t/ABCD2345' });

    const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(push.headers.authorization);
    const point = Buffer.from(pushKey, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const proof = Buffer.from(signature, 'base64url');
    expect(verify('sha256', Buffer.from(signed), { key: signer, dsaEncoding: 'ieee-p1363' }, proof)).toBe(true);
    expect(key).toBe(pushKey);
    await restart();
    expect(await after(DAY)).toEqual([]);
  });

  test('a move that is made in time gives no alert, and nor does a countdown', async () => {
    const table = await plant(site, bid);
    await subscribe(table, mover);
    await after(10_000);
    await move(table, mover);
    const live = await hooked(window, { code: 'BBBB3333', pace: 'live' });
    await subscribe(live, host);
    expect(await after(5 * MINUTE)).toEqual([]);
  });

  test('a subscription ends with its link, its switch or its push service, and a seat has five at most', async () => {
    const table = await plant(site, bid);
    await subscribe(table, mover);
    const token = newToken();
    await command(site, table, mover, 'replace-link', { token });
    expect((await ask(table, mover)).status).toBe(403);
    expect([await after(MINUTE), await site.store.channels(table.code)]).toEqual([[], []]);

    table.tokens[mover] = token;
    for (const number of [1, 2, 3, 4, 5, 6]) await subscribe(table, mover, `/${number}`);
    await ask(table, mover, '/push', { endpoint: `${receiver.origin}/4`, keys: null });
    receiver.answers.push([410], [404], [410], [404]);
    expect((await after(MINUTE)).map(({ path }) => path).sort()).toEqual(['/2', '/3', '/5', '/6']);
    expect(await site.store.channels(table.code)).toEqual([]);
  });

  test('a vote, a stand-in and the end are told, and then the addresses are forgotten', async () => {
    const table = await hooked(bid, { botDelayMs: 10_000 });
    const device = await subscribe(table, mover);
    const [first, second] = THREE.filter((faction) => faction !== mover);
    async function told() {
      const requests = await after(6 * MINUTE);
      const [push, hook] = [`/push/${mover}`, HOOK].map((path) => requests.filter((each) => each.path === path));
      return [...push.map((each) => device.read(each).body), ...textsOf(hook)];
    }
    await command(site, table, first, 'propose-stand-in', { seat: THREE.indexOf(mover) + 1 });
    expect(await told()).toEqual([
      'Your move: Vote on a stand-in.',
      expect.stringMatching(/\nA vote on a stand-in waits for .* and .*\nWaiting for Player/),
    ]);
    await command(site, table, second, 'vote', { motion: 1, agree: true });
    // Its subject has an hour to object.
    const motions = async () => (await site.saved(table.code)).document.motions;
    await jumpTo((await motions())[0].endsAt, table.code);
    await until(async () => !(await motions()));
    await command(site, table, second, 'pause');
    expect(await told()).toEqual([
      'The others voted for it, so a bot stands in for you.',
      expect.stringContaining('so a bot stands in for Player'),
    ]);
    await command(site, table, first, 'propose-end');
    expect((await told()).join()).not.toContain('stands in');
    for (const faction of [second, mover]) await command(site, table, faction, 'vote', { motion: 2, agree: true });
    expect(await told()).toEqual(['The game has ended by agreement.', expect.stringContaining('ended by agreement')]);
    expect(await site.store.channels(table.code)).toEqual([]);
  });

  test("a webhook's words and times are the same whoever has answered in secret", async () => {
    const quiet = await hooked(window);
    const busy = await hooked(window, { code: 'BBBB3333' });
    const devices = await Promise.all([host, guest].map((faction) => subscribe(busy, faction)));
    await site.server.alerts.round();
    await move(busy, host, { answer: PASS });
    expect((await after(MINUTE)).map((push) => devices[1].read(push).body)).toEqual([expect.stringMatching(/^Your/)]);
    await move(busy, guest, { answer: PASS });
    expect(await after(30_000)).toEqual([]);
    const [one, other] = textsOf(await after(45_000)).map((text) => text.replace(/\w+$/, ''));
    expect(one).toBe(other);
    expect(one).toMatch(/Asked in secret.*Player 1 .*Player 2 .*Player 3 /);
    await command(site, busy, guest, 'take-back');
    expect((await after(DAY)).map(({ path }) => path)).toEqual([`/push/${guest}`]);
    expect(await busy.version()).toBe((await quiet.version()) + 3);
  });

  test('a secret answer does not bring forward an alert that falls due during a round', async () => {
    await hooked(window);
    const busy = await hooked(window, { code: 'BBBB3333' });
    await site.server.alerts.round();
    await move(busy, host, { answer: PASS });
    vi.spyOn(site.store, 'load').mockImplementationOnce(async (code) => {
      await jumpTo(Date.now() + 3 * MINUTE);
      return site.store.load(code);
    });
    await site.server.alerts.round();
    expect(receiver.take()).toEqual([]);
    await site.server.alerts.round();
    expect(receiver.take()).toHaveLength(2);
  });

  test('a webhook rests between alerts, names people harmlessly, and links to the site', async () => {
    const table = await hooked();
    await command(site, table, host, 'configure', { title: '@everyone' });
    const key = newToken();
    await command(site, table, mover, 'offer-seat', { key });
    table.tokens[mover] = newToken();
    await command(site, table, mover, 'claim-seat', { key, name: '<!here> @here' });
    const [heading, line, link] = textsOf(await after(3 * MINUTE))[0].split('\n');
    expect([heading, link]).toEqual(['Sietch: (at)everyone', `${site.server.url}/t/${table.code}`]);
    expect(line).toContain('Waiting for ＜!here＞ (at)here (');

    await move(table, mover);
    await restart({ SITE_URL: 'https://dune.example.invalid' });
    expect(await after(4 * MINUTE)).toEqual([]);
    expect(textsOf(await after(2 * MINUTE))).toEqual([expect.stringContaining('https://dune.example.invalid/t/')]);
  });

  test('a failure is retried ever more slowly, across a restart and as the receiver asks, but not for ever', async () => {
    const table = await hooked();
    receiver.answers.push([500], 'hang up', [429, { 'retry-after': '7200' }], [503]);
    const tries = async (ms) => (await after(ms)).length;
    expect([await tries(3 * MINUTE), await tries(15_000), await tries(20_000)]).toEqual([1, 0, 1]);
    expect(await lastOf(table)).toMatchObject({ outcome: 'failed', status: null });
    await restart();
    expect([await tries(40_000), await tries(30_000), await tries(110 * MINUTE)]).toEqual([0, 1, 0]);
    expect([await tries(11 * MINUTE), await tries(5 * MINUTE), await tries(DAY)]).toEqual([1, 1, 0]);
    expect(await lastOf(table)).toMatchObject({ outcome: 'sent', status: 201 });

    await move(table, mover);
    receiver.answers.push([500], [500]);
    expect([await tries(3 * MINUTE), await tries(DAY), await tries(DAY)]).toEqual([1, 1, 0]);
  });

  test('a redirect is not followed, a host is checked again at sending, and a dead webhook is dropped', async () => {
    const table = await hooked();
    receiver.answers.push([307, { location: `${receiver.origin}/elsewhere` }]);
    expect([(await after(3 * MINUTE)).map(({ path }) => path), await after(DAY)]).toEqual([[HOOK], []]);
    expect(await lastOf(table)).toMatchObject({ outcome: 'refused', status: 307 });

    await restart({ WEBHOOK_HOSTS: 'example.invalid' });
    await move(table, mover);
    expect([await after(DAY), (await lastOf(table)).outcome]).toEqual([[], 'not-allowed']);

    await restart();
    receiver.answers.push([404]);
    const { body } = await ask(table, host, '/test', { kind: 'webhook' });
    expect(body.webhook).toMatchObject({ gone: true, last: { outcome: 'gone' } });
    expect(JSON.stringify(await site.store.channels(table.code))).not.toContain(HOOK);
    expect((await ask(table, host, '/test', { kind: 'webhook' })).body.error.message).toMatch(/no webhook/);
  });

  test('a dead webhook is shown to the host for as long as the game runs, and no longer', async () => {
    const table = await hooked();
    receiver.answers.push([410]);
    await after(3 * MINUTE);
    await command(site, table, host, 'propose-end');
    expect([await after(MINUTE), (await lastOf(table)).outcome]).toEqual([[], 'gone']);
    for (const faction of THREE.slice(1)) await command(site, table, faction, 'vote', { motion: 1, agree: true });
    expect([await after(MINUTE), await site.store.channels(table.code)]).toEqual([[], []]);
  });

  test('only the host sets a webhook, to an allowed host, and its address is shown nowhere', async () => {
    const table = await hooked();
    const url = receiver.origin + HOOK;
    const { subscription } = newDevice(url);
    const offCurve = { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') };
    for (const [faction, route, fields, status, words] of [
      [guest, '/webhook', { url }, 403, 'Only the host'],
      [guest, '/webhook', { url: null }, 403, 'Only the host'],
      [guest, '/test', { kind: 'webhook' }, 403, 'Only the host'],
      [host, '', { token: newToken() }, 403, 'You are watching'],
      [host, '', { token: undefined }, 400, 'token'],
      [host, '/webhook', { url: 'https://example.invalid/a' }, 403, 'not to https://example.invalid.'],
      [host, '/webhook', { url: url.replace('//', '//me:word@') }, 400, 'user or password'],
      [host, '/webhook', { url: 'example.invalid' }, 400, 'not a web address'],
      [host, '/push', { ...subscription, endpoint: 'https://example.invalid/' }, 403, 'push alerts only to'],
      [host, '/push', { ...subscription, keys: offCurve }, 400, 'not a point'],
      [host, '/test', { kind: 'push' }, 409, 'not on for this device'],
    ]) {
      const refusal = await ask(table, faction, route, fields);
      expect([refusal.status, refusal.body.error.message]).toEqual([status, expect.stringContaining(words)]);
    }
    expect(receiver.connections).toBe(0);

    const tested = await ask(table, host, '/test', { kind: 'webhook' });
    expect(textsOf(receiver.take())).toEqual([expect.stringContaining('This is a test')]);
    expect((await ask(table, guest)).body.webhook).toEqual({ host: new URL(url).host, gone: false, last: null });
    const shown = [tested.body, (await table.join(host)).bytes, await site.store.readArchive(table.code), site.logged];
    expect(JSON.stringify(shown)).not.toContain(HOOK);
    const statuses = [];
    for (let count = 0; count < 8; count++)
      statuses.push((await ask(table, host, '/test', { kind: 'webhook' })).status);
    expect(statuses).toEqual([...Array(7).fill(200), 429]);

    await site.restart();
    expect((await ask(table, host, '/webhook', { url })).body.error.message).toMatch(/has not allowed webhooks/);
    const removed = await ask(table, host, '/webhook', { url: null });
    expect(removed.body).toEqual({ pushKey: null, device: null, webhookHosts: [], webhook: null });
  });

  test("processes make one pair of keys, send an alert once, and take over a dead one's claims", async () => {
    const codes = [...'23456789ABCDEFGHJKMNPQRSTUVWX'].map((last) => `AAAA222${last}`);
    for (const code of codes) await hooked(bid, { code });
    await site.stop();
    await site.sql.query('delete from push_keys');
    const pairs = await Promise.all([1, 2, 3].map(() => pushKeysOf(site.store)));
    expect(pairs).toEqual(Array(3).fill(await site.store.pushKeys()));

    const settings = readSettings({ ...allowing(), ALERT_DELAY_SECONDS: '0' });
    const needs = { settings, store: site.store, metrics: new Metrics(), report: (...all) => site.reports.push(all) };
    const together = () => Promise.all([1, 2, 3].map(() => new AlertRounds(needs).round()));
    const [orphan] = await site.store.claimChannels(Date.now(), Date.now() + MINUTE, 1);
    await together();
    const reached = () => textsOf(receiver.take()).map((text) => text.slice(-8));
    expect(reached().sort()).toEqual(codes.filter((code) => code !== orphan.code));
    await jumpTo(Date.now() + 2 * MINUTE);
    await together();
    expect(reached()).toEqual([orphan.code]);

    await site.store.releaseChannel(orphan, null);
    expect(await site.store.channels(orphan.code)).toHaveLength(1);
    const load = vi.spyOn(site.store, 'load');
    await together();
    expect(load).not.toHaveBeenCalled();
  });

  test('alerts outlive an import over their room, and a move to a new database', async () => {
    const table = { code: (await playedTable(site)).code, tokens: TOKENS };
    await ask(table, host, '/webhook', { url: receiver.origin + HOOK });
    const device = await subscribe(table, waitingSeats((await site.saved(table.code)).document.game.state)[0]);
    const keys = await site.store.pushKeys();
    const operator = operatorOf(site);
    const room = await written((job) => operator.export({ code: table.code }, job));
    await operator.import({ replace: true }, reading(room.file));
    const { file } = await written((job) => operator.backup({}, job));
    expect(gunzipSync(file).toString()).toContain(HOOK);

    await site.stop();
    await site.sql.query('truncate rooms, push_keys cascade');
    await restart();
    expect(await until(() => site.store.pushKeys())).not.toEqual(keys);
    await operator.restore({}, reading(file));
    expect(await site.store.pushKeys()).toEqual(keys);
    const requests = await after(3 * MINUTE);
    expect(requests).toHaveLength(2);
    expect(device.read(requests.find(({ path }) => path !== HOOK)).body).toMatch(/^Your move/);
  });

  test('a restore leaves the keys that devices are using', async () => {
    const table = await hooked();
    await subscribe(table, mover);
    const { file } = await written((job) => operatorOf(site).backup({}, job));
    await site.sql.query('truncate rooms, push_keys cascade');
    await subscribe(await plant(site, bid, { code: 'BBBB3333' }), mover);
    const keys = await site.store.pushKeys();
    await operatorOf(site).restore({ replace: true }, reading(file));
    expect([await site.store.pushKeys(), await site.store.channels(table.code)]).toMatchObject([
      keys,
      [{ holder: null }],
    ]);
  });
}
