// Counts CPU time, since wall time on a shared machine is noisy.
import { cpus } from 'node:os';
import { parseRun } from '../../server/cli/simulate/matches.ts';
import { playGame } from '../../server/cli/simulate/play.ts';
import { summarise } from '../../server/cli/simulate/summary.ts';
import { RULE_SETS } from '../../shared/options.ts';

const WARM_UP = 50;
const GAMES = 200;

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const rules of RULE_SETS) {
  const run = parseRun({ rules, factions: 'classic', bots: 'easy', games: WARM_UP + GAMES, seed: 'bench', jobs: 1 });
  const played = Array.from({ length: run.games }, (_, index) => playGame(run, index)).slice(WARM_UP);
  const { finished, cpuSeconds, actions, meanFinalTurn } = summarise(run.seed, played);
  if (finished < GAMES) throw new Error(`Only ${finished} of ${GAMES} games finished.`);
  const perAction = ((cpuSeconds / actions) * 1e6).toFixed(1);
  console.log(
    `${rules}, six easy bots: ${(GAMES / cpuSeconds).toFixed(1)} games per CPU-second ` +
      `(${Math.round(actions / GAMES)} actions and ${meanFinalTurn} turns a game, ${perAction} µs an action)`,
  );
}
