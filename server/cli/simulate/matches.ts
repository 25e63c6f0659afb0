import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { Chance } from '../../../engine/kernel/chance.ts';
import type { Match } from '../../../engine/simulation.ts';
import { CIRCLE_SECTORS } from '../../../shared/board/index.ts';
import { CLASSIC_FACTIONS, FACTION_IDS, type FactionId } from '../../../shared/factions.ts';
import { allowedModules, MODULE_IDS, modulesRefusal } from '../../../shared/modules.ts';
import { BOT_LEVELS, MAX_PLAYERS, MIN_PLAYERS, RULE_SETS } from '../../../shared/options.ts';

function whole(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function oneOf<Id extends string>(ids: readonly Id[], besides = ''): z.ZodType<Id> {
  return z.enum(ids, { error: ({ input }) => `"${input}" is not one of ${ids.join(', ')}${besides}` });
}

function listOf<Id extends string>(ids: readonly Id[], besides?: string): z.ZodType<Id[]> {
  return z.preprocess(
    (text) =>
      String(text)
        .split(',')
        .map((id) => id.trim()),
    z.array(oneOf(ids, besides)),
  );
}

const FACTION_SETS: Readonly<Record<string, readonly FactionId[]>> = { classic: CLASSIC_FACTIONS, random: FACTION_IDS };

const flagsSchema = z.object({
  rules: oneOf(RULE_SETS),
  factions: z.preprocess(
    (text) => (Object.hasOwn(FACTION_SETS, String(text)) ? FACTION_SETS[String(text)] : text),
    listOf(FACTION_IDS, ' (or "classic" or "random" alone)'),
  ),
  modules: z
    .preprocess(
      (text) => (text === 'all' || text === 'random' ? MODULE_IDS : text),
      listOf(MODULE_IDS, ' (or "all" or "random" alone)'),
    )
    .default([]),
  players: whole(MIN_PLAYERS, MAX_PLAYERS).optional(),
  bots: listOf(BOT_LEVELS),
  games: whole(1, 1_000_000),
  seed: z.string().default(() => randomBytes(4).toString('hex')),
  jobs: whole(1, 256),
  check: z.boolean().default(false),
  json: z.boolean().default(false),
});

/** A run of games. Without `players`, each game draws its own number. */
export type Run = z.output<typeof flagsSchema> & { drawsModules: boolean };

export function parseRun(flags: Record<string, unknown>): Run {
  const parsed = flagsSchema.safeParse(flags);
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join('; '));
  const run = { ...parsed.data, drawsModules: flags.modules === 'random' };
  if (run.drawsModules || flags.modules === 'all') run.modules = allowedModules(run.rules);
  const forbidden = modulesRefusal(run.rules, run.modules);
  if (forbidden) throw new Error(`--modules: ${forbidden.reason} (${forbidden.rule})`);
  if (new Set(run.factions).size < run.factions.length) throw new Error('--factions: a faction is named twice');
  if (flags.factions !== 'random') run.players ??= Math.min(MAX_PLAYERS, run.factions.length);
  if (run.factions.length < Math.max(MIN_PLAYERS, run.players ?? 0)) {
    throw new Error(`--factions: name at least ${Math.max(MIN_PLAYERS, run.players ?? 0)}`);
  }
  return run;
}

/** Game N of seed S has the seed `S+N`, and a run from `S+N` starts at that game. */
export function matchOf(run: Run, index: number): Match {
  const [, base = run.seed, first = '0'] = /^(.*)\+(\d+)$/.exec(run.seed) ?? [];
  const number = Number(first) + index;
  const seed = `${base}+${number}`;
  const chance = Chance.from(`${seed} seating`);
  const seated = chance.shuffled(run.factions).slice(0, run.players ?? chance.between(MIN_PLAYERS, MAX_PLAYERS));
  const circles = chance.shuffled([...CIRCLE_SECTORS.keys()]);
  const seats = run.factions
    .filter((id) => seated.includes(id))
    .map((faction, seat) => ({ faction, circle: circles[seat] ?? seat }));
  const levels = seats.map((_, seat) => run.bots[(seat + number) % run.bots.length] ?? 'easy');
  const modules = run.modules.filter(() => !run.drawsModules || chance.happens(0.5));
  return { seed, options: { rules: run.rules, modules, seats }, levels };
}
