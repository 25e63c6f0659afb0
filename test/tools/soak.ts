// The long run of `sietch simulate --check` over every combination. Finished parts are kept, so it can be resumed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pairsOf, type Summary, totals } from '../../server/cli/simulate/summary.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { RULE_SETS } from '../../shared/options.ts';

const GAMES_A_PART = 250;
const KINDS = ['easy', 'easy,random', 'random'].flatMap((bots) => RULE_SETS.map((rules) => ({ bots, rules })));

const { values: flags } = parseArgs({
  options: {
    parts: { type: 'string', default: '12' },
    seed: { type: 'string', default: 'soak' },
    jobs: { type: 'string', default: String(availableParallelism()) },
  },
});

/** Parts that other rules played prove nothing about these, so each version has a folder of its own. */
function rulesDigest(): string {
  const hash = createHash('sha256');
  for (const folder of ['engine', 'shared', 'server/cli/simulate']) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 12);
}

function playPart(folder: string, index: number): Summary {
  const path = join(folder, `${encodeURIComponent(flags.seed)}-${index}.json`);
  if (!existsSync(path)) {
    const { bots, rules } = KINDS[index % KINDS.length];
    const options = { factions: 'random', modules: 'random', rules, bots, games: GAMES_A_PART, jobs: flags.jobs };
    const args = Object.entries({ ...options, seed: `${flags.seed}+${index * GAMES_A_PART}` }).map(
      ([name, value]) => `--${name}=${value}`,
    );
    console.error(`Part ${index + 1} of ${flags.parts}: sietch simulate --check ${args.join(' ')}`);
    const { stdout } = spawnSync(
      process.execPath,
      ['--import', 'tsx', 'server/cli/main.ts', 'simulate', '--check', '--json', ...args],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
        encoding: 'utf8',
      },
    );
    if (!stdout) throw new Error(`Part ${index + 1} gave no result. Run this again to resume.`);
    writeFileSync(`${path}.new`, stdout);
    renameSync(`${path}.new`, path);
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}

if (!/^[1-9]\d*$/.test(flags.parts)) throw new Error('--parts must be a whole number from 1.');
const folder = join('.soak', rulesDigest());
mkdirSync(folder, { recursive: true });
const parts = Array.from({ length: Number(flags.parts) }, (_, index) => playPart(folder, index));

const sum = (field: 'games' | 'finished' | 'rejected' | 'stalled' | 'violations' | 'actions') =>
  parts.reduce((total, part) => total + part[field], 0);
const met = totals(parts.flatMap(({ pairings }) => Object.entries(pairings)));
const pairs = pairsOf([...FACTION_IDS, ...MODULE_IDS]);
const unmet = pairs.filter((pair) => !met[pair]);
const failures = parts.flatMap((part) => part.failures);

console.log(
  `${sum('finished')} of ${sum('games')} games finished, in ${sum('actions')} actions: ${sum('rejected')} rejected, ${sum('stalled')} stalled, ${sum('violations')} violations.`,
);
console.log(
  `${pairs.length - unmet.length} of ${pairs.length} pairs of factions and modules met, the rarest in ${Math.min(...pairs.map((pair) => met[pair] ?? 0))} games.`,
);
for (const pair of unmet) console.log(`Never met: ${pair}`);
for (const { seed, cause } of failures) console.log(`Seed ${seed}: ${cause}`);
console.log(`Each part's figures are in ${folder}.`);
process.exitCode = failures.length + unmet.length > 0 ? 1 : 0;
