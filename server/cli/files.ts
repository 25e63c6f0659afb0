/** The files that operators' commands read and write. They hold every secret of their games. */
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { access, constants, link, open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Job } from '../operator/index.ts';
import { messageOf } from '../problems.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

async function explained<Result>(what: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error(`${what}: ${messageOf(error)}`);
  }
}

/** Fails at once, before any database is opened, if the file cannot be read. */
export async function fileToRead(path: string): Promise<{ size: number; input: NonNullable<Job['input']> }> {
  const facts = await explained(
    `Cannot read ${path}`,
    access(path, constants.R_OK).then(() => stat(path)),
  );
  if (!facts.isFile()) throw new Error(`Cannot read ${path}: it is not a regular file.`);
  return { size: facts.size, input: () => createReadStream(path) };
}

function taken(path: string): Error {
  return new Error(`${path} exists. Name another file, or give --force to replace it.`);
}

/** Unlike a rename, a link fails if the name has been taken meanwhile. Not every file system has links. */
function moveToFreeName(draft: string, path: string): Promise<void> {
  return link(draft, path).catch(() => (existsSync(path) ? Promise.reject(taken(path)) : rename(draft, path)));
}

/** Makes a new name last through a power cut, where the system lets a folder be synced. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** Writes a file for its owner alone. It gets its name only when it is whole and on the disk. */
export async function writeFile<Result>(
  path: string,
  force: boolean | undefined,
  fill: (output: NonNullable<Job['output']>) => Promise<Result>,
): Promise<Result> {
  const failed = `Cannot write ${path}`;
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile()) throw new Error(`${failed}: it is not a regular file.`);
  if (existing && !force) throw taken(path);
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  const file = await explained(failed, open(draft, 'wx', 0o600));
  function interrupted(signal: NodeJS.Signals): void {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, interrupted);
  try {
    const result = await fill((chunk) => explained(failed, file.appendFile(chunk)));
    await explained(failed, file.sync());
    await (force ? explained(failed, rename(draft, path)) : moveToFreeName(draft, path));
    await syncFolder(dirname(path));
    return result;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    await file.close();
    await rm(draft, { force: true });
  }
}
