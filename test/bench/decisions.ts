// The CPU time of single decisions, views and quotes included. Six bots of one level play Advanced games.
import { type Bot, createBot } from '../../engine/bots/index.ts';
import { playMatch } from '../../engine/simulation.ts';
import { matchOf, parseRun } from '../../server/cli/simulate/matches.ts';

const RUNS = [
  { level: 'easy', games: 40, warmUp: 10, target: 5 },
  { level: 'medium', games: 40, warmUp: 10, target: 5 },
  { level: 'hard', games: 40, warmUp: 10, target: 5 },
  { level: 'brutal', games: 3, warmUp: 0, target: 500 },
];

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function percentile(times: readonly number[], part: number): string {
  return times.toSorted((a, b) => a - b)[Math.ceil(part * times.length) - 1].toFixed(2);
}

for (const { level, games, warmUp, target } of RUNS) {
  const flags = { factions: 'random', modules: 'random', players: 6, seed: 'bench', jobs: 1 };
  const run = parseRun({ ...flags, rules: 'advanced', bots: level, games: warmUp + games });
  const [all, searches]: number[][] = [[], []];
  const timed = (bot: Bot): Bot => ({
    ...bot,
    act(seat) {
      const [cpu, clock] = [cpuMs(), performance.now()];
      const action = bot.act(seat);
      // Each overstates this thread's CPU: one counts the runtime's other threads, and one the machine's other work.
      const time = Math.min(cpuMs() - cpu, performance.now() - clock);
      // Windows are nearly all passes, and would flatter the figure.
      if (seat.decision?.manner !== 'window') all.push(time);
      if (bot.ponders?.(seat)) searches.push(time);
      return action;
    },
  });
  for (let index = 0; index < run.games; index++) {
    const seat = index < warmUp ? createBot : (...made: Parameters<typeof createBot>) => timed(createBot(...made));
    const { failure } = playMatch({ ...matchOf(run, index), seat });
    if (failure) throw new Error(failure.cause);
  }
  const searched =
    searches.length > 0
      ? `; ${(searches.length / games / 6).toFixed(1)} searches a seat a game, median ${percentile(searches, 0.5)}, longest ${percentile(searches, 1)}`
      : '';
  console.log(
    `${level}: ${all.length} decisions, median ${percentile(all, 0.5)} ms, p99 ${percentile(all, 0.99)} (target ${target})${searched}`,
  );
}
