import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getTableColumns, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { roomRecordSchema } from '../../../db/archive-format.ts';
import * as schema from '../../../db/schema.ts';
import { pieceSchema } from '../../../db/service-format.ts';
import { ENGINE_VERSION } from '../../../engine/index.ts';
import { fileToRead, writeFile } from '../../../server/cli/files.ts';
import { examine } from '../../../server/operator/examine.ts';
import { scratchFolder } from '../../db/samples.ts';
import { useServer } from '../harness.ts';
import { fixture, forged, operatorOf, playedTable, reading, seenAt } from './samples.ts';

const site = useServer();
const text = fixture('room.json').toString();
const sample = () => JSON.parse(text);

describe('verify', () => {
  test.each([
    ['log entry 3 is missing', ({ chain }) => chain.splice(2, 1)],
    [`log entry ${sample().chain.length} is missing`, ({ chain }) => chain.pop()],
    ['log entry 3 is repeated', ({ chain }) => chain.splice(2, 0, chain[2])],
    ['log entry 3 is out of order', ({ chain }) => chain.splice(2, 2, chain[3], chain[2])],
    ['log entry 3 does not match its hash', ({ chain }) => Object.assign(chain[2], { actions: '[]' })],
    ['log entry 1 has a copy that does not match its digest', ({ chain }) => Object.assign(chain[0], { copy: '{}' })],
    ['the snapshot does not match its digest', ({ room }) => Object.assign(room, { snapshot: '{}' })],
    [
      "the room's status or visibility is not that of its snapshot",
      ({ room }) => Object.assign(room, { status: 'lobby' }),
    ],
    ['story line 2 is repeated', ({ story }) => story.unshift(story[0])],
    ['story line 1 is altered, or follows a gap', ({ story }) => Object.assign(story[0], { audience: ['guild'] })],
    ['chat message 2 is altered', ({ chat }) => Object.assign(chat[1], { audience: null })],
    ['page of notes 2 is repeated', ({ notes }) => notes.push(notes[0])],
  ])('names the first fault: %s', async (cause, spoil) => {
    const record = sample();
    spoil(record);
    expect(await examine(record)).toMatchObject({ ok: false, verdict: 'damaged', cause });
  });

  test('the rules see through good hashes, and another release is not damage', async () => {
    const record = await site.store.readArchive((await playedTable(site)).code);
    const version = record.chain.length;
    const last = (edit, engine = ENGINE_VERSION) =>
      examine(
        forged(record, (entry) => {
          if (entry.version === version) edit(entry);
          else entry.engineVersion = String(engine);
        }),
      );
    const enrich = ({ document }) => document.game.state.factions[0].spice++;
    const cause = `log entry ${version} records another state than its actions lead to`;
    expect(await last(() => {}, 1)).toMatchObject({ verdict: 'sound' });
    expect(await last(enrich)).toMatchObject({ ok: false, version, cause });
    expect((await last(({ actions }) => actions.push(actions[0]))).cause).toContain('an action that the rules refuse');
    expect((await last(({ document }) => document.game.state.treacheryDeck.pop(), 1)).cause).toContain('invariants');
    const earlier = {
      ok: true,
      verdict: 'other-release',
      version,
      cause: expect.stringContaining('an earlier release'),
    };
    expect(await last(enrich, 1)).toMatchObject(earlier);
  });
});

describe('import', () => {
  test("the first release's export opens, however it was saved again", async () => {
    const { room } = sample();
    const sorted = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    for (const file of [
      text,
      `\ufeff${JSON.stringify(sample(), null, '\t').replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${JSON.stringify(sample(), sorted, 4)}`, 'utf16le'),
    ]) {
      expect(await operatorOf(site).import({ replace: true }, reading(file))).toMatchObject({ code: room.code });
      expect(await site.store.readArchive(room.code)).toEqual(sample());
    }
    const seen = await seenAt(site, room.code);
    expect(seen.map(({ view }) => view.turn)).toEqual([1, 1, 1]);
    expect(seen.map(({ privateChat }) => privateChat.length)).toEqual([1, 1, 0]);
  });

  test('a bad file is refused with its cause, and no room is written', async () => {
    const edited = (fields) => JSON.stringify({ ...sample(), ...fields });
    for (const [file, cause] of [
      [' ', 'empty'],
      [text.slice(0, 5000), 'cut short'],
      [Buffer.from(text, 'latin1'), 'UTF-8'],
      [fixture('backup.jsonl.gz'), 'sietch restore'],
      ['[]', 'not a room'],
      [edited({ kind: 'sietch-game' }), 'download of a game'],
      [edited({ format: 2 }), 'format 2'],
      [edited({ chat: 7 }), 'chat: '],
      [edited({ chain: sample().chain.slice(1) }), 'log entry 1 is missing'],
      [edited({ room: { ...sample().room, code: 'ABCD2345' } }), 'log entry 1 does not match its hash'],
      [edited({ room: { ...sample().room, head: '\0' } }), 'room.head: Holds a character'],
      [text.replace('He lies', 'He dies'), 'checksum'],
    ]) {
      await expect(operatorOf(site).import({}, reading(file))).rejects.toThrow(cause);
    }
    let megabytes = 0;
    async function* input() {
      while (++megabytes < 100) yield Buffer.alloc(1e6);
    }
    await expect(operatorOf(site).import({}, { input })).rejects.toThrow('larger than 20 MB');
    expect(megabytes).toBe(21);
    await expect(operatorOf(site).import({ maxMb: 0.001 }, reading(text))).rejects.toThrow('larger than 0.001 MB');
    expect(await site.store.roomRows()).toEqual([]);
  });
});

test('a backup has a place for every table and column', () => {
  const rowOf = (type) => pieceSchema.options.find(({ shape }) => shape.type.value === type).shape.row;
  const { room, ...lists } = roomRecordSchema.shape;
  const rows = { rooms: room, audit: rowOf('audit'), roomBackups: rowOf('room-backup'), notices: rowOf('notice') };
  Object.assign(rows, { alertChannels: rowOf('alert-channel'), pushKeys: rowOf('push-keys') });
  for (const [name, table] of Object.entries(schema).filter(([, value]) => is(value, PgTable))) {
    const fields = Object.keys((rows[name] ?? lists[name]?.element)?.shape ?? {});
    expect([...fields, 'code', 'id'], name).toEqual(expect.arrayContaining(Object.keys(getTableColumns(table))));
  }
});

test('a file is for its owner alone, appears whole or not at all, and replaces another only by force', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const path = join(folder.path, 'file');
  const failing = (output) => output('half').then(() => Promise.reject(new Error('Stopped')));
  await expect(writeFile(path, false, async () => writeFileSync(path, 'rival'))).rejects.toThrow('exists');
  await expect(writeFile(path, false, failing)).rejects.toThrow('--force');
  await expect(writeFile(path, true, failing)).rejects.toThrow('Stopped');
  expect(readFileSync(path, 'utf8')).toBe('rival');
  await writeFile(path, true, (output) => output('a').then(() => output('b')));
  expect([readdirSync(folder.path), readFileSync(path, 'utf8')]).toEqual([['file'], 'ab']);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  await expect(fileToRead(folder.path)).rejects.toThrow('not a regular file');
});
