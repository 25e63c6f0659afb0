import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { formatCode } from '../../../shared/codes.ts';
import { atStart, plant, positionWhere } from '../games.ts';
import { until } from '../harness.ts';
import { fixture, operatorOf, playedTable, playUntil, reading, seenAt, TOKENS, written } from './samples.ts';

/** What the commands must do on either database, while a server runs on it. `execute` goes behind the store's back. */
export function vaultSuite(site, execute) {
  const operator = () => operatorOf(site);
  const backup = () => written((job) => operator().backup({}, job));
  const exported = (code) => written((job) => operator().export({ code }, job));
  const codes = async (request = {}) => (await operator().list(request)).rooms.map(({ code }) => code);

  async function wipe() {
    await site.stop();
    await execute(sql`truncate rooms, audit, room_backups, notices restart identity cascade`);
    await site.restart();
  }

  test('the list is searched, filtered and paged, and says who is waited for since when', async () => {
    const lobby = await site.create({ title: '100% _open_', visibility: 'unlisted' });
    const began = Date.now();
    const { code } = await playedTable(site);
    expect(await codes()).toEqual([code, lobby]);
    expect(await operator().list({ offset: 1, limit: 1 })).toMatchObject({ total: 2, rooms: [{ code: lobby }] });
    for (const search of ['LETO', ' tabr', formatCode(code).toLowerCase()])
      expect(await codes({ search })).toEqual([code]);
    expect(await codes({ search: '%' })).toEqual([lobby]);
    expect(await codes({ search: 'basic' })).toEqual([]);
    expect(await codes({ status: 'lobby' })).toEqual([lobby]);
    expect([await codes({ stalledMs: 0 }), await codes({ stalledMs: 1e7 })]).toEqual([[code], []]);
    await expect(codes({ status: 'lost' })).rejects.toThrow('status');

    const { title, factions } = (await site.call(`/api/games/${code}`)).body.waiting;
    const waiting = async () => (await operator().list({ status: 'playing' })).rooms[0].waiting;
    expect(await waiting()).toMatchObject({ title, factions });
    expect((await waiting()).since).toBeGreaterThan(began);
    await execute(sql`update rooms set summary = (summary::jsonb - 'wait')::text where code = ${code}`);
    expect(await waiting()).toMatchObject({ title, factions });
    await operator().pause({ code });
    expect([await codes({ status: 'paused' }), await codes({ status: 'playing' })]).toEqual([[code], []]);
  });

  test('show and verify follow rewinds, and show has no secret', async () => {
    const { code, guests } = await playedTable(site, 2);
    const { turns, version: abandoned } = await operator().show({ code });
    expect(turns.map(({ turn }) => turn)).toEqual([1, 2]);
    expect(await operator().rewind({ code, turn: 1 })).toMatchObject({ to: turns[0].version });
    await until(() => guests.atreides.now.view.turn === 1);
    await playUntil(site, code, guests, ({ phase }) => phase === 'bidding');
    const shown = await operator().show({ code });
    expect(shown).toMatchObject({ damaged: false, lastSound: shown.version, turns: [turns[0]] });
    expect(shown.rewinds).toMatchObject([{ version: abandoned + 1, to: turns[0].version, inForce: true }]);
    const publishedHash = guests.atreides.now.table.seedHash;
    expect(JSON.stringify(shown).replace(publishedHash, '')).not.toMatch(/[0-9a-f]{64}|hand|traitor|lies|alone/);
    expect((await operator().verify({ code })).findings).toMatchObject([{ verdict: 'sound', entries: shown.version }]);
    await operator().rewind({ code, version: abandoned });
    expect(await operator().verify({})).toEqual({ ok: true, checked: 1, findings: [] });
    await expect(operator().verify({ code: 'ZZZZ2222' })).rejects.toThrow('no room with the code ZZZZ-2222');
  });

  test('an import replaces a room only when told to, after a backup, and its players follow at once', async () => {
    const { code, guests } = await playedTable(site);
    const { file } = await exported(code);
    const seen = await seenAt(site, code);
    await guests.atreides.must('chat', { text: 'Later' });
    await playUntil(site, code, guests, ({ phase }) => phase === 'bidding');
    const later = await site.store.readArchive(code);
    await expect(operator().import({}, reading(file))).rejects.toThrow('exists. --replace');
    expect(await site.store.readArchive(code)).toEqual(later);

    const { backup: id } = await operator().import({ replace: true }, reading(file));
    await until(() => guests.atreides.now.chat.length === 1);
    expect(await seenAt(site, code)).toEqual(seen);
    expect(JSON.parse((await written((job) => operator().exportBackup({ id }, job))).file)).toEqual(later);
    expect(await operator().audit({ code })).toMatchObject([
      { action: 'import', outcome: 'done' },
      { outcome: 'refused' },
    ]);
    await playUntil(site, code, guests, ({ phase }) => phase === 'bidding');
    expect((await operator().verify({ code })).ok).toBe(true);
  });

  test('a restore into an empty database gives every old link the same view, log, chat and notes', async () => {
    const { code } = await playedTable(site);
    await operator().pause({ code });
    await operator().resume({ code });
    await operator().setBanner({ text: 'Back at "noon"' });
    const office = async () => [
      await operator().backups({}),
      await site.store.banner(),
      await site.store.readArchive(code),
    ];
    const log = async () => (await operator().audit({})).map(({ id: _id, ...entry }) => entry);
    await site.restart();
    const before = { seen: await seenAt(site, code), office: await office(), log: await log() };
    const { file, told } = await backup();
    expect(told).toEqual(['Saving room 1 of 1']);
    await wipe();

    expect(await operator().restore({}, reading(file))).toEqual({ rooms: 1, damaged: [], replaced: 0, kept: 0 });
    await until(() => site.server.tables.banner !== null);
    expect({ seen: await seenAt(site, code), office: await office(), log: (await log()).slice(1) }).toEqual(before);

    const other = await site.create();
    await expect(operator().restore({}, reading(file))).rejects.toThrow('holds rooms already');
    expect(await operator().restore({ replace: true }, reading(file))).toMatchObject({ replaced: 1, kept: 1 });
    expect(await codes()).toEqual([other, code]);
    expect((await operator().backups({})).map(({ action }) => action)).toEqual(['restore', 'resume', 'pause']);
    expect((await log()).slice(3)).toEqual(before.log);
  });

  test('a backup that is cut short, altered or interrupted writes nothing', async () => {
    const file = fixture('backup.jsonl.gz');
    const text = gunzipSync(file).toString();
    const lines = text.trimEnd().split('\n');
    for (const [spoilt, cause] of [
      ['', 'empty'],
      [fixture('room.json'), 'rooms import'],
      [file.subarray(0, file.length - 1), 'cut short'],
      [file.subarray(0, 900), 'cut short'],
      [text.slice(0, -500), 'cut short'],
      [gzipSync(`${lines.slice(0, -1).join('\n')}\n`), 'cut short'],
      [Buffer.from(file).fill(7, 2000, 2010), 'altered'],
      [text.replace('He lies', 'He dies'), 'checksum'],
      [lines.toSpliced(-2, 1).join('\n'), 'checksum'],
      [lines.toSpliced(-1, 0, lines.at(-2)).join('\n'), 'repeats a room'],
      [text + text, 'after its end'],
      [text.replace('"format":1', '"format":2'), 'format 2'],
    ]) {
      await expect(operator().restore({}, reading(spoilt))).rejects.toThrow(cause);
    }
    let readings = 0;
    async function* input() {
      yield Buffer.from(text.slice(0, -50));
      if (++readings === 2) throw new Error('The command has gone.');
      yield Buffer.from(text.slice(-50));
    }
    await expect(operator().restore({}, { input })).rejects.toThrow('interrupted: The command has gone.');
    expect([await codes(), await operator().backups({}), await site.store.banner()]).toEqual([[], [], null]);
    expect((await operator().audit({})).filter(({ outcome }) => outcome === 'done')).toEqual([]);
    expect(await operator().restore({}, reading(`\ufeff${text.replaceAll('\n', '\r\n')}`))).toMatchObject({ rooms: 2 });
  });

  test("the first release's backup still opens, and its game goes on", async () => {
    expect(await operator().restore({}, reading(fixture('backup.jsonl.gz')))).toMatchObject({ rooms: 2, damaged: [] });
    expect(await operator().verify({})).toMatchObject({ ok: true, checked: 2 });
    const [code] = await codes({ status: 'playing' });
    const guests = {
      atreides: await site.join(code, TOKENS.atreides),
      harkonnen: await site.join(code, TOKENS.harkonnen),
    };
    expect(await guests.atreides.caughtUp()).toMatchObject({
      view: { turn: 1, seat: { faction: 'atreides', spice: 10 } },
      chat: [{ text: 'Für alle 🐛' }],
      privateChat: [{ text: 'For you "alone"' }],
      notes: { text: 'He lies.\n\u0000' },
    });
    await playUntil(site, code, guests, ({ phase }) => phase === 'bidding');
  });

  test('one corrupt room affects no other: not joins, lists, wakes, verify or a backup', async () => {
    const { code: bad } = await playedTable(site);
    await site.stop();
    await execute(sql`update rooms set snapshot = '{', summary = '[', wake_at = 1, updated_at = 9e17`);
    await execute(sql`update notes set text = '"\\x'`);
    await execute(sql`update chat set message = 'null', sender = '"'`);
    await execute(sql`delete from chain where version = 3`);
    const good = await plant(site, positionWhere(atStart), { bots: ['emperor', 'atreides'], wakeAt: 2 });
    await site.restart();
    await until(async () => (await site.saved(good.code)).wakeAt === null);
    expect(await good.version()).toBeGreaterThan(1);
    expect((await (await good.join('harkonnen')).caughtUp()).view.seat.faction).toBe('harkonnen');
    expect((await site.call(`/api/games/${bad}/join`, {})).body.error.code).toBe('damaged');
    expect(JSON.stringify((await site.call('/api/games')).body)).toContain(good.code);
    expect((await operator().list({})).rooms).toMatchObject([{ code: good.code }, { code: bad, summary: null }]);
    expect(await operator().show({ code: bad })).toMatchObject({ damaged: true, table: null, lastSound: 2 });

    const damaged = [{ code: bad, cause: 'log entry 3 is missing' }];
    expect(await operator().verify({})).toMatchObject({ ok: false, checked: 2, findings: damaged });
    expect(await exported(bad)).toMatchObject({ damage: damaged[0].cause });
    const archives = () => Promise.all([bad, good.code].map((code) => site.store.readArchive(code)));
    const before = await archives();
    const { file, ...contents } = await backup();
    expect(contents).toMatchObject({ rooms: 2, damaged });
    await wipe();
    expect(await operator().restore({}, reading(file))).toMatchObject({ rooms: 2, damaged });
    expect(await archives()).toEqual(before);
    await site.stop();
    expect(site.takeReports()).not.toContain(good.code);
  });
}
