/** PostgreSQL, Redis and Sietch as child processes on loopback, which can be killed and started again. */
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const KEPT_OUTPUT = 20_000;

const alive = new Set<Program>();
let stopping = false;

export async function stopAll(): Promise<void> {
  stopping = true;
  await Promise.all([...alive].map((program) => program.kill()));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

interface Recipe {
  name: string;
  command: string[];
  options?: SpawnOptions;
  /** What it prints once it serves. Without this, it is a job that ends by itself. */
  ready?: RegExp;
  deathSignal?: NodeJS.Signals;
}

export class Program {
  /** The end of all that it has printed. */
  output = '';
  /** Set if it ended after it began to serve, without being told to. */
  crashed = false;
  readonly name: string;
  readonly #recipe: Recipe;
  #child: ChildProcess | undefined;

  constructor(recipe: Recipe) {
    this.name = recipe.name;
    this.#recipe = recipe;
  }

  start(): Promise<void> {
    if (stopping) throw new Error('The run is ending.');
    const { command, options, ready } = this.#recipe;
    const child = spawn(command[0], command.slice(1), { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    alive.add(this);
    return new Promise((resolve, reject) => {
      let opening: string | null = '';
      const hear = (chunk: Buffer): void => {
        this.output = (this.output + chunk).slice(-KEPT_OUTPUT);
        if (opening === null) return;
        opening += chunk;
        if (!ready?.test(opening)) return;
        opening = null;
        resolve();
      };
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.once('error', (error) => reject(new Error(`${this.name} cannot be run: ${error.message}`)));
      child.once('close', (status) => {
        if (!ready && status === 0) resolve();
        if (opening === null && this.#child === child) this.crashed = true;
        reject(new Error(`${this.name} failed: ${opening}`));
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async kill(signal = this.#recipe.deathSignal ?? 'SIGKILL'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.pid && child.kill(signal)) await once(child, 'exit');
    if (!this.#child) alive.delete(this);
  }
}

export type Service = Program & { url: string };

export async function newRedis(folder: string): Promise<Service> {
  const port = String(await freePort());
  const command = ['redis-server', '--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folder];
  const redis = new Program({ name: 'Redis', command, ready: /Ready to accept/ });
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name: string): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(debian, version, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function postgresUser(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

/** Its death is an immediate shutdown, so each start after the first is a crash recovery. */
export async function newPostgres(folder: string): Promise<Service> {
  const user = postgresUser();
  const cwd = join(folder, 'postgres');
  const password = crypto.randomUUID();
  mkdirSync(cwd, { mode: 0o700 });
  writeFileSync(join(cwd, 'password'), password);
  if (user) for (const path of [cwd, join(cwd, 'password')]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd };
  const flags = '-D data -U sietch --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync'.split(' ');
  await new Program({
    name: 'initdb',
    command: [postgresProgram('initdb'), ...flags],
    options,
    deathSignal: 'SIGTERM',
  }).start();
  const port = String(await freePort());
  const postgres = new Program({
    name: 'PostgreSQL',
    command: [postgresProgram('postgres'), '-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''],
    options,
    ready: /ready to accept connections/,
    deathSignal: 'SIGQUIT',
  });
  return Object.assign(postgres, { url: `postgres://sietch:${password}@127.0.0.1:${port}/postgres` });
}

/** Beside `dist/server`, from which a real server may be running. */
export const BUNDLE = 'dist/chaos';
export const FROM_BUNDLE = [`${BUNDLE}/main.js`];
export const FROM_SOURCE = ['--import', 'tsx', 'server/cli/main.ts'];

/** It gets these settings and none of the caller's, so it cannot reach anyone's real database. */
export async function newServer(name: string, entry: string[], settings: Record<string, string>): Promise<Service> {
  const port = String(await freePort());
  const server = new Program({
    name,
    command: [process.execPath, ...entry, 'serve', '--json'],
    options: { cwd: ROOT, env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: port, ...settings } },
    ready: /^\{"url"/m,
  });
  return Object.assign(server, { url: `http://127.0.0.1:${port}` });
}
