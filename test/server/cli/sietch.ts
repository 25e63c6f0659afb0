import { spawnSync } from 'node:child_process';

/** Runs the real command. */
export function sietch(args: string, input: string | Buffer = '') {
  const command = ['--import', 'tsx', 'server/cli/main.ts', ...args.split(' ')];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}
