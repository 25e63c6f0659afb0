import { z } from 'zod';
import { digestOf } from '../../db/chain.ts';
import { type GameState, loadGame, waitingSeats } from '../../engine/index.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { BOT_LEVELS, type BotLevel, modulesSchema, RULE_SETS } from '../../shared/options.ts';
import { DEFAULT_ORDERS, type Orders } from '../../shared/orders.ts';
import { PHASES } from '../../shared/phases.ts';
import { ordersSchema } from '../../shared/protocol.ts';
import { FACTION_POOLS, PACES, STAND_IN_CAUSES, type TableStatus, VISIBILITIES } from '../../shared/table.ts';
import type { GameResult } from '../../shared/view.ts';
import { describeIssues, messageOf } from '../problems.ts';
import { motionSchema } from './motion-schema.ts';

/** The version of the document's shape. The game's state inside it has its own. */
export const TABLE_FORMAT = 1;

/** The hash of a seat token, which is all that the server keeps of it. */
export type Holder = string;

export function holderOf(token: string): Holder {
  return digestOf(token);
}

const seatSchema = z.strictObject({
  id: z.int(),
  name: z.string(),
  bot: z.enum(BOT_LEVELS).nullable(),
  faction: z.enum(FACTION_IDS).nullable(),
  circle: z.int().nullable(),
  ready: z.boolean(),
  holder: z.string().nullable(),
  /** Absent until the seat changes the defaults. */
  orders: ordersSchema.optional(),
  muted: z.literal(true).optional(),
  standIn: z.strictObject({ level: z.enum(BOT_LEVELS), cause: z.enum(STAND_IN_CAUSES) }).optional(),
  /** The hash of a one-time key to the seat. */
  handover: z.strictObject({ key: z.string(), endsAt: z.int() }).optional(),
  /** The person's last move, while it can be taken back without a vote. */
  retractable: z.strictObject({ title: z.string(), quiet: z.boolean() }).optional(),
  /** When it last took back a move that the others did not see. */
  retractedAt: z.int().optional(),
  /** The serial of the pause in which it was last denied a takeback. */
  deniedIn: z.int().optional(),
});
export type Seat = z.output<typeof seatSchema>;

const gameSchema = z.strictObject({
  seed: z.string(),
  /** Apart from the game's seed, so that a bot's choices tell nothing of the shuffles. */
  botSeed: z.string(),
  state: z.unknown().transform((json): GameState => loadGame(json)),
});
export type RunningGame = z.output<typeof gameSchema>;

const documentSchema = z.strictObject({
  code: z.string(),
  title: z.string(),
  visibility: z.enum(VISIBILITIES),
  rules: z.enum(RULE_SETS),
  modules: modulesSchema,
  factionPool: z.enum(FACTION_POOLS).default('classic'),
  pace: z.enum(PACES),
  countdownMs: z.int(),
  botDelayMs: z.int(),
  clockMs: z.int().optional(),
  host: z.int().nullable(),
  nextSeat: z.int(),
  seats: z.array(seatSchema),
  game: gameSchema.nullable(),
  /** For the window with the serial `pause`. It has no end while it is held. */
  countdown: z.strictObject({ pause: z.int(), lengthMs: z.int(), endsAt: z.int().nullable() }).nullable(),
  /** The ids of the decisions whose seats hold their countdowns. */
  holds: z.array(z.string()),
  /** When the open decision was asked. Absent until the first such change since the table's creation. */
  askedAt: z.int().optional(),
  rematch: z.strictObject({ code: z.string(), by: z.int() }).optional(),
  /** The code of the table that this one follows. */
  rematchOf: z.string().optional(),
  paused: z.literal(true).optional(),
  closed: z.literal(true).optional(),
  /** When it was last rewound. */
  rewoundAt: z.int().optional(),
  /** `asking` names the pause, and the latest time that anybody was asked in it. */
  clock: z
    .strictObject({
      asking: z.string(),
      time: z.union([z.strictObject({ endsAt: z.int() }), z.strictObject({ leftMs: z.int() })]),
    })
    .optional(),
  recess: z.strictObject({ by: z.int() }).optional(),
  motions: z.array(motionSchema).optional(),
  /** How many motions there have been. */
  motionCount: z.int().optional(),
  /** The players have agreed to stop. The game's state stays as it was. */
  ended: z.literal(true).optional(),
  /** Where it took up a finished game. */
  practice: z.strictObject({ turn: z.int(), phase: z.enum(PHASES) }).optional(),
});

/** Everything that is saved of a table, secrets included. */
export type TableDocument = z.output<typeof documentSchema>;

/** Throws an error that names what is wrong. */
export function parseDocument({ format, json }: { format: number; json: string }): TableDocument {
  if (format !== TABLE_FORMAT) {
    throw new Error(`It was saved in format ${format}, and this release reads format ${TABLE_FORMAT}.`);
  }
  const parsed = documentSchema.safeParse(JSON.parse(json));
  if (!parsed.success) throw new Error(describeIssues(parsed.error));
  return parsed.data;
}

/** Null where `parseDocument` would throw. */
export function readable(saved: { format: number; json: string }): TableDocument | null {
  try {
    return parseDocument(saved);
  } catch {
    return null;
  }
}

/**
 * Why `parseDocument` failed, in words for players and the log. An invariant names no card, but the JSON parser quotes
 * the save, and an exception inside a check may say anything.
 */
export function publicCause(error: unknown): string {
  if (error instanceof SyntaxError) return 'Its text is not JSON.';
  return messageOf(error).replace(/(The state cannot be checked):.*/s, '$1.');
}

/** The seats of a saved document, whether or not its game can be loaded. */
export function seatsIn(json: string): Seat[] {
  return z.array(seatSchema).safeParse(JSON.parse(json)?.seats).data ?? [];
}

/** Whether an operator has stopped play. */
export function isHalted({ paused, closed }: TableDocument): boolean {
  return Boolean(paused || closed);
}

export function isWeighingTakeback({ motions = [] }: TableDocument): boolean {
  return motions.some(({ kind }) => kind === 'takeback');
}

/** Whether play has been stopped, by an operator or by the players. */
export function isStill(table: TableDocument): boolean {
  return isHalted(table) || Boolean(table.recess ?? table.ended) || isWeighingTakeback(table);
}

export const BY_AGREEMENT: GameResult = { winners: [], rule: '', how: 'by agreement' };

export function resultOf({ game, ended }: TableDocument): GameResult | null {
  return game?.state.result ?? (ended ? BY_AGREEMENT : null);
}

export function statusOf(table: TableDocument): TableStatus {
  if (!table.game) return 'lobby';
  return resultOf(table) ? 'finished' : 'playing';
}

export function seatOf({ seats }: TableDocument, holder: Holder | null): Seat | undefined {
  return holder === null ? undefined : seats.find((seat) => seat.holder === holder);
}

export function peopleAt({ seats }: TableDocument): Seat[] {
  return seats.filter((seat) => seat.bot === null);
}

/** The bot that plays a seat, for good or as a stand-in. */
export function botOf({ bot, standIn }: Seat): BotLevel | null {
  return bot ?? standIn?.level ?? null;
}

/** The people who are making their own moves. */
export function playersAt({ seats }: TableDocument): Seat[] {
  return seats.filter((seat) => botOf(seat) === null);
}

/** Those of them who have yet to answer the open pause. In a hidden one that is a secret. */
export function lateSeats(table: TableDocument): Seat[] {
  const open = table.game ? waitingSeats(table.game.state) : [];
  return playersAt(table).filter(({ faction }) => faction && open.includes(faction));
}

export function ordersOf({ orders }: Seat): Orders {
  return orders ?? DEFAULT_ORDERS;
}

export type Settings = Pick<
  TableDocument,
  'title' | 'visibility' | 'rules' | 'modules' | 'factionPool' | 'pace' | 'countdownMs' | 'botDelayMs' | 'clockMs'
>;

/** What the host chooses, picked by name because its sources also hold secrets. */
export function settingsOf({
  title,
  visibility,
  rules,
  modules,
  factionPool,
  pace,
  countdownMs,
  botDelayMs,
  clockMs,
}: Settings): Settings {
  return { title, visibility, rules, modules, factionPool, pace, countdownMs, botDelayMs, ...(clockMs && { clockMs }) };
}
