import { randomBytes } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { stopAll } from './programs.ts';
import { type Plan, Run } from './run.ts';

const FULL = { games: 50, kills: 100, postgresRestarts: 3, redisRestarts: 3, freezes: 1, minutes: 45 };
const SHORT = { games: 2, kills: 2, postgresRestarts: 1, redisRestarts: 1, freezes: 1, minutes: 4 };
const ALONE = { postgresRestarts: 0, redisRestarts: 0, freezes: 0 };
const SHOWN_OUTPUT = 3000;

function count(flag: string, meaning: string, least = 0): Option {
  return new Option(`${flag} <n>`, meaning).argParser((text) => {
    if (!/^\d{1,4}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`It must be a whole number from ${least} to 9999.`);
    return Number(text);
  });
}

const { short, ...flags } = new Command('npm run chaos --')
  .description('play games through killed servers and lost databases, all on loopback, and check that nothing is lost')
  .option('--short', 'fewer of everything: 2 games, 2 kills and one of each other fault')
  .option('--embedded', 'one process on the embedded database, with kills only', false)
  .addOption(count('--games', `games played at once (default ${FULL.games})`, 1))
  .addOption(count('--kills', `SIGKILLs of a server (default ${FULL.kills})`))
  .addOption(count('--postgres-restarts', `(default ${FULL.postgresRestarts})`).conflicts('embedded'))
  .addOption(count('--redis-restarts', `(default ${FULL.redisRestarts})`).conflicts('embedded'))
  .addOption(count('--freezes', `servers frozen and thawed (default ${FULL.freezes})`).conflicts('embedded'))
  .addOption(count('--minutes', `fail after this long (default ${FULL.minutes})`, 1))
  .option('--seed <text>', 'for the order and the moments of the faults (default: a new one)')
  .parse()
  .opts();
const plan: Plan & { minutes: number } = {
  seed: randomBytes(4).toString('hex'),
  ...(short ? SHORT : FULL),
  ...(flags.embedded && ALONE),
  ...flags,
};

const folder = mkdtempSync(join(tmpdir(), 'sietch-chaos-'));
// PostgreSQL may run as another user.
chmodSync(folder, 0o711);
const run = new Run(plan, folder);
console.log(`Seed ${plan.seed}`);

let interrupted = false;
const failures = await new Promise<string[]>((resolve) => {
  const fail = (error: unknown): void => resolve([error instanceof Error ? error.message : String(error)]);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      interrupted = true;
      fail('Interrupted.');
    });
  }
  process.on('uncaughtException', (error) => fail(error.stack));
  setTimeout(fail, plan.minutes * 60_000, 'The time given by --minutes is up.');
  run.run().then(resolve, fail);
});
await stopAll();
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

if (failures.length > 0 && !interrupted)
  for (const { name, output } of run.programs) console.error(`\n${name} last printed:\n${output.slice(-SHOWN_OUTPUT)}`);
const elapsed = `after ${Math.round(process.uptime())} s`;
if (failures.length > 0) console.error(`\nFailed ${elapsed}:\n${failures.join('\n')}`);
else console.log(`Passed ${elapsed}: nothing acknowledged was lost or doubled, and every room verifies.`);
process.exit(failures.length > 0 ? 1 : 0);
