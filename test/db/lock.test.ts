import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../../db/lock.ts';
import { scratchFolder } from './samples.ts';
import { startChild } from './spawn.ts';

let folder: ReturnType<typeof scratchFolder>;
beforeEach(() => {
  folder = scratchFolder();
});
afterEach(() => folder.remove());

const lockFile = () =>
  join(
    folder.path,
    readdirSync(folder.path).find((name) => name.endsWith('.lock')),
  );

test('the lock file is for its owner alone, and release leaves nothing behind', async () => {
  const lock = await lockFolder(folder.path);
  expect(statSync(lockFile()).mode & 0o777).toBe(0o600);
  await lock.release();
  expect(readdirSync(folder.path)).toEqual([]);
});

test('a live owner blocks, and a killed one does not, even when its pid is reused', async () => {
  const child = startChild('lock', folder.path);
  onTestFinished(child.kill);
  await child.until(() => child.lines.length > 0);
  await expect(lockFolder(folder.path)).rejects.toThrow(`in use by process ${child.pid}`);
  await child.kill();
  writeFileSync(lockFile(), JSON.stringify({ ...JSON.parse(readFileSync(lockFile(), 'utf8')), pid: process.pid }));
  await (await lockFolder(folder.path)).release();
  expect(readdirSync(folder.path)).toEqual([]);
});

test('of several that start together on a torn lock file, one wins', async () => {
  writeFileSync(join(folder.path, 'owner-dead.lock'), '{"pi');
  const results = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder.path)));
  const winners = results.filter((result) => result.status === 'fulfilled');
  expect(winners).toHaveLength(1);
  await winners[0].value.release();
});

test('a folder whose path is too long for a socket is locked all the same', async () => {
  const deep = join(folder.path, 'deep'.repeat(40));
  mkdirSync(deep);
  const lock = await lockFolder(deep);
  await expect(lockFolder(deep)).rejects.toThrow('in use');
  await lock.release();
});
