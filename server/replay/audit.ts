/** Checks a downloaded game, with no server and no database. */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { apply, createGame, ENGINE_VERSION, type GameState } from '../../engine/index.ts';
import { FACTION_IDS, factionName } from '../../shared/factions.ts';
import { listOf } from '../../shared/names.ts';
import { gameOptionsSchema } from '../../shared/options.ts';
import { actionSchema } from '../../shared/protocol.ts';
import type { GameResult } from '../../shared/view.ts';
import { messageOf } from '../problems.ts';
import { BY_AGREEMENT } from '../table/document.ts';
import { seedHashOf } from './seed.ts';

const digits = z.string().regex(/^[0-9a-f]{64}$/, 'Expected 64 lower-case hexadecimal digits');

export const recordSchema = z.object({
  kind: z.literal('sietch-game'),
  format: z.literal(1, 'This release reads only format 1'),
  engineVersions: z.array(z.string().regex(/^\d{1,9}$/, 'Expected a number')),
  table: z.object({ seed: digits.optional(), seedHash: digits.optional(), practice: z.object({}).optional() }),
  options: gameOptionsSchema,
  seed: digits,
  /** Downloads from before the hash was published lack it. */
  seedHash: digits.optional(),
  actions: z.array(actionSchema),
  result: z.object({ winners: z.array(z.enum(FACTION_IDS)), rule: z.string(), how: z.string() }),
  state: z.record(z.string(), z.unknown()),
});
type GameFile = z.output<typeof recordSchema>;

export interface Audit {
  ok: boolean;
  /** `other-release`: it does not replay, and says that rules other than this release's played it. */
  verdict: 'sound' | 'wrong-seed' | 'wrong-course' | 'other-release';
  cause: string | null;
  seed: string;
  /** Worked out from the seed. */
  seedHash: string;
  /** What that was compared with. Only a hash noted at the start shows that the seed was fixed by then. */
  comparedWith: 'noted' | 'file' | null;
  actions: number;
  result: GameResult;
  practice: boolean;
}

function seedFault({ seed, seedHash, table }: GameFile, noted: string | undefined): string | null {
  const hash = seedHashOf(seed);
  if (noted && noted !== hash) return `The seed's hash is ${hash}, which is not the one that you noted.`;
  if ([seedHash, table.seedHash].some((stated) => stated && stated !== hash))
    return `The seed's hash is ${hash}, which is not the one that the file states.`;
  return table.seed && table.seed !== seed ? 'The file states two different seeds.' : null;
}

function endingFault(state: GameState, file: GameFile): string | null {
  const reached: Record<string, unknown> = JSON.parse(JSON.stringify(state));
  const fields = [...new Set([...Object.keys(reached), ...Object.keys(file.state)])];
  const differing = fields.filter((field) => !isDeepStrictEqual(reached[field], file.state[field]));
  if (differing.length > 0) {
    const named = listOf(differing.map((field) => JSON.stringify(field)));
    return `The seed and the actions lead to another state than the file's. It differs in ${named}.`;
  }
  if (isDeepStrictEqual(reached.result ?? BY_AGREEMENT, file.result)) return null;
  return "The seed and the actions lead to another result than the file's.";
}

function courseFault(file: GameFile): string | null {
  try {
    const { state } = createGame(file.options, file.seed);
    for (const [index, action] of file.actions.entries()) {
      const outcome = apply(state, action);
      if (outcome.ok) continue;
      const { rule, reason } = outcome.refusal;
      return `Action ${index + 1}, by ${factionName(action.seat)}, is refused by rule ${rule}: ${reason}`;
    }
    return endingFault(state, file);
  } catch (error) {
    return `The game cannot be played again: ${messageOf(error)}`;
  }
}

function judge(file: GameFile, noted: string | undefined): Pick<Audit, 'verdict' | 'cause'> {
  const wrongSeed = seedFault(file, noted);
  if (wrongSeed) return { verdict: 'wrong-seed', cause: wrongSeed };
  const cause = courseFault(file);
  if (!cause) return { verdict: 'sound', cause };
  const others = file.engineVersions.filter((engine) => Number(engine) !== ENGINE_VERSION);
  if (others.length === 0) return { verdict: 'wrong-course', cause };
  const which = others.some((engine) => Number(engine) > ENGINE_VERSION) ? 'a later' : 'an earlier';
  const release = `${which} release (engine ${listOf(others)}; this is ${ENGINE_VERSION})`;
  return {
    verdict: 'other-release',
    cause: `The game was played under ${release}, and replays differently. Check it with that release. ${cause}`,
  };
}

export function audit(file: GameFile, noted?: string): Audit {
  const { seed, seedHash, actions, result, table } = file;
  const { verdict, cause } = judge(file, noted);
  return {
    ok: verdict === 'sound',
    verdict,
    cause,
    seed,
    seedHash: seedHashOf(seed),
    comparedWith: noted ? 'noted' : (seedHash ?? table.seedHash) ? 'file' : null,
    actions: actions.length,
    result,
    practice: table.practice !== undefined,
  };
}
