import { expect, test, vi } from 'vitest';
import { LobbyExpiry } from '../../server/lobby-expiry.ts';
import { Metrics } from '../../server/metrics.ts';
import { newToken } from '../../shared/codes.ts';
import { readLobby } from '../../shared/sync.ts';
import { until, useServer } from './harness.ts';

const site = useServer({ LOBBY_EXPIRY_HOURS: '2' });
const HOUR = 3_600_000;

const age = (code, hours) =>
  site.sql.query('update rooms set updated_at = $2 where code = $1', [code, Date.now() - hours * HOUR]);
const stored = async () => (await site.sql.query('select code from rooms')).rows.map(({ code }) => code).sort();

async function twoRounds(lobbies = site.server.lobbies) {
  await lobbies.round();
  await lobbies.round();
}

/** Another process on the same database, which has no connections. */
function rival() {
  const report = (context) => site.reports.push(context);
  const needs = { store: site.newStore(), tables: { emit() {} }, log: { info() {} }, metrics: new Metrics(), report };
  return new LobbyExpiry({ ...needs, settings: { lobbyExpiryMs: 2 * HOUR } });
}

test('an abandoned lobby goes, with a backup and an audit entry, and a recent one and a started game stay', async () => {
  const game = () =>
    site.create({ host: { name: 'Ann', token: newToken() }, bots: 1, start: true, botDelayMs: 10_000 });
  const [old, recent, started] = [await site.create(), await site.create(), await game()];
  await Promise.all([age(old, 3), age(recent, 2), age(started, 9000)]);
  const list = await site.lobby();
  const whole = await site.store.readArchive(old);

  await site.server.lobbies.round();
  expect(await stored()).toHaveLength(3);
  await site.server.lobbies.round();
  expect(await stored()).toEqual([recent, started].sort());
  expect(await site.store.audit({ code: old, limit: 5 })).toMatchObject([{ source: 'server', action: 'expire' }]);
  const backups = await site.store.backups({ limit: 5 });
  expect(backups).toMatchObject([{ code: old, action: 'expire' }]);
  expect(JSON.parse((await site.store.readBackup(backups[0].id)).file)).toEqual(whole);
  expect((await site.call(`/api/games/${old}`)).status).toBe(404);
  await until(() => readLobby(list.room.state).length === 2);
});

test('a connection keeps a lobby from every process, until it has been gone for long enough', async () => {
  const code = await site.create();
  await age(code, 3);
  const marked = vi.spyOn(site.store, 'touchLobbies');
  const guest = await site.join(code);
  await marked.mock.results[0].value;
  await twoRounds(rival());
  expect(await stored()).toEqual([code]);

  await age(code, 3);
  await site.server.lobbies.round();
  await twoRounds(rival());
  expect([await stored(), (await site.saved(code)).version]).toEqual([[code], 1]);

  await guest.room.leave();
  await until(() => !site.testing.getRoomById(code));
  await age(code, 3);
  await twoRounds();
  expect(await stored()).toEqual([]);
});

test('nothing expires in the round after an outage, or when the setting is 0', async () => {
  const code = await site.create();
  await age(code, 9000);
  await site.server.lobbies.round();
  vi.spyOn(site.store, 'touchLobbies').mockRejectedValueOnce(new Error('down'));
  await twoRounds();
  expect(site.takeReports()).toMatch(/down/);
  await site.restart({ LOBBY_EXPIRY_HOURS: '0' });
  await twoRounds();
  expect(await stored()).toEqual([code]);
});
