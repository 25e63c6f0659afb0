import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findOwner, lockFolder } from '../../../db/lock.ts';
import { addRoomChanges } from '../../../server/cli/room-changes.ts';
import { openControlPort } from '../../../server/operator/control-port.ts';
import { createOperator } from '../../../server/operator/index.ts';
import { withOperator } from '../../../server/operator/reach.ts';
import { remoteOperator } from '../../../server/operator/remote.ts';
import { BOT_LEVELS } from '../../../shared/options.ts';
import { scratchFolder } from '../../db/samples.ts';
import { until, useServer } from '../harness.ts';
import { playedTable, reading, written } from '../vault/samples.ts';

const site = useServer();
let folder = null;
let lock = null;
let closePort = null;

beforeEach(async () => {
  folder = scratchFolder();
  lock = await lockFolder(folder.path);
});
afterEach(async () => {
  await closePort?.();
  await lock.release();
  vi.unstubAllEnvs();
  folder.remove();
});

async function serve(operator = createOperator({ store: site.store, source: 'command line' })) {
  closePort = await openControlPort(operator, lock, folder.path);
  return (await findOwner(folder.path)).control;
}

/** Runs `sietch rooms …` in this process, and gives what it printed. */
async function rooms(...words) {
  vi.stubEnv('DATA_DIR', folder.path).stubEnv('DATABASE_URL', '');
  const [out, err] = ['log', 'error'].map((name) =>
    vi
      .spyOn(console, name)
      .mockClear()
      .mockImplementation(() => {}),
  );
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  addRoomChanges(command);
  await command.parseAsync(words.map(String), { from: 'user' });
  return { out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n') };
}

test('hand-to-bot takes any level, and easy without one', async () => {
  await serve();
  const code = await site.create();
  const ann = await site.sit(code, 'Ann');
  for (const level of BOT_LEVELS) await site.sit(code, level);
  await expect(rooms('hand-to-bot', code, 1, '--level', 'genius')).rejects.toThrow(/level: .*"hard"/);
  for (const [at, level] of BOT_LEVELS.entries()) await rooms('hand-to-bot', code, at + 2, '--level', level);
  expect((await rooms('hand-to-bot', code, 1)).out).toContain('Seat 1 (Ann): handed to the easy bot.');
  await until(() => ann.now.you === null);
  expect(ann.now.table.seats.map(({ bot }) => bot)).toEqual(['easy', ...BOT_LEVELS]);
});

test('the commands go through the server that holds the database', async () => {
  await serve();
  const code = await site.create();
  const guest = await site.join(code);
  const configured = await rooms('configure', code, '--expected-version', 1, '--modules', 'homeworlds', '--json');
  expect(JSON.parse(configured.out)).toMatchObject({ code, version: 2 });
  expect(configured.err).toMatch(/^Backing up room/);
  await until(() => guest.now.table.modules.length === 1);
  expect((await rooms('rewind', code, '--to', 1)).out).toContain('Rewound from version 2 to 1: the waiting room.');
  await until(() => guest.now.table.modules.length === 0);
  await expect(rooms('resume', code)).rejects.toThrow('The room is not paused.');
  await expect(rooms('rewind', code, '--to', '1.5')).rejects.toThrow('whole number');
  await expect(rooms('configure', code, '--rules', 'basic')).rejects.toThrow('--expected-version');

  const whole = await site.store.readArchive(code);
  await rooms('delete', code);
  const [{ id }] = JSON.parse((await rooms('backups', code, '--json')).out);
  const file = join(folder.path, 'room.json');
  await rooms('export-backup', id, file);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(whole);
  const audit = (await rooms('audit', '--limit', 2)).out;
  expect(audit).toMatch(/^.+command line {2}delete .+ done .+\n.+resume .+ refused {2}The room is not paused\.$/);
});

test('a backup and its restore go through the server, and bring back every row', async () => {
  const operator = remoteOperator(await serve());
  const { code } = await playedTable(site);
  const whole = await site.store.readArchive(code);
  const { file, ...result } = await written((job) => operator.backup({}, job));
  expect(result).toMatchObject({ rooms: 1, damaged: [], bytes: file.length });
  await operator.delete({ code });
  expect(await operator.restore({}, reading(file))).toMatchObject({ rooms: 1 });
  expect(await site.store.readArchive(code)).toEqual(whole);
});

test('the address and key are for the owner alone, and nothing is done without the key', async () => {
  const control = await serve();
  const code = await site.create();
  const file = readdirSync(folder.path).find((name) => name.endsWith('.lock'));
  expect(statSync(join(folder.path, file)).mode & 0o777).toBe(0o600);
  expect(control).toMatchObject({ host: '127.0.0.1', key: expect.stringMatching(/^[0-9a-f]{64}$/) });
  await expect(remoteOperator({ ...control, key: 'guess' }).delete({ code })).rejects.toThrow('The key is wrong.');
  await expect(remoteOperator(control).toString({})).rejects.toThrow('no operation "toString"');
  expect((await site.saved(code)).version).toBe(1);
  await closePort();
  expect((await findOwner(folder.path)).control).toBeUndefined();
});

test('progress and files are streamed, and an upload can be read twice and leaves no file', async () => {
  const bytes = randomBytes(1_000_000);
  const [lines, chunks] = [[], []];
  const control = await serve({
    async echo({ word }, job) {
      job.progress('Begun');
      await until(() => lines.length > 0);
      for await (const _ of job.input()) break;
      for await (const chunk of job.input()) await job.output(chunk);
      return word;
    },
  });
  const job = {
    progress: (line) => lines.push(line),
    input: () => [bytes],
    output: async (chunk) => void chunks.push(chunk),
  };
  expect(await remoteOperator(control).echo({ word: 'Muad’Dib\n' }, job)).toBe('Muad’Dib\n');
  expect([lines, Buffer.concat(chunks).equals(bytes)]).toEqual([['Begun'], true]);
  expect(readdirSync(folder.path).filter((name) => name.startsWith('upload'))).toEqual([]);
});

test('a broken upload starts nothing, and a command that fails to write ends the operation', async () => {
  const started = vi.fn();
  let ended = null;
  const remote = remoteOperator(
    await serve({
      started,
      async flood(_request, job) {
        try {
          for (let count = 0; count < 2000; count++) await job.output(Buffer.alloc(100_000));
        } catch (error) {
          ended = error;
        }
      },
    }),
  );
  async function* input() {
    yield Buffer.from('half');
    throw new Error('Bad disk');
  }
  await expect(remote.started({}, { input })).rejects.toThrow('Bad disk');
  await expect(remote.flood({}, { output: () => Promise.reject(new Error('Disk full')) })).rejects.toThrow('Disk full');
  await closePort();
  expect([started.mock.calls, ended.message]).toEqual([[], 'The command stopped reading.']);
});

test('a command waits for a server that is still starting', async () => {
  const lines = [];
  const entries = withOperator(
    { dataDir: folder.path },
    (operator) => operator.audit({}),
    (line) => lines.push(line),
  );
  await until(() => lines.length > 0);
  await serve();
  expect([await entries, lines]).toEqual([[], [`Waiting for process ${process.pid}, which holds the database`]]);
});
