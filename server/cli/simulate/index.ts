import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parseRun, type Run } from './matches.ts';
import { type Played, playGame } from './play.ts';
import { describe, summarise } from './summary.ts';

const PROGRESS_MS = 5000;
/** The build points this at the bundled job. */
const JOB = new URL('./job.ts', import.meta.url);

function loaderFlags(): string[] {
  if (!JOB.pathname.endsWith('.ts')) return [];
  return ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];
}

/** Feeds one child process with games until there are none left. */
function runJob(run: Run, indexes: Iterator<number>, record: (index: number, game: Played) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = fork(JOB, { execArgv: [...process.execArgv, ...loaderFlags()] });
    let index = 0;
    function feed(): void {
      const next = indexes.next();
      if (next.done) child.disconnect();
      else child.send({ run, index: next.value });
      index = next.value;
    }
    child.on('message', (game: Played) => {
      record(index, game);
      feed();
    });
    child.on('error', reject);
    child.on('exit', (code, signal) =>
      code === 0 ? resolve() : reject(new Error(`A job ended with ${signal ?? `code ${code}`}.`)),
    );
    feed();
  });
}

async function playAll(run: Run): Promise<Played[]> {
  const games: Played[] = new Array(run.games);
  let done = 0;
  let reportedAt = Date.now();
  function record(index: number, game: Played): void {
    games[index] = game;
    done += 1;
    if (game.failure) console.error(`Failed; repeat with --seed ${game.match.seed} --games 1. ${game.failure.cause}`);
    if (Date.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = Date.now();
    console.error(`${done} of ${run.games} games`);
  }
  const indexes = games.keys();
  if (run.jobs === 1) for (const index of indexes) record(index, playGame(run, index));
  else await Promise.all(Array.from({ length: Math.min(run.jobs, run.games) }, () => runJob(run, indexes, record)));
  return games;
}

export async function simulate(flags: Record<string, unknown>): Promise<void> {
  const run = parseRun(flags);
  const summary = summarise(run.seed, await playAll(run));
  console.log(run.json ? JSON.stringify(summary) : describe(summary));
  if (summary.failures.length > 0) process.exitCode = 1;
}
