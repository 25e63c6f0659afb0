import { expect, test } from 'vitest';
import { matchOf, parseRun } from '../../../server/cli/simulate/matches.ts';
import { playGame } from '../../../server/cli/simulate/play.ts';
import { summarise } from '../../../server/cli/simulate/summary.ts';
import { DEFAULT_COUNTDOWN_MS } from '../../../shared/limits.ts';
import { MODULE_IDS } from '../../../shared/modules.ts';
import { sietch } from './sietch.ts';

const FLAGS = { rules: 'basic', factions: 'random', bots: 'easy', games: '1', jobs: '1', seed: 's' };

test('simulate gives the same result however many jobs play it', () => {
  const [one, two] = [1, 2].map((jobs) =>
    JSON.parse(sietch(`simulate --games 3 --seed s --json --jobs ${jobs}`).stdout),
  );
  expect(one).toMatchObject({
    games: 3,
    finished: 3,
    rejected: 0,
    stalled: 0,
    violations: 0,
    winShareByLevel: { easy: 1 },
  });
  expect({ ...two, cpuSeconds: 0 }).toEqual({ ...one, cpuSeconds: 0 });
});

test("a game's own seed repeats it, seating and levels included", () => {
  const flags = { ...FLAGS, bots: 'easy,random' };
  const seventh = matchOf(parseRun(flags), 7);
  expect(matchOf(parseRun({ ...flags, seed: seventh.seed }), 0)).toEqual(seventh);
});

test('levels rotate over the factions, and random tables seat 2 to 6', () => {
  const run = parseRun({ ...FLAGS, factions: 'guild,fremen,emperor', bots: 'easy,random,random' });
  expect([0, 1, 2].map((game) => matchOf(run, game).levels.indexOf('easy'))).toEqual([0, 2, 1]);
  const sizes = Array.from({ length: 40 }, (_, game) => matchOf(parseRun(FLAGS), game).levels.length);
  expect(new Set(sizes)).toEqual(new Set([2, 3, 4, 5, 6]));
});

test.each([
  [{ factions: 'guild,sardaukar' }, '--factions: "sardaukar" is not one of'],
  [{ factions: 'guild,guild' }, 'named twice'],
  [{ factions: 'guild,fremen', players: '3' }, 'name at least 3'],
  [{ players: '7' }, '--players: must be a whole number from 2 to 6'],
  [{ games: 'many' }, '--games: must be a whole number'],
  [{ bots: 'genius' }, '--bots: "genius" is not one of'],
])('simulate refuses %j', (flags, cause) => {
  expect(() => parseRun({ ...FLAGS, ...flags })).toThrow(cause);
});

test('six-player Advanced games ask little: 20 prompts a seat, and a minute of countdowns, a turn at most', () => {
  const run = parseRun({ ...FLAGS, rules: 'advanced', factions: 'classic', games: '12' });
  const summary = summarise(
    run.seed,
    Array.from({ length: run.games }, (_, index) => playGame(run, index)),
  );
  expect(summary.finished).toBe(12);
  expect(summary.promptsPerSeatTurn).toBeLessThanOrEqual(20);
  expect(summary.windowsPerTurn * DEFAULT_COUNTDOWN_MS).toBeLessThanOrEqual(60_000);
});

test('a run fails if a kind of secret was held and never swapped', () => {
  const run = parseRun(FLAGS);
  const swaps = { hand: { held: 30, swapped: 0 }, spice: { held: 30, swapped: 30 } };
  expect(summarise(run.seed, [{ ...playGame(run, 0), swaps }])).toMatchObject({
    violations: 1,
    failures: [{ cause: 'The secret "hand" was never really swapped.' }],
  });
});

test('--modules takes a list, all of them, or a draw for each game', () => {
  const chosen = (modules: string) =>
    new Set(
      Array.from({ length: 4000 }, (_, game) =>
        matchOf(parseRun({ ...FLAGS, rules: 'basic', modules }), game).options.modules?.join(),
      ),
    );
  expect(chosen('tech-tokens')).toEqual(new Set(['tech-tokens']));
  expect(chosen('all')).toEqual(new Set([MODULE_IDS.filter((id) => id !== 'stronghold-cards').join()]));
  expect(chosen('random').size).toBe(2 ** (MODULE_IDS.length - 1));
  expect(() => chosen('stronghold-cards')).toThrow('need the Advanced rules');
  expect(() => chosen('homeworld')).toThrow('--modules: "homeworld" is not one of');
});
