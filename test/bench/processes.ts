/** The servers that are measured, each in a process of its own, and the CPU time that they use. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const PROBE = new URL('probe.js', import.meta.url).href;

/** The address in a server's first line of JSON that has one. */
export async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) if (JSON.parse(line).url) return JSON.parse(line).url;
  throw new Error('The server ended before it listened.');
}

/** Starts a server on a free loopback port, with `probe.js` in it. It ends when this process does, at the latest. */
export async function launch([program, ...args], settings = {}) {
  const child = fork(program, args, {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...settings },
    execArgv: ['--expose-gc', '--import', PROBE],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  const url = await addressOf(child);
  child.stdout.resume();
  return {
    url,
    /** One question at a time. */
    async ask(...question) {
      child.send(question);
      const [{ answer }] = await once(child, 'message');
      return answer;
    },
    async stop() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}

/** Null for a process that is gone, and where there is no /proc. Its clock ticks a hundred times a second. */
export function statOf(pid) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    const fields = rest.split(' ').map(Number);
    const [user, system, childUser, childSystem] = fields.slice(11);
    return { name, parent: fields[1], cpuMs: (user + system + childUser + childSystem) * 10 };
  } catch {
    return null;
  }
}

/** A clock of the CPU time of all of PostgreSQL's processes. It reads NaN unless they run on this machine. */
export function postgresClock(backendPid) {
  const backend = statOf(backendPid);
  if (backend?.name !== 'postgres') return () => Number.NaN;
  return () =>
    readdirSync('/proc')
      .filter((pid) => /^\d+$/.test(pid))
      .map((pid) => ({ pid: Number(pid), ...statOf(pid) }))
      .filter(({ pid, parent }) => pid === backend.parent || parent === backend.parent)
      .reduce((sum, { cpuMs }) => sum + cpuMs, 0);
}
