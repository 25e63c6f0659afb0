// The engine's timed runs. `engine.ts` bundles this file, runs it in a process of its own and reads what it prints.
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, loadGame, seedFrom } from '../../engine/index.ts';
import { playMatch } from '../../engine/simulation.ts';
import { matchOf, parseRun } from '../../server/cli/simulate/matches.ts';

// The compiler is still at work for the first hundred games or so.
const WARM_UP = 150;
const RECORDED = 50;
const GAMES = 100;
const REPLAYS = 4;
const LOADS = 10;
const RUN = parseRun({ rules: 'advanced', factions: 'classic', bots: 'medium', games: 1, seed: 'bench', jobs: 1 });

/** Of all the process's threads, so the collector and the compiler count. */
function cpuSeconds(job) {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function play(match) {
  const report = playMatch(match);
  if (report.failure) throw new Error(`Game ${match.seed} failed: ${report.failure.cause}`);
  return report;
}

function record(match) {
  const actions = [];
  const keep = (action) => {
    if (action) actions.push(action);
    return action;
  };
  const seat = (level, seed) => {
    const bot = createBot(level, seed);
    return { act: (access) => keep(bot.act(access)), reply: (access) => keep(bot.reply?.(access)) };
  };
  play({ ...match, seat });
  // Recorded actions come from storage as JSON.
  return JSON.parse(JSON.stringify({ options: match.options, seed: seedFrom(match.seed), actions }));
}

function replay({ options, seed, actions }) {
  const { state } = createGame(options, seed);
  for (const action of actions) if (!apply(state, action).ok) throw new Error('A recorded action was refused.');
  if (!state.result) throw new Error('A replayed game did not end.');
  return state;
}

/** The mean CPU time of one round of a job, after as many rounds to warm up. */
function perRound(rounds, job) {
  const repeat = () => {
    for (let round = 0; round < rounds; round++) job();
  };
  repeat();
  return cpuSeconds(repeat) / rounds;
}

const recorded = Array.from({ length: RECORDED }, (_, index) => record(matchOf(RUN, index)));
for (let index = RECORDED; index < WARM_UP; index++) play(matchOf(RUN, index));
let actions = 0;
const playing = cpuSeconds(() => {
  for (let index = 0; index < GAMES; index++) actions += play(matchOf(RUN, WARM_UP + index)).actions;
});
const replaying = perRound(REPLAYS, () => recorded.forEach(replay));
const saves = recorded.map((game) => JSON.stringify(replay(game)));
const loading = perRound(LOADS, () => {
  for (const save of saves) loadGame(JSON.parse(save));
});

console.log(
  JSON.stringify({
    gamesPerSecond: GAMES / playing,
    actionsPerGame: actions / GAMES,
    replayMicroseconds: (replaying / recorded.flatMap((game) => game.actions).length) * 1e6,
    loadMilliseconds: (loading / saves.length) * 1e3,
  }),
);
