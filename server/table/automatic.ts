/** Who answers next without a person's command, and when. */
import { createHash } from 'node:crypto';
import { createBot } from '../../engine/bots/index.ts';
import { apply, type GameState, publicView, seatAccess, waitingSeats } from '../../engine/index.ts';
import { standingAnswer } from '../../engine/orders.ts';
import type { FactionId } from '../../shared/factions.ts';
import { type Action, PASS } from '../../shared/forms.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { Actor, Work } from './commands.ts';
import { deadlineOf, keepTime } from './countdown.ts';
import { isHalted, ordersOf, type RunningGame, type TableDocument } from './document.ts';

/** The clock for standing orders, and for hidden pauses and windows, of which a game has hundreds. */
const SHORT_CLOCK_MS = 100;
/** With nobody watching, one commit takes the moves of this much time, up to a number that keeps it quick. */
const UNWATCHED_MS = 500;
const UNWATCHED_MOVES = 40;
/** Far above what bots need for one pause, so that one that only ever plays offers cannot hang the process. */
const MOST_MOVES = 200;

interface BotSeat {
  faction: FactionId;
  level: BotLevel;
}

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
  if (seat?.bot) return { faction, level: seat.bot };
  const ordered = seat && standingAnswer(ordersOf(seat), seatAccess(state, faction));
  return ordered ? { ordered } : null;
}

export function planOf(table: TableDocument): Plan | null {
  const { game, botDelayMs } = table;
  if (!game || isHalted(table)) return null;
  const movers = waitingSeats(game.state).flatMap((faction) => moverFor(table, game.state, faction) ?? []);
  const [next] = movers;
  const waiting = next && publicView(game.state).waiting;
  if (!next || !waiting) return null;
  const secret = waiting.manner === 'window' || waiting.manner === 'hidden';
  const quick = secret || movers.every((mover) => 'ordered' in mover);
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

function act(state: GameState, by: Actor, action: Action, work: Work): void {
  const outcome = apply(state, action);
  if (!outcome.ok)
    throw new Error(`The answer of the ${by} for ${action.seat} was refused by ${outcome.refusal.rule}.`);
  work.deeds.push({ type: 'act', by, action });
  work.log.push(...outcome.log);
}

function moveBot({ state, botSeed }: RunningGame, bot: BotSeat, { version, failures }: Occasion, work: Work): void {
  const seed = createHash('sha256').update(`${botSeed} ${version} ${failures} ${work.deeds.length}`).digest('hex');
  const level = failures > 1 ? 'random' : bot.level;
  const action = createBot(level, seed).act(seatAccess(state, bot.faction));
  if (!action) throw new Error(`The ${level} bot of ${bot.faction} found no answer.`);
  act(state, 'bot', action, work);
}

/** Passes for everyone who has let the countdown run out. */
function runOut(table: TableDocument, { state }: RunningGame, work: Work): void {
  const deadline = deadlineOf(table);
  if (deadline === null || deadline > Date.now()) return;
  const passes = waitingSeats(state).flatMap((seat) => {
    const { decision } = seatAccess(state, seat);
    return decision ? [{ seat, decision: decision.id, answer: PASS }] : [];
  });
  for (const pass of passes) act(state, 'countdown', pass, work);
  keepTime(table, Date.now());
}

/** Makes the moves that are due. `restMs` is how long until the next by a bot or an order, if one is to come. */
export function playAutomatic(table: TableDocument, occasion: Occasion): { work: Work; restMs: number | null } {
  const work: Work = { deeds: [], log: [] };
  const { game } = table;
  let plan = planOf(table);
  if (game && !plan) {
    runOut(table, game, work);
    return { work, restMs: planOf(table)?.delayMs ?? null };
  }
  const shareCommit = !occasion.watched && occasion.failures === 0;
  const turn = game?.state.turn;
  let restMs = 0;
  let together = false;
  while (plan && game) {
    if (work.deeds.length >= MOST_MOVES) throw new Error(`Bots made ${MOST_MOVES} moves without ending a pause.`);
    const { next, pause } = plan;
    together ||= plan.together;
    if ('ordered' in next) act(game.state, 'orders', next.ordered, work);
    else moveBot(game, next, occasion, work);
    keepTime(table, Date.now());
    plan = planOf(table);
    if (!plan || (together && plan.pause === pause)) continue;
    together = false;
    restMs += plan.delayMs;
    // A turn's first commit is the copy from which the final charts are drawn.
    if (game.state.turn !== turn) return { work, restMs };
    if (!shareCommit || restMs >= UNWATCHED_MS || work.deeds.length >= UNWATCHED_MOVES) return { work, restMs };
  }
  return { work, restMs: null };
}

/** The earlier of the next automatic move and the countdown's end. */
export function wakeTime(table: TableDocument, restMs: number | null): number | null {
  const deadline = deadlineOf(table);
  return restMs === null ? deadline : Math.min(Date.now() + restMs, deadline ?? Number.POSITIVE_INFINITY);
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
  return wakeTime(table, plan?.delayMs ?? null);
}
