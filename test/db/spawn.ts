import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

export function startChild(job: 'lock' | 'commit', folder: string) {
  const script = fileURLToPath(new URL('child.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', script, job, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lines: string[] = [];
  child.stdout.on('data', (chunk) => lines.push(...String(chunk).split('\n').filter(Boolean)));
  return {
    pid: child.pid,
    lines,
    until: (condition: () => boolean) => vi.waitUntil(condition, { timeout: 100_000, interval: 2 }),
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
