import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import type { Database } from '../../db/connection.ts';
import type { Change, Store } from '../../db/store.ts';
import { change, HOSTILE, line, listing, must, newCode } from './samples.ts';

/** Two stores on one database, and a way to damage it behind their backs. */
export interface Bench {
  store: Store;
  rival: Store;
  db: Database;
}

/** What a store must do on either database. */
export function storeSuite(bench: Bench) {
  const create = (fields: Partial<Change> = {}) => must(bench.store.create(newCode(), change(fields)));
  const texts = (page) => page.map(({ n, item }) => [n, item.facts?.text ?? item]);

  /** Five versions, with a full copy at the first and the fourth. */
  async function playedRoom() {
    let room = await create({ document: { step: 1 } });
    for (const step of [2, 3, 4, 5]) {
      room = await must(
        bench.store.commit(room, change({ document: { step }, actions: [step], fullCopy: step === 4 })),
      );
    }
    return room;
  }

  describe('archives', () => {
    test('a damaged room is read and written as it is, all or nothing, and over another only if told to', async () => {
      const { store, db } = bench;
      const receipts = [{ sender: HOSTILE, actionId: HOSTILE, answer: HOSTILE }];
      const room = await must(
        store.commit(await playedRoom(), change({ story: [line(HOSTILE, ['fremen'])], receipts })),
      );
      for (const message of [HOSTILE, 'a']) await store.appendChat(room.code, { message, audience: [HOSTILE] });
      await store.saveNotes(room.code, 1, { revision: 1, text: HOSTILE });
      await db.execute(sql`update rooms set snapshot = '{', status = 'lost' where code = ${room.code}`);
      const archive = await store.readArchive(room.code);
      expect(archive).toMatchObject({
        room: { snapshot: '{' },
        receipts: [{ sender: HOSTILE }],
        notes: [{ text: HOSTILE }],
      });
      expect([archive.chain.length, archive.story.length, archive.chat.length]).toEqual([6, 1, 2]);

      const note = () => ({ source: 'server', action: 'import', code: room.code, outcome: 'done', detail: '' });
      expect(await store.importRoom(archive, false, note)).toBeNull();
      const repeated = { ...archive, notes: [...archive.notes, ...archive.notes] };
      await expect(store.importRoom(repeated, true, note)).rejects.toThrow('notes_key');
      expect(await store.backups({ code: room.code, limit: 9 })).toEqual([]);
      expect(await store.importRoom(archive, true, note)).toEqual({ backup: expect.any(Number) });
      expect(await store.readArchive(room.code)).toEqual(archive);
      expect(await store.readArchive(HOSTILE)).toBeNull();
    });
  });

  describe('rooms', () => {
    test('a room loads as it was last committed', async () => {
      const first = await create({ document: { z: 1, a: 2 } });
      expect(first).toMatchObject({ version: 1, format: 1, json: '{"z":1,"a":2}', publicEntries: 0, wakeAt: null });
      expect(await bench.rival.load(first.code)).toEqual({ ok: true, room: first });
      const second = await must(bench.store.commit(first, change({ document: [3], format: 2, wakeAt: 4e12 })));
      expect(second).toMatchObject({ version: 2, format: 2, json: '[3]', wakeAt: 4e12 });
      expect(await bench.rival.load(first.code)).toEqual({ ok: true, room: second });
    });

    test('a commit keeps the document as it was at the call', async () => {
      const document = { spice: 1 };
      const committing = bench.store.commit(await create(), change({ document }));
      document.spice = 2;
      expect((await must(committing)).json).toBe('{"spice":1}');
    });

    test('an unknown code is missing, whatever it holds', async () => {
      expect(await bench.store.load(HOSTILE)).toEqual({ ok: false, reason: 'missing' });
      expect(await bench.store.verify(HOSTILE)).toMatchObject({ ok: false, cause: 'there is no such room' });
    });

    test('a code is given once', async () => {
      const code = newCode();
      const results = await Promise.all(
        [bench.store, bench.rival].map((store) => store.create(code, change({ story: [line('made')] }))),
      );
      expect(results.filter((result) => !result.ok)).toEqual([{ ok: false, reason: 'code-taken' }]);
      expect(await bench.store.story(code, null, { limit: 9 })).toHaveLength(1);
    });

    test('of two stores racing on one version exactly one wins, and the losers write nothing', async () => {
      let room = await create();
      for (let round = 1; round <= 10; round++) {
        const racers = ['a', 'b', 'c', 'd'].map((sender) => ({ sender, actionId: `${round}` }));
        const results = await Promise.all(
          racers.map((key, index) =>
            (index % 2 ? bench.rival : bench.store).commit(
              room,
              change({ document: key, story: [line(key.sender)], receipts: [{ ...key, answer: 'ok' }] }),
            ),
          ),
        );
        expect(results.filter((result) => !result.ok)).toEqual(Array(3).fill({ ok: false, reason: 'conflict' }));
        const winner = results.findIndex((result) => result.ok);
        room = results[winner].room;
        expect(await bench.store.load(room.code)).toEqual({ ok: true, room });
        expect(texts(await bench.store.story(room.code, null, { limit: 1 }))).toEqual([[round, racers[winner].sender]]);
        const found = await Promise.all(racers.map((key) => bench.store.findReceipt(room.code, key)));
        expect(found.map(Boolean)).toEqual(results.map((result) => result.ok));
      }
      expect(await bench.store.verify(room.code)).toEqual({ ok: true, entries: 11 });
    });

    test('a commit that fails in part writes nothing, and its error quotes no secret', async () => {
      const room = await create();
      await bench.db.execute(sql`alter table story add constraint full_disk check (version < 0) not valid`);
      const error = await bench.store
        .commit(room, change({ document: 'my traitor', story: [line('lost')] }))
        .catch((thrown) => thrown);
      await bench.db.execute(sql`alter table story drop constraint full_disk`);
      expect(error.message).toContain('full_disk');
      expect(error.message).not.toContain('my traitor');
      expect(await bench.store.load(room.code)).toEqual({ ok: true, room });
    });
  });

  describe('listing and waking', () => {
    test('the public list is newest first, limited, and leaves out unlisted and finished rooms', async () => {
      const shown = [];
      for (const [age, status] of ['lobby', 'playing', 'lobby', 'finished'].entries()) {
        const { code } = await create({ listing: listing({ isPublic: true, status, summary: { age } }) });
        await bench.db.execute(sql`update rooms set created_at = ${5e12 - age} where code = ${code}`);
        shown.push({ code, status, summary: { age } });
      }
      await create({ listing: listing({ status: 'lobby' }) });
      expect(await bench.store.listPublic(50)).toMatchObject(shown.slice(0, 3));
      expect(await bench.store.listPublic(2)).toMatchObject(shown.slice(0, 2));
      expect(await bench.store.listPublic(50, ['finished'])).toMatchObject(shown.slice(3));
      await bench.db.execute(sql`update rooms set summary = '{' where code = ${shown[0].code}`);
      expect(await bench.store.listPublic(50)).toMatchObject(shown.slice(1, 3));
    });

    test('a bots-only game is counted while it runs', async () => {
      await create({ listing: listing({ botsOnly: true, status: 'lobby' }) });
      const room = await create({ listing: listing({ botsOnly: true }) });
      expect(await bench.store.countRunningBotGames()).toBe(1);
      await must(bench.store.commit(room, change({ listing: listing({ botsOnly: true, status: 'finished' }) })));
      expect(await bench.store.countRunningBotGames()).toBe(0);
    });

    test('rooms fall due in order, until a commit or setWake moves their time', async () => {
      const [late, early] = [await create({ wakeAt: 199.5 }), await create({ wakeAt: 100 })];
      expect(await bench.store.dueRooms(199.9, 9)).toEqual([early.code]);
      expect(await bench.store.dueRooms(200, 9)).toEqual([early.code, late.code]);
      expect(await bench.store.dueRooms(200, 1)).toEqual([early.code]);
      await must(bench.store.commit(early, change()));
      expect(await bench.store.setWake(early.code, 100, early.version)).toBe(false);
      expect(await bench.store.setWake(late.code, null, late.version)).toBe(true);
      expect(await bench.store.dueRooms(200, 9)).toEqual([]);
    });
  });

  describe('action ids', () => {
    const key = { sender: 'seat-1', actionId: 'a' };

    test('a retry finds the first answer and cannot commit again', async () => {
      const room = await must(bench.store.commit(await create(), change({ receipts: [{ ...key, answer: 'first' }] })));
      const retry = change({ document: 'twice', story: [line('twice')], receipts: [{ ...key, answer: 'second' }] });
      expect(await bench.rival.commit(room, retry)).toEqual({ ok: false, reason: 'duplicate' });
      expect(await bench.rival.findReceipt(room.code, key)).toEqual({ version: 2, answer: 'first' });
      expect(await bench.store.load(room.code)).toEqual({ ok: true, room });
      expect(await bench.store.story(room.code, null, { limit: 9 })).toEqual([]);
    });

    test('an id belongs to one sender in one room', async () => {
      const room = await create({ receipts: [{ ...key, answer: 1 }] });
      const other = { ...key, sender: 'seat-2' };
      expect(await bench.store.findReceipt(room.code, other)).toBeNull();
      expect(await bench.store.findReceipt((await create()).code, key)).toBeNull();
      await must(bench.store.commit(room, change({ receipts: [{ ...other, answer: 2 }] })));
      expect(await bench.store.findReceipt(room.code, other)).toEqual({ version: 2, answer: 2 });
    });
  });

  describe('the log', () => {
    test('every version is rebuilt byte for byte', async () => {
      const document = { deck: Array.from({ length: 200 }, (_, card) => `card ${card} é🐛`), hand: [], keys: {} };
      const rooms = [await create({ document })];
      for (let step = 0; step < 30; step++) {
        document.hand.push(step % 2 ? document.deck.pop() : document.deck.shift());
        document.keys = { [`k${step % 7}`]: step, ...document.keys };
        rooms.push(await must(bench.store.commit(rooms.at(-1), change({ document, fullCopy: step % 10 === 9 }))));
      }
      const [{ code }] = rooms;
      for (const { version, json } of rooms) expect(await bench.rival.rebuild(code, version)).toBe(json);
      for (const version of [0, 32, 1.5, 1e12]) expect(await bench.store.rebuild(code, version)).toBeNull();
      const entries = await bench.store.entries(code);
      expect(entries.filter((entry) => entry.copy !== null).map((entry) => entry.version)).toEqual([1, 11, 21, 31]);
      expect(Math.max(...entries.map((entry) => entry.patch?.length ?? 0))).toBeLessThan(300);
      expect(await bench.store.verify(code)).toEqual({ ok: true, entries: 31 });
    });

    test('an entry holds all the actions of its commit, and the engine version', async () => {
      const room = await must(bench.store.commit(await create(), change({ actions: [1, 2], engineVersion: '1.1.0' })));
      expect(await bench.store.entries(room.code)).toMatchObject([
        { version: 1, actions: '[]', engineVersion: '1.0.0', patch: null },
        { version: 2, actions: '[1,2]', engineVersion: '1.1.0', hash: room.head },
      ]);
    });
  });

  describe('damage', () => {
    const damage = (statement: string, code: string) => bench.db.execute(sql`${sql.raw(statement)} and code = ${code}`);

    test.each([
      [`update rooms set snapshot = '{"step":6}' where true`, 'the snapshot does not match its digest'],
      [
        `update rooms set snapshot = '{}', digest = encode(sha256('{}'), 'hex') where true`,
        'the snapshot is not the document that the last log entry records',
      ],
      [`update rooms set head = 'f00' where true`, "the snapshot's head is not the hash of the last log entry"],
      ['update rooms set format = 7 where true', 'the snapshot has format 7, but the last log entry has format 1'],
      ['update rooms set version = 4 where true', 'the snapshot is at version 4, but the log ends at 5'],
      ['delete from chain where version = 5', 'the snapshot is at version 5, but the log ends at 4'],
      ['delete from chain where true', 'the log is empty'],
    ])('loading names the cause after: %s', async (statement, cause) => {
      const [{ code }, bystander] = [await playedRoom(), await create()];
      await damage(statement, code);
      const row = async () => (await bench.db.execute(sql`select xmin::text, * from rooms where code = ${code}`)).rows;
      const before = await row();
      expect(await bench.store.load(code)).toEqual({ ok: false, reason: 'damaged', cause });
      expect((await bench.store.verify(code)).ok).toBe(false);
      expect(await row()).toEqual(before);
      expect((await bench.store.load(bystander.code)).ok).toBe(true);
    });

    test.each([
      [`update chain set actions = '[9]' where version = 3`, 3, 'does not match its hash'],
      [`update chain set patch = 'AAAA' where version = 2`, 2, 'does not match its hash'],
      [`update chain set copy = '{}' where version = 4`, 4, 'has a copy that does not match its digest'],
      ['update chain set copy = null where version = 1', 1, 'has no full copy to start from'],
      ['delete from chain where version = 2', 2, 'is missing'],
    ])('verifying names the entry after: %s', async (statement, version, what) => {
      const { code } = await playedRoom();
      await damage(statement, code);
      expect(await bench.store.verify(code)).toEqual({ ok: false, version, cause: `log entry ${version} ${what}` });
    });

    test('rebuilding refuses a damaged patch, and works again from the next full copy', async () => {
      const { code } = await playedRoom();
      await damage(`update chain set patch = 'AAAA' where version = 2`, code);
      await expect(bench.store.rebuild(code, 3)).rejects.toThrow('log entry 2 has a patch that does not lead');
      expect(await bench.store.rebuild(code, 5)).toBe('{"step":5}');
    });
  });

  describe('story and chat', () => {
    test('each viewer pages through its own entries, numbered without gaps', async () => {
      const first = await create({ story: [line('a'), line('b', ['fremen']), line('c', ['guild', 'fremen'])] });
      const room = await must(bench.store.commit(first, change({ story: [line('x', []), line('d'), line('e')] })));
      const page = async (viewer, request) => texts(await bench.store.story(room.code, viewer, request)).join(' ');
      expect(room.publicEntries).toBe(3);
      expect(await page(null, { limit: 9 })).toBe('1,a 2,d 3,e');
      expect(await page('emperor', { limit: 9 })).toBe('1,a 2,d 3,e');
      expect(await page('guild', { limit: 9, before: 1e30 })).toBe('1,a 2,c 3,d 4,e');
      expect(await page('fremen', { limit: 2 })).toBe('4,d 5,e');
      expect(await page('fremen', { limit: 2, before: 4 })).toBe('2,b 3,c');
      expect(await page('fremen', { limit: 2, before: 2 })).toBe('1,a');
      expect(await page('fremen', { limit: 2, before: 1 })).toBe('');
      expect(await page('fremen', { limit: -1 })).toBe('');
    });

    test('chat is paged by audience, posted once for a key, and leaves the version alone', async () => {
      const room = await create();
      const key = { sender: 'ann', actionId: '1' };
      const posts = [
        { message: 'hi', key },
        { message: 'again', key },
        { message: 'psst', audience: ['bo'] },
        { message: 'bye' },
      ];
      const added = [];
      for (const post of posts) added.push(await bench.store.appendChat(room.code, post));
      const page = async (viewer, request) => texts(await bench.rival.chat(room.code, viewer, request)).join(' ');
      expect(added).toEqual([true, false, true, true]);
      expect(await page(null, { limit: 9 })).toBe('1,hi 2,bye');
      expect(await page('bo', { limit: 2 })).toBe('2,psst 3,bye');
      expect(await page('bo', { limit: 2, before: 2 })).toBe('1,hi');
      expect(await bench.store.load(room.code)).toEqual({ ok: true, room });
    });
  });

  test('private chat is numbered among itself, and a post is found by its key', async () => {
    const { code } = await create();
    const key = { sender: 'ann', actionId: '1' };
    await bench.store.appendChat(code, { message: 'all' });
    await bench.store.appendChat(code, { message: 'one', audience: ['ann', 'bo'], key });
    await bench.store.appendChat(code, { message: 'two', audience: ['bo', 'cy'] });
    const page = async (viewer, request) => texts(await bench.rival.privateChat(code, viewer, request)).join(' ');
    expect(await page('bo', { limit: 9 })).toBe('1,one 2,two');
    expect(await page('bo', { limit: 9, before: 2 })).toBe('1,one');
    expect(await page('cy', { limit: 9 })).toBe('1,two');
    expect(await page('di', { limit: 9 })).toBe('');
    expect(await bench.rival.hasChat(code, key)).toBe(true);
    expect(await bench.rival.hasChat(code, { ...key, sender: 'bo' })).toBe(false);
  });

  test("notes take only their next revision, one writer at a time, and leave the room's version alone", async () => {
    const { store, rival } = bench;
    const [room, other] = [await create(), await create()];
    expect(await store.saveNotes(room.code, 1, { revision: 2, text: 'early' })).toBe(false);
    expect(await store.notes(room.code, 1)).toBeNull();
    for (const revision of [1, 2]) {
      const drafts = [HOSTILE, `${HOSTILE}!`].map((text) => ({ revision, text }));
      const saved = await Promise.all([store, rival].map((each, at) => each.saveNotes(room.code, 1, drafts[at])));
      expect(saved.toSorted()).toEqual([false, true]);
      expect(await rival.notes(room.code, 1)).toEqual(drafts[saved.indexOf(true)]);
    }
    expect([await store.notes(room.code, 2), await store.notes(other.code, 1)]).toEqual([null, null]);
    expect(await store.load(room.code)).toEqual({ ok: true, room });
  });

  test("people's text survives unchanged everywhere", async () => {
    const { store } = bench;
    const key = { sender: HOSTILE, actionId: HOSTILE };
    const words = { [HOSTILE]: HOSTILE };
    const { code } = await must(
      store.commit(
        await create(),
        change({
          document: words,
          actions: [words],
          listing: listing({ isPublic: true, summary: words }),
          story: [line(HOSTILE)],
          receipts: [{ ...key, answer: words }],
        }),
      ),
    );
    await store.appendChat(code, { message: words, audience: [HOSTILE], key });
    expect(JSON.parse((await store.load(code)).room.json)).toEqual(words);
    expect(JSON.parse(await store.rebuild(code, 2))).toEqual(words);
    expect(JSON.parse((await store.entries(code))[1].actions)).toEqual([words]);
    expect((await store.listPublic(50)).find((room) => room.code === code).summary).toEqual(words);
    expect(await store.story(code, null, { limit: 1 })).toEqual([{ n: 1, item: line(HOSTILE) }]);
    expect(await store.findReceipt(code, key)).toEqual({ version: 2, answer: words });
    expect(await store.findReceipt(code, { ...key, actionId: HOSTILE.replace('\ud800', '\ud801') })).toBeNull();
    expect(await store.chat(code, HOSTILE, { limit: 1 })).toEqual([{ n: 1, item: words }]);
    expect(await store.verify(code)).toEqual({ ok: true, entries: 2 });
  });
}
