// Records the games to which test/engine-version.test.ts holds this ENGINE_VERSION.
import { existsSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, ENGINE_VERSION, seatAccess, seedFrom, waitingSeats } from '../../engine/index.ts';
import { matchOf, parseRun } from '../../server/cli/simulate/matches.ts';
import { courseOf, RECORDING } from './recorded-games.ts';

const RUNS = [
  { rules: 'basic', factions: 'classic', games: 2 },
  { rules: 'advanced', factions: 'classic', games: 2 },
  { rules: 'basic', factions: 'random', players: 6, modules: 'random', games: 4 },
  { rules: 'advanced', factions: 'random', players: 6, modules: 'all', games: 8 },
];

function record({ options, seed: name, levels }) {
  const seed = seedFrom(name);
  const bots = new Map(
    options.seats.map(({ faction }, seat) => [faction, createBot(levels[seat], `${name} ${faction}`)]),
  );
  const { state } = createGame(options, seed);
  const actions = [];
  while (!state.result) {
    const [seat] = waitingSeats(state);
    actions.push(bots.get(seat).act(seatAccess(state, seat)));
    if (!apply(state, actions.at(-1)).ok) throw new Error(`A move of game ${name} was refused.`);
  }
  return { options, seed, actions, course: courseOf({ options, seed, actions }) };
}

if (existsSync(RECORDING)) {
  throw new Error(`Engine ${ENGINE_VERSION} has its games. If the rules have changed, raise ENGINE_VERSION first.`);
}
const games = RUNS.flatMap((flags, place) => {
  const run = parseRun({ ...flags, bots: 'easy,random', seed: `recording ${place}`, jobs: 1 });
  return Array.from({ length: run.games }, (_, index) => record(matchOf(run, index)));
});
writeFileSync(RECORDING, gzipSync(JSON.stringify(games), { level: 9 }));
console.log(`Recorded ${games.length} games for engine ${ENGINE_VERSION}. The recording of the last engine can go.`);
