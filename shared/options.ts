import { z } from 'zod';
import { CIRCLE_SECTORS } from './board/index.ts';
import { FACTION_IDS } from './factions.ts';
import { MODULE_IDS, modulesRefusal } from './modules.ts';

export const RULE_SETS = ['basic', 'advanced'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

export const BOT_LEVELS = ['easy', 'medium', 'hard', 'brutal', 'random'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const seatSchema = z.strictObject({
  faction: z.enum(FACTION_IDS),
  /** An index into `CIRCLE_SECTORS`. */
  circle: z
    .int()
    .min(0)
    .max(CIRCLE_SECTORS.length - 1),
});

function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** In their usual order, each once. */
export const modulesSchema = z
  .array(z.enum(MODULE_IDS))
  .transform((chosen) => MODULE_IDS.filter((id) => chosen.includes(id)));

export const gameOptionsSchema = z
  .strictObject({
    rules: z.enum(RULE_SETS),
    modules: modulesSchema.optional(),
    seats: z
      .array(seatSchema)
      .min(MIN_PLAYERS, `A game needs at least ${MIN_PLAYERS} players (SET-1).`)
      .max(MAX_PLAYERS, `A game has at most ${MAX_PLAYERS} players (SET-1).`)
      .refine((seats) => allDiffer(seats.map((seat) => seat.faction)), 'Each player takes a different faction (SET-1).')
      .refine((seats) => allDiffer(seats.map((seat) => seat.circle)), 'Each faction takes a different circle (SET-6).'),
  })
  .superRefine(({ rules, modules = [] }, context) => {
    const refusal = modulesRefusal(rules, modules);
    if (refusal)
      context.addIssue({ code: 'custom', path: ['modules'], message: `${refusal.reason} (${refusal.rule})` });
  });
export type GameOptions = z.infer<typeof gameOptionsSchema>;
