// Tunes a level's weights by self-play. Every seat plays with each weight nudged up or down at random, and after
// each round the weights move toward the nudges that won more. It prints the weights; nothing is written.
import { parseArgs } from 'node:util';
import { createBot } from '../../engine/bots/index.ts';
import { strategicBot } from '../../engine/bots/strategy/index.ts';
import { HARD, MEDIUM, type Weights } from '../../engine/bots/strategy/weights.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { playMatch } from '../../engine/simulation.ts';
import { matchOf, parseRun } from '../../server/cli/simulate/matches.ts';

const NUDGE = 0.45;
/** Weights that are chances or parts, and those that may be negative, move by these steps instead. */
const STEPS: Partial<Record<string, number>> = {
  garrison: 0.25,
  gamble: 0.5,
  sparing: 0.5,
  fickleness: 15,
  daring: 1,
  stretch: 0.7,
  opening: 0.25,
  rivalNearWin: 1.5,
  foeDial: 0.12,
  partner: 12,
};
const SHARES = [
  'lasting',
  'variety',
  'opening',
  'appetite',
  'reinforcing',
  'alarm',
  'trust',
  'surge',
  'secondSurge',
  'foeYields',
];

const { values: flags } = parseArgs({
  options: {
    level: { type: 'string', default: 'hard' },
    bots: { type: 'string' },
    factions: { type: 'string', default: 'classic' },
    rounds: { type: 'string', default: '8' },
    games: { type: 'string', default: '300' },
    seed: { type: 'string', default: 'tune' },
    from: { type: 'string', default: '{}' },
    fixed: { type: 'string', default: '' },
  },
});

const style = flags.level === 'medium' ? MEDIUM : HARD;
const games = Number(flags.games);
const { factions, seed } = flags;
const run = parseRun({
  rules: 'advanced',
  factions,
  players: 6,
  bots: flags.bots ?? flags.level,
  games,
  seed,
  jobs: 1,
});
const chance = Chance.from(`${seed} nudges`);
let weights: Weights = { ...style.weights, ...JSON.parse(flags.from) };
const names = Object.keys(weights).filter((name) => !flags.fixed.split(',').includes(name));

function moved(by: readonly number[]): Weights {
  const entries = Object.entries(weights).map(([name, value]) => {
    const [nudges = 0, step] = [by[names.indexOf(name)], STEPS[name]];
    const next = step ? value + nudges * step : value * Math.exp(nudges * NUDGE);
    return [name, SHARES.includes(name) ? Math.max(0, Math.min(0.95, next)) : next];
  });
  return { ...weights, ...Object.fromEntries(entries) };
}

for (let round = 0; round < Number(flags.rounds); round++) {
  const samples: { faction: string; nudges: number[]; share: number }[] = [];
  let turns = 0;
  for (let game = 0; game < games; game++) {
    const seats = new Map<string, number[]>();
    const { winners, failure, finalTurn } = playMatch({
      ...matchOf(run, round * games + game),
      seat(level, text) {
        if (level !== flags.level) return createBot(level, text);
        const nudges = names.map(() => (chance.happens(0.5) ? 1 : -1));
        seats.set(text.split(' ').at(-1) ?? '', nudges);
        return strategicBot(Chance.from(text), { ...style, weights: moved(nudges) });
      },
    });
    if (failure) console.error(`Game ${round * games + game}: ${failure.cause}`);
    turns += finalTurn;
    for (const [faction, nudges] of seats)
      samples.push({ faction, nudges, share: winners.some((id) => id === faction) ? 1 / winners.length : 0 });
  }
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const usual = new Map(
    run.factions.map((id) => [
      String(id),
      mean(samples.filter(({ faction }) => faction === id).map(({ share }) => share)),
    ]),
  );
  const gains = samples.map(({ faction, share }) => share - (usual.get(faction) ?? 0));
  const error = Math.sqrt(mean(gains.map((gain) => gain ** 2)) / samples.length);
  const scores = names.map((_, at) => mean(samples.map(({ nudges }, index) => nudges[at] * gains[index])) / error);
  weights = moved(scores.map((score) => Math.max(-1, Math.min(1, score / 4))));
  const clear = names.flatMap((name, at) => (Math.abs(scores[at]) > 1.8 ? [`${name} ${scores[at].toFixed(1)}`] : []));
  console.error(
    `Round ${round + 1}: share ${mean(samples.map(({ share }) => share)).toFixed(3)}, ${(turns / games).toFixed(1)} turns; ${clear.join(', ')}`,
  );
  console.log(
    JSON.stringify(weights, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(2)) : value)),
  );
}
