import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

// A lock file counts only while its owner listens on the socket that it names. The system closes that socket however
// the owner ends, whereas a pid may be reused, and means nothing in another container.
//
// Each contender writes a file of its own and then looks for others. Of two, at least one must see the other, and
// nobody ever replaces a file that might be live.

const LOCK_FILE = /^owner-([0-9a-f]+)\.lock$/;
const ATTEMPTS = 6;
/** The shortest limit among the systems Node runs on. Longer paths are cut without an error. */
const MAX_SOCKET_PATH = 103;

export const CONTROL_HOST = '127.0.0.1';

/** Where the owner takes operators' commands, and the key that they must bring. */
const controlSchema = z.object({ host: z.literal(CONTROL_HOST), port: z.int().min(1).max(65_535), key: z.string() });
export type Control = z.infer<typeof controlSchema>;

const claimSchema = z.object({
  pid: z.number(),
  socket: z.string(),
  control: controlSchema.optional().catch(undefined),
});
type Claim = z.infer<typeof claimSchema>;

export class FolderInUse extends Error {}

export interface FolderLock {
  publish(control: Control | undefined): Promise<void>;
  release(): Promise<void>;
}

function socketName(id: string): string {
  return `sietch-${id}.sock`;
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

/** Prefers a socket in the folder, which every container that mounts the folder can reach. */
async function showLife(folder: string, id: string): Promise<{ server: Server; socket: string }> {
  const name = socketName(id);
  const windows = process.platform === 'win32';
  if (!windows && Buffer.byteLength(join(folder, name)) <= MAX_SOCKET_PATH) {
    // Some file systems hold no sockets.
    const server = await listen(join(folder, name)).catch(() => null);
    if (server) return { server, socket: name };
  }
  const socket = join(windows ? '\\\\.\\pipe' : tmpdir(), name);
  return { server: await listen(socket), socket };
}

function isAlive(path: string): Promise<boolean> {
  return new Promise((answer) => {
    const socket = connect(path, () => {
      socket.destroy();
      answer(true);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) => answer(code !== 'ECONNREFUSED' && code !== 'ENOENT'));
  });
}

/** Null if the file has gone, or was torn by a power cut. */
async function readClaim(file: string): Promise<Claim | null> {
  try {
    return claimSchema.safeParse(JSON.parse(await readFile(file, 'utf8'))).data ?? null;
  } catch (error) {
    if (error instanceof SyntaxError || (error instanceof Error && 'code' in error && error.code === 'ENOENT')) {
      return null;
    }
    throw error;
  }
}

/** Finds a live claim other than one's own, and clears dead ones on the way. */
async function findRival(folder: string, ownId?: string): Promise<Claim | null> {
  for (const name of await readdir(folder)) {
    const id = LOCK_FILE.exec(name)?.[1];
    if (id === undefined || id === ownId) continue;
    const claim = await readClaim(join(folder, name));
    if (claim && (await isAlive(resolve(folder, claim.socket)))) return claim;
    await rm(join(folder, name), { force: true });
    await rm(join(folder, socketName(id)), { force: true });
  }
  return null;
}

async function contend(folder: string): Promise<FolderLock | Claim> {
  const id = randomBytes(6).toString('hex');
  const file = join(folder, `owner-${id}.lock`);
  const { server, socket } = await showLife(folder, id);
  const release = async (): Promise<void> => {
    server.close();
    await rm(file, { force: true });
  };
  const publish: FolderLock['publish'] = async (control) => {
    await writeFile(`${file}.new`, JSON.stringify({ pid: process.pid, socket, control } satisfies Claim), {
      mode: 0o600,
    });
    await rename(`${file}.new`, file);
  };
  try {
    await publish(undefined);
    const rival = await findRival(folder, id);
    if (rival) await release();
    return rival ?? { publish, release };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Whoever holds a folder now, if anyone does. */
export async function findOwner(folder: string): Promise<Claim | null> {
  return existsSync(folder) ? findRival(folder) : null;
}

/** Takes a folder, given by its absolute path, for this process alone. */
export async function lockFolder(folder: string): Promise<FolderLock> {
  for (let attempt = 1; ; attempt++) {
    const outcome = await contend(folder);
    if ('release' in outcome) return outcome;
    if (attempt === ATTEMPTS) {
      throw new FolderInUse(`it is in use by process ${outcome.pid}. Stop that process, or set another DATA_DIR.`);
    }
    // Two that start together both step back, each for a different time.
    await sleep(randomInt(5, 100));
  }
}
