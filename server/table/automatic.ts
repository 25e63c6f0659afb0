/** Who answers next without a person's command, and when. */

import { digestOf } from '../../db/chain.ts';
import { createBot } from '../../engine/bots/index.ts';
import { type GameState, publicWaiting, type Recall, seatAccess, waitingSeats } from '../../engine/index.ts';
import { standingAnswer } from '../../engine/orders.ts';
import { BOTS } from '../../shared/bots.ts';
import type { FactionId } from '../../shared/factions.ts';
import { type Action, PASS } from '../../shared/forms.ts';
import type { BotLevel } from '../../shared/options.ts';
import { isSecret } from '../../shared/view.ts';
import { deadlineOf } from './countdown.ts';
import type { Question, Thought } from './deliberation.ts';
import { botOf, isStill, ordersOf, type RunningGame, type TableDocument } from './document.ts';
import type { Recollection } from './recollection.ts';
import { type BotSeat, nextToReply } from './replies.ts';
import { keepTime, nextDeadline } from './time.ts';
import { type Actor, play, type Work } from './work.ts';

/** The clock for standing orders, and for hidden pauses and windows, of which a game has hundreds. */
const SHORT_CLOCK_MS = 100;
/** With nobody watching, one commit takes the moves of this much time, up to a number that keeps it quick. */
const UNWATCHED_MS = 500;
const UNWATCHED_MOVES = 40;
/** Far above what bots need for one pause, so that one that only ever plays offers cannot hang the process. */
const MOST_MOVES = 200;

/** A bot that is to think, or what a person's orders do. */
type Mover = BotSeat | { ordered: Action };

/** The automatic answers that the current pause will get. */
export interface Plan {
  /** The pause's serial number. */
  pause: number;
  /** It follows from public facts alone, so that no timing shows a hand. */
  delayMs: number;
  /** Whether they all answer in one commit, or one at a time for people to follow. */
  together: boolean;
  next: Mover;
}

function moverFor({ seats }: TableDocument, state: GameState, faction: FactionId): Mover | null {
  const seat = seats.find((each) => each.faction === faction);
  const level = seat && botOf(seat);
  if (level) return { faction, level };
  if (!seat) return null;
  const [orders, access] = [ordersOf(seat), seatAccess(state, faction)];
  // Most seats waive nothing, and are spared the cost of a view at each answer in a window.
  if (access.decision?.kind === 'window' && orders.waivedTopics.length + orders.waivedRivals.length === 0) return null;
  const ordered = standingAnswer(orders, access);
  return ordered ? { ordered } : null;
}

export function planOf(table: TableDocument): Plan | null {
  const { game, botDelayMs } = table;
  if (!game || isStill(table)) return null;
  const movers = waitingSeats(game.state).flatMap((faction) => moverFor(table, game.state, faction) ?? []);
  const [next] = movers;
  const waiting = next && publicWaiting(game.state);
  if (!next || !waiting) return null;
  const quick = isSecret(waiting.manner) || movers.every((mover) => 'ordered' in mover);
  const delayMs = quick ? Math.min(botDelayMs, SHORT_CLOCK_MS) : botDelayMs;
  return { pause: waiting.serial, delayMs, together: quick || movers.length > 1, next };
}

export interface Occasion {
  /** The table's version, which no two commits share. Bots are seeded from it and so keep no state. */
  version: number;
  watched: boolean;
  /** How many tries at these moves have failed. Later tries take one move at a time, and then any legal one. */
  failures: number;
}

/** What bots bring to their moves, beyond the document. */
export interface Minds {
  recollection?: Recollection | undefined;
  thought?: Thought | undefined;
}

export interface Moves {
  work: Work;
  /** How long until the next move by a bot or an order, if one is to come. */
  restMs: number | null;
  /** Given, with no work, when the next move needs a search. */
  question?: Question;
  /** The seat whose search gave an answer that the rules refused, though nothing had changed. */
  misled?: FactionId;
}

/** One commit's automatic moves, while they are being made. */
interface Round extends Occasion, Minds {
  table: TableDocument;
  game: RunningGame;
  moves: Moves;
}

function act({ table, game, moves: { work } }: Round, by: Actor, action: Action): void {
  if (work.deeds.length >= MOST_MOVES) throw new Error(`Bots made ${MOST_MOVES} moves without ending a pause.`);
  const outcome = play(table, game.state, by, action, work);
  if ('reason' in outcome)
    throw new Error(`The answer of the ${by} for ${action.seat} was refused by ${outcome.rule}.`);
}

function seedOf({ game, version, failures, moves }: Round): string {
  return digestOf(`${game.botSeed} ${version} ${failures} ${moves.work.deeds.length}`);
}

function recallOf({ recollection, moves }: Round, { faction, level }: BotSeat): Recall | null {
  return recollection && BOTS[level].remembers ? recollection.of(faction, moves.work.log) : null;
}

/** Plays what a search found for this decision, or says what is to be done instead. */
function useThought(round: Round, key: string): 'played' | 'search' | 'hurry' {
  const { table, thought, game, moves, version } = round;
  if (thought?.key !== key) return 'search';
  round.thought = undefined;
  const { action } = thought;
  if (!action) return 'hurry';
  if (!('reason' in play(table, game.state, 'bot', action, moves.work))) return 'played';
  if (thought.version !== version || moves.work.deeds.length > 0) return 'search';
  moves.misled = action.seat;
  return 'hurry';
}

/** False if the move must wait for a search. */
function moveBot(round: Round, bot: BotSeat): boolean {
  const { table, game, version, failures, moves } = round;
  const { faction } = bot;
  const [seed, recall] = [seedOf(round), recallOf(round, bot)];
  const seat = seatAccess(game.state, faction, recall);
  const level = failures > 1 ? 'random' : bot.level;
  let player = createBot(level, seed);
  if (seat.decision && player.ponders?.(seat)) {
    const key = [table.rewoundAt, seat.decision.id, faction, level].join(' ');
    // In a secret pause, the time that a search takes would show that the seat had something to think about.
    const course = failures > 0 || isSecret(seat.decision.manner) ? 'hurry' : useThought(round, key);
    if (course === 'played') return true;
    if (course === 'search') {
      // The moves so far are committed first, so that a search starts from a saved state.
      if (moves.work.deeds.length === 0)
        moves.question = { key, version, faction, level, seed, state: game.state, recall };
      return false;
    }
    player = createBot('hard', seed);
  }
  const action = player.act(seat);
  if (!action) throw new Error(`The ${level} bot of ${faction} found no answer.`);
  act(round, 'bot', action);
  return true;
}

/** A bot that fails to weigh a deal declines it, as `easy` does. */
function replyToDeals(round: Round): void {
  const { table, game, failures } = round;
  for (let bot = nextToReply(table); bot; bot = nextToReply(table)) {
    const seat = seatAccess(game.state, bot.faction, recallOf(round, bot));
    const replyAs = (level: BotLevel): Action | null | undefined => createBot(level, seedOf(round)).reply?.(seat);
    const action = (failures === 0 && replyAs(bot.level)) || replyAs('easy');
    if (!action) throw new Error(`The ${bot.level} bot of ${bot.faction} found no answer to a deal.`);
    act(round, 'bot', action);
    keepTime(table, Date.now());
  }
}

/** Passes for everyone who has let the countdown run out. */
function runOut(round: Round): void {
  const {
    table,
    game: { state },
  } = round;
  const deadline = deadlineOf(table);
  if (deadline === null || deadline > Date.now()) return;
  const passes = waitingSeats(state).flatMap((seat) => {
    const { decision } = seatAccess(state, seat);
    return decision ? [{ seat, decision: decision.id, answer: PASS }] : [];
  });
  for (const pass of passes) act(round, 'countdown', pass);
  keepTime(table, Date.now());
}

/** Makes the plan's moves, and those after it that may share its commit. Gives the time until the next. */
function playPlans(round: Round, first: Plan): number | null {
  const { table, game, watched, failures } = round;
  const { work } = round.moves;
  const shareCommit = !watched && failures === 0;
  const { turn } = game.state;
  let plan: Plan | null = first;
  let restMs = 0;
  let together = false;
  while (plan) {
    const { next, pause }: Plan = plan;
    together ||= plan.together;
    if ('ordered' in next) act(round, 'orders', next.ordered);
    else if (!moveBot(round, next)) return restMs;
    keepTime(table, Date.now());
    plan = planOf(table);
    if (!plan || (together && plan.pause === pause)) continue;
    together = false;
    restMs += plan.delayMs;
    // A turn's first commit is the copy from which the final charts are drawn.
    if (game.state.turn !== turn) return restMs;
    if (!shareCommit || restMs >= UNWATCHED_MS || work.deeds.length >= UNWATCHED_MOVES) return restMs;
  }
  return null;
}

/** Makes the moves that are due. Answers to deals take no time of their own, or others could tell of a proposal. */
export function playAutomatic(table: TableDocument, occasion: Occasion, minds: Minds = {}): Moves {
  const moves: Moves = { work: { deeds: [], log: [] }, restMs: null };
  const { game } = table;
  if (!game) return moves;
  const round = { ...occasion, ...minds, table, game, moves };
  const due = planOf(table);
  replyToDeals(round);
  const plan = moves.work.deeds.length > 0 ? planOf(table) : due;
  if (plan && plan.pause === due?.pause) moves.restMs = playPlans(round, plan);
  else {
    if (!plan) runOut(round);
    moves.restMs = planOf(table)?.delayMs ?? null;
  }
  return moves;
}

/** The earliest of the next automatic move, a bot's answer to a deal, and the end of the countdown, the clock or a vote. */
export function wakeTime(table: TableDocument, restMs: number | null): number | null {
  const [now, deadline] = [Date.now(), nextDeadline(table)];
  const waitMs = restMs ?? (nextToReply(table) ? table.botDelayMs : null);
  // A wake time long past is the sign of an outage, so a clock that ran out while nobody waited counts from now.
  const times = [deadlineOf(table), waitMs === null ? null : now + waitMs, deadline && Math.max(deadline, now)];
  const due = times.filter((time) => time !== null);
  return due.length > 0 ? Math.min(...due) : null;
}

/**
 * The wake time after a person's command. A clock that is running for the same pause is left alone, or its
 * restarting would show that somebody had answered in secret.
 */
export function wakeAfterCommand(
  table: TableDocument,
  before: { pause: number | undefined; wakeAt: number | null },
): number | null {
  const plan = planOf(table);
  if (plan && plan.pause === before.pause && before.wakeAt !== null) return before.wakeAt;
  const wakeAt = wakeTime(table, plan?.delayMs ?? null);
  // So is the clock of an answer to a deal.
  return !plan && wakeAt !== null && nextToReply(table) ? Math.min(wakeAt, before.wakeAt ?? wakeAt) : wakeAt;
}
