/**
 * The routes and socket messages. A browser client imports only types from here; the values that it needs are in
 * codes.ts, limits.ts, sync.ts and table.ts, which do not load zod.
 */

import { z } from 'zod';
import { CIRCLE_SECTORS } from './board/index.ts';
import { isToken } from './codes.ts';
import { FACTION_IDS } from './factions.ts';
import type { WhatIf } from './forecast.ts';
import type { Action, Quote } from './forms.ts';
import { DEFAULT_BOT_DELAY_MS, DEFAULT_COUNTDOWN_MS, LIMITS } from './limits.ts';
import type { Disclosure, OwnMove } from './motions.ts';
import { BOT_LEVELS, type GameOptions, MAX_PLAYERS, modulesSchema, RULE_SETS } from './options.ts';
import type { Records } from './records.ts';
import {
  type ChatLine,
  FACTION_POOLS,
  type LogLine,
  PACES,
  type PrivateChatLine,
  type TableSummary,
  type TableView,
  VISIBILITIES,
} from './table.ts';
import type { GameResult, View } from './view.ts';

export type ProblemCode =
  /** The request does not have the shape that its route or type needs. */
  | 'malformed'
  | 'too-large'
  /** A rate limit. The same request may be sent again later. */
  | 'too-fast'
  /** There is no room for another seat, spectator, connection or game. */
  | 'full'
  | 'not-found'
  /** It needs a seat, or the host's seat. */
  | 'forbidden'
  /** The rules or the state of the table do not allow it. */
  | 'refused'
  /** The database did not answer. The same request may be sent again. */
  | 'unavailable'
  /** The stored table fails its checks. */
  | 'damaged'
  /** A fault in the server. Nothing was changed. */
  | 'internal';

/** Why a request was not carried out. `message` is a sentence for people. */
export interface Problem {
  code: ProblemCode;
  message: string;
  /** The id of the game rule that refuses it. */
  rule?: string;
}

/** Control characters, halves of surrogate pairs, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

function words(what: string, most: number, allowed = /^$/): z.ZodString {
  return z
    .string()
    .trim()
    .refine((text) => /[^\s\p{Cf}]/u.test(text), `${what} cannot be empty.`)
    .refine((text) => [...text].length <= most, `${what} has at most ${most} characters.`)
    .refine((text) => !UNPRINTABLE.test(text.replace(allowed, '')), `${what} cannot hold control characters.`);
}

const name = words('A name', LIMITS.nameLength);
const title = words('A title', LIMITS.titleLength);
const token = z.string().refine(isToken, 'A seat token is 64 lower-case hexadecimal digits.');
const botDelayMs = z.int().min(0).max(LIMITS.botDelayMs);
const countdownMs = z.int().min(LIMITS.shortestCountdownMs).max(LIMITS.longestCountdownMs);
/** Null for no clock. */
const clockMs = z.int().min(LIMITS.shortestClockMs).max(LIMITS.longestClockMs).nullable();
const level = z.enum(BOT_LEVELS);
const seat = z.int().min(1);
const placing = {
  /** Null leaves it to be drawn at the start. */
  faction: z.enum(FACTION_IDS).nullable().optional(),
  circle: z
    .int()
    .min(0)
    .max(CIRCLE_SECTORS.length - 1)
    .nullable()
    .optional(),
};

// Routes. A failure answers with a 4xx or 5xx status and an `ErrorResponse`.

export interface ErrorResponse {
  error: Problem;
}

/** `GET /api/games` */
export interface ListResponse {
  games: TableSummary[];
}

/** `POST /api/games` */
export const createSchema = z.strictObject({
  title: title.optional(),
  visibility: z.enum(VISIBILITIES).default('public'),
  rules: z.enum(RULE_SETS).default('basic'),
  modules: modulesSchema.default([]),
  factionPool: z.enum(FACTION_POOLS).default('classic'),
  /** Seats the caller as the host. Without it, the first person to sit is the host. */
  host: z.strictObject({ name, token, faction: placing.faction }).optional(),
  pace: z.enum(PACES).default('live'),
  countdownMs: countdownMs.default(DEFAULT_COUNTDOWN_MS),
  clockMs: clockMs.optional(),
  bots: z.int().min(0).max(MAX_PLAYERS).default(0),
  botLevel: level.default('easy'),
  botDelayMs: botDelayMs.default(DEFAULT_BOT_DELAY_MS),
  start: z.boolean().default(false),
});
export type CreateRequest = z.input<typeof createSchema>;
export type TableSetup = z.output<typeof createSchema>;

export interface CreateResponse {
  code: string;
}

/** `GET /api/games/:code`: the table and, once the game has started, the fields of the spectators' view. */
export type GameResponse = TableView & { logLength: number } & Partial<View>;

/** `GET /api/games/:code/download`. The options, seed and actions replay to `state`. */
export interface GameRecord {
  kind: 'sietch-game';
  format: 1;
  /** Every release of the engine that played a part of it, in order. */
  engineVersions: string[];
  table: TableView;
  options: GameOptions;
  seed: string;
  /** As the table showed it from the start. Earlier releases left it out. */
  seedHash?: string;
  actions: Action[];
  result: GameResult;
  /** The engine's saved state at the end. */
  state: unknown;
}

/**
 * `POST /api/games/:code/join`. The connection has whichever seat the token holds, now or later, and otherwise
 * watches. Without a token it can only watch.
 */
export const joinSchema = z.strictObject({ token: token.optional() });
export type JoinRequest = z.input<typeof joinSchema>;

/** `POST /api/games/:code/replay`. The answer is the `ReplayResponse` of shared/replay.ts. */
export const replaySchema = joinSchema;

/** `POST /api/games/:code/practice`. The answer is a `CreateResponse`. */
export const practiceSchema = z.strictObject({
  /** That of one of the replay's frames. */
  moment: z.int().min(0),
  host: z.strictObject({ name, token, faction: z.enum(FACTION_IDS) }),
  botLevel: level.default('medium'),
  botDelayMs: botDelayMs.default(DEFAULT_BOT_DELAY_MS),
});
export type PracticeRequest = z.input<typeof practiceSchema>;
export type PracticeSetup = z.output<typeof practiceSchema>;

/** `POST /api/my-games` */
export const myGamesSchema = z.strictObject({
  seats: z.array(z.strictObject({ code: z.string().max(100), token })).max(LIMITS.myGames),
});
export type MyGamesRequest = z.input<typeof myGamesSchema>;

/** The answer to a table's join route and to `POST /api/lobby/join`. Give it to `consumeSeatReservation` of colyseus.js. */
export interface JoinResponse {
  sessionId: string;
  room: {
    name: string;
    roomId: string;
    processId: string;
    clients: number;
    maxClients: number;
    publicAddress?: string;
  };
  /** Given by a cluster: ping this often, and join again after a whole beat of silence, since the table may have moved. */
  heartbeatMs?: number;
}

// Socket messages. `room.send(type, { id, ...fields })` gets one `Reply`, after the state that it changed.

export const requestIdSchema = z.string().regex(/^[\w-]{1,64}$/, 'An id is 1 to 64 letters, digits, - or _.');

const answerSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.array(z.string()), z.record(z.string(), z.number())]),
);
export const actionSchema = z.object({ seat: z.enum(FACTION_IDS), decision: z.string(), answer: answerSchema });

const decision = z.string().max(200);
const move = z.string().max(200);

const topics = z.array(z.string().max(100)).max(200);
const ordinal = z.int().min(1).max(100);

/** The `Orders` of shared/orders.ts. */
export const ordersSchema = z.strictObject({
  waivedTopics: topics,
  waivedRivals: z.array(z.enum(FACTION_IDS)).max(FACTION_IDS.length),
  heldTopics: topics,
  holdAll: z.boolean(),
  claimCharity: z.boolean(),
  freeRevivals: z.boolean(),
  readyInRevival: z.boolean(),
  doneInNexus: z.boolean(),
  bid: z.strictObject({ turn: ordinal, card: ordinal, upTo: z.int().min(0).max(LIMITS.orderedBid) }).nullable(),
  passAuction: ordinal.nullable(),
});

function message<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; id: z.ZodString } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), id: requestIdSchema, ...shape });
}

/** Requests that change the table. One that is sent again with the same id is carried out once. */
export const commandSchema = z.discriminatedUnion('type', [
  /** Takes a new seat in the lobby for the connection's token. */
  message('sit', { name, ...placing }),
  /** Gives up one's seat in the lobby. */
  message('leave-seat', {}),
  /** Changes one's own seat or, for the host, the bot in `seat`. Fields left out stay as they are. */
  message('set-seat', { seat: seat.optional(), name: name.optional(), level: level.optional(), ...placing }),
  message('ready', { ready: z.boolean() }),
  /** Host only. */
  message('add-bot', { level: level.default('easy'), ...placing }),
  /** Host only. Removes a bot or a person from the lobby. */
  message('free-seat', { seat }),
  /** Host only. `rules`, `modules` and `factionPool` can change only in the lobby. */
  message('configure', {
    title: title.optional(),
    visibility: z.enum(VISIBILITIES).optional(),
    rules: z.enum(RULE_SETS).optional(),
    modules: modulesSchema.optional(),
    factionPool: z.enum(FACTION_POOLS).optional(),
    pace: z.enum(PACES).optional(),
    countdownMs: countdownMs.optional(),
    botDelayMs: botDelayMs.optional(),
    clockMs: clockMs.optional(),
  }),
  /** Host only, once every other person is ready. */
  message('start', {}),
  /** After the game. Opens one new table, at which each token has its seat again, and names it in `table.rematch`. */
  message('rematch', {}),
  /** Answers a decision or plays an offer. */
  message('act', { decision, answer: answerSchema }),
  /** Holds the countdown of one's open window until one answers it. */
  message('hold', { decision }),
  /** Changes one's standing orders. Fields left out stay as they are. */
  message('orders', ordersSchema.partial().shape),
  /** Moves one's seat to a new token, and ends the old one's connections and any handover. */
  message('replace-link', { token }),
  /** Lets whoever brings this key, made like a token, take one's seat once. Null withdraws the offer. */
  message('offer-seat', { key: token.nullable() }),
  /** Takes an offered seat for the connection's token. */
  message('claim-seat', { key: token, name }),
  /** Has a bot play one's seat until `return`. */
  message('step-away', { level: level.default('medium') }),
  message('return', {}),
  /** Host only. */
  message('pass-host', { seat }),
  message('pause', {}),
  message('resume', {}),
  /** Without `move`, takes back `standing.retractable`. With an id from `moves`, asks the others if need be. */
  message('take-back', { move: move.optional() }),
  /** Asks the others that a bot stand in for a seat that the table is waiting for. */
  message('propose-stand-in', { seat }),
  /** Asks the others to end the game with no winner. */
  message('propose-end', {}),
  /** The proposer withdraws a motion by voting against it. */
  message('vote', { motion: z.int(), agree: z.boolean() }),
  /** Without `to`, everyone reads it. With it, only the writer and that seat do. */
  message('chat', {
    text: words('A chat message', LIMITS.chatLength, /[\t\n\r]/g),
    to: z.union([seat, z.literal('ally')], 'An addressee is the id of a seat, or "ally".').optional(),
  }),
  /** Replaces one's notes, if they are still at the revision `base`. */
  message('notes', {
    text: z
      .string()
      .refine((text) => [...text].length <= LIMITS.notesLength, `Notes have at most ${LIMITS.notesLength} characters.`),
    base: z.int().min(0).max(1e9),
  }),
]);
export type Command = z.output<typeof commandSchema>;

/** Requests that only read. */
export const querySchema = z.discriminatedUnion('type', [
  /** The form of a decision or an offer, as it stands for a partial answer. */
  message('quote', { decision, answer: answerSchema.default({}) }),
  /** How the battle that one is planning would end, given one's draft and a guess at the opposing plan. */
  message('what-if', { plan: answerSchema, guess: answerSchema.default({}) }),
  /** The page of log lines whose `index` is just below `before`. The first lines have index 0 or 1. */
  message('log', { before: z.int().min(1).max(1e9) }),
  /** The page of chat lines whose `index` is just below `before`. */
  message('chat-history', { before: z.int().min(1).max(1e9) }),
  /** The same for the seat's private lines. */
  message('private-chat-history', { before: z.int().min(1).max(1e9) }),
  /** The deals that the viewer may know and, for Atreides, who holds which card. */
  message('records', {}),
  /** How long the countdown has yet to run, for a connection that did not see it start. */
  message('time-left', {}),
  /** The server's clock, by which clocks and votes end. */
  message('time', {}),
  /** One's own latest moves, newest first. */
  message('moves', {}),
  /** What the others would be told of a request to take back one of those. */
  message('disclosure', { move }),
  /** Does nothing, to show that the connection is alive. */
  message('ping', {}),
]);
export type Query = z.output<typeof querySchema>;

type Request = z.input<typeof commandSchema> | z.input<typeof querySchema>;
export type RequestType = Request['type'];
/** What is sent with a type, besides `id`. */
export type RequestFields<Type extends RequestType> = Omit<Extract<Request, { type: Type }>, 'type' | 'id'>;

interface QueryResults {
  quote: Quote;
  records: Records;
  'what-if': WhatIf;
  /** Oldest first. */
  log: LogLine[];
  'chat-history': ChatLine[];
  'private-chat-history': PrivateChatLine[];
  /** In milliseconds, or null unless a countdown is running. */
  'time-left': number | null;
  /** Milliseconds since 1970. */
  time: number;
  moves: OwnMove[];
  disclosure: Disclosure;
}
export type ResultOf<Type extends RequestType> = Type extends keyof QueryResults ? QueryResults[Type] : null;

export type Outcome<Result> = { ok: true; result: Result } | { ok: false; error: Problem };

/** `id` is null when the request's own could not be read. */
export type Reply<Type extends RequestType = RequestType> = { id: string | null } & Outcome<ResultOf<Type>>;
