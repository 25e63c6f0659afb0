import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The browser tests follow a build, and so run the server as `npm start` does. */
const MAIN = inject('built') ? ['dist/server/main.js'] : ['--import', 'tsx', 'server/cli/main.ts'];

/** Warnings, errors, and whatever is not a line of the log at all. */
export function troubleIn(log: string): string {
  return log.replace(/^\{"level":"(debug|info)".*\n?/gm, '');
}

/** `sietch serve` as a child process, on a folder of its own and a free loopback port that it keeps over restarts. */
export class ServerProcess {
  port = 0;
  /** All that it has written to standard error. */
  log = '';
  private dataDir: string | undefined;
  private child: ChildProcess | undefined;

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get errors(): string {
    return troubleIn(this.log);
  }

  async folder(): Promise<string> {
    if (this.dataDir) return this.dataDir;
    this.dataDir = await mkdtemp(join(tmpdir(), 'sietch-browser-'));
    const blank = inject('blankDatabase');
    if (blank) await cp(blank, this.dataDir, { recursive: true });
    return this.dataDir;
  }

  /** It uses the embedded database unless given another. */
  async start(databaseUrl = ''): Promise<void> {
    const dataDir = await this.folder();
    const child = spawn(process.execPath, [...MAIN, 'serve', '--json'], {
      cwd: ROOT,
      env: { ...process.env, HOST: '127.0.0.1', PORT: String(this.port), DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
    });
    this.child = child;
    child.stderr.on('data', (chunk) => {
      this.log += chunk;
    });
    this.port = await new Promise((resolve, reject) => {
      createInterface(child.stdout).once('line', (line) => resolve(JSON.parse(line).port));
      child.once('close', () => reject(new Error(`The server did not start: ${this.errors}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  /** Asks it to stop, and gives its exit status. */
  async terminate(): Promise<number | null> {
    if (this.child?.kill('SIGTERM')) await once(this.child, 'close');
    return this.child?.exitCode ?? null;
  }

  async remove(): Promise<void> {
    await this.kill();
    if (this.dataDir) await rm(this.dataDir, { recursive: true, force: true });
  }
}
