import type { Failure } from '../../../engine/simulation.ts';
import { neverSwapped, type SwapCounts } from '../../../engine/swap/swap-test.ts';
import type { Played } from './play.ts';

type Counts = Record<string, number>;

export interface Summary extends Record<Failure['kind'], number> {
  seed: string;
  games: number;
  finished: number;
  actions: number;
  cpuSeconds: number;
  meanFinalTurn: number;
  battlesPerGame: number;
  promptsPerSeatTurn: number;
  windowsPerTurn: number;
  winShare: Counts;
  winShareByLevel: Counts;
  /** Half the width of each level's 95% confidence interval. */
  marginByLevel: Counts;
  ruleUses: Counts;
  /** How many swap tests really changed each kind of secret. */
  swaps: Counts;
  /** How many games had each pair of factions or modules, as `atreides+homeworlds`. */
  pairings: Counts;
  failures: (Failure & { seed: string })[];
}

function sum(games: readonly Played[], value: (game: Played) => number): number {
  return games.reduce((total, game) => total + value(game), 0);
}

function ratio(top: number, bottom: number): number {
  return bottom === 0 ? 0 : Math.round((top / bottom) * 1000) / 1000;
}

export function totals(entries: readonly (readonly [string, number])[], divisor = 1): Counts {
  const counts = new Map<string, number>();
  for (const [key, count] of entries) counts.set(key, (counts.get(key) ?? 0) + count);
  const sorted = [...counts].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return Object.fromEntries(sorted.map(([key, count]) => [key, ratio(count, divisor)]));
}

/** Each win is split among its winners. */
function seatsOf({ match, winners }: Played): { faction: string; level: string; share: number }[] {
  return match.options.seats.map(({ faction }, index) => ({
    faction,
    level: match.levels[index] ?? '',
    share: winners.includes(faction) ? 1 / winners.length : 0,
  }));
}

function marginsOf(games: readonly Played[]): Counts {
  const levels = [...new Set(games.flatMap(({ match }) => match.levels))];
  return totals(
    levels.map((level) => {
      const shareOf = (game: Played): number =>
        seatsOf(game).reduce((total, seat) => total + (seat.level === level ? seat.share : 0), 0);
      const mean = sum(games, shareOf) / games.length;
      const variance = sum(games, (game) => (shareOf(game) - mean) ** 2) / Math.max(1, games.length - 1);
      return [level, 1.96 * Math.sqrt(variance / games.length)];
    }),
  );
}

export function pairsOf(ids: readonly string[]): string[] {
  return ids.toSorted().flatMap((id, index, sorted) => sorted.slice(index + 1).map((other) => `${id}+${other}`));
}

function pairingsIn({ match: { options } }: Played): [string, number][] {
  return pairsOf([...options.seats.map(({ faction }) => faction), ...(options.modules ?? [])]).map((pair) => [pair, 1]);
}

function swapsIn(games: readonly Played[]): SwapCounts {
  const counts: SwapCounts = {};
  for (const [kind, { held, swapped }] of games.flatMap(({ swaps }) => Object.entries(swaps))) {
    counts[kind] = { held: held + (counts[kind]?.held ?? 0), swapped: swapped + (counts[kind]?.swapped ?? 0) };
  }
  return counts;
}

export function summarise(seed: string, games: readonly Played[]): Summary {
  const finished = games.filter(({ failure }) => !failure);
  const failed = (kind: Failure['kind']): number => games.filter(({ failure }) => failure?.kind === kind).length;
  const swaps = swapsIn(games);
  const unswapped = neverSwapped(swaps).map(
    (kind): Failure => ({ kind: 'violations', cause: `The secret "${kind}" was never really swapped.` }),
  );
  const seats = finished.flatMap(seatsOf);
  const seatTurns = sum(finished, ({ finalTurn, match }) => finalTurn * match.levels.length);
  return {
    seed,
    games: games.length,
    finished: finished.length,
    rejected: failed('rejected'),
    stalled: failed('stalled'),
    violations: failed('violations') + unswapped.length,
    actions: sum(games, ({ actions }) => actions),
    cpuSeconds: ratio(
      sum(games, ({ cpuSeconds }) => cpuSeconds),
      1,
    ),
    meanFinalTurn: ratio(
      sum(finished, ({ finalTurn }) => finalTurn),
      finished.length,
    ),
    battlesPerGame: ratio(
      sum(finished, ({ ruleUses }) => ruleUses['BAT-2'] ?? 0),
      finished.length,
    ),
    promptsPerSeatTurn: ratio(
      sum(finished, ({ prompts }) => prompts),
      seatTurns,
    ),
    windowsPerTurn: ratio(
      sum(finished, ({ windows }) => windows),
      sum(finished, ({ finalTurn }) => finalTurn),
    ),
    winShare: totals(
      seats.map(({ faction, share }) => [faction, share]),
      finished.length,
    ),
    winShareByLevel: totals(
      seats.map(({ level, share }) => [level, share]),
      finished.length,
    ),
    marginByLevel: marginsOf(finished),
    ruleUses: totals(games.flatMap(({ ruleUses }) => Object.entries(ruleUses))),
    swaps: totals(Object.entries(swaps).map(([kind, { swapped }]) => [kind, swapped])),
    pairings: totals(games.flatMap(pairingsIn)),
    failures: [
      ...games.flatMap(({ failure, match }) => (failure ? [{ seed: match.seed, ...failure }] : [])),
      ...unswapped.map((failure) => ({ seed, ...failure })),
    ],
  };
}

function percentages(shares: Counts, margins: Counts = {}): string {
  return Object.entries(shares)
    .map(
      ([key, share]) =>
        `${key} ${(share * 100).toFixed(1)}%${margins[key] ? ` ± ${(margins[key] * 100).toFixed(1)}` : ''}`,
    )
    .join(', ');
}

export function describe(summary: Summary): string {
  const { games, finished, rejected, stalled, violations } = summary;
  const swaps = Object.entries(summary.swaps);
  return [
    `Seed ${summary.seed}: ${finished} of ${games} games finished; ${rejected} rejected, ${stalled} stalled, ${violations} violations.`,
    `${summary.actions} actions in ${summary.cpuSeconds} CPU seconds of play.`,
    `Mean final turn ${summary.meanFinalTurn}, ${summary.battlesPerGame} battles a game, ${summary.promptsPerSeatTurn} prompts a seat a turn, ${summary.windowsPerTurn} windows a turn.`,
    `Wins by faction: ${percentages(summary.winShare)}`,
    `Wins by level: ${percentages(summary.winShareByLevel, summary.marginByLevel)}`,
    `${Object.keys(summary.ruleUses).length} rules were logged.`,
    ...(swaps.length > 0 ? [`Secrets swapped: ${swaps.map((entry) => entry.join(' ')).join(', ')}`] : []),
    ...summary.failures.map(({ seed, cause }) => `Seed ${seed}: ${cause}`),
  ].join('\n');
}
