/** Who answers next without a person's command, and when. */
import { createHash } from 'node:crypto';
import { createBot } from '../../engine/bots/index.ts';
import { apply, publicView, seatAccess, waitingSeats } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { Work } from './commands.ts';
import type { RunningGame, TableDocument } from './document.ts';

/** The clock for hidden pauses and windows, of which a game has hundreds. */
const SHORT_CLOCK_MS = 100;
/** With nobody watching, one commit takes the moves of this much time, up to a number that keeps it quick. */
const UNWATCHED_MS = 500;
const UNWATCHED_MOVES = 40;
/** Far above what bots need for one pause, so that one that only ever plays offers cannot hang the process. */
const MOST_MOVES = 200;

interface Mover {
  faction: FactionId;
  level: BotLevel;
}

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

export function planOf({ game, seats, botDelayMs }: TableDocument): Plan | null {
  if (!game) return null;
  for (const faction of waitingSeats(game.state)) {
    const level = seats.find((seat) => seat.faction === faction)?.bot;
    const waiting = level && publicView(game.state).waiting;
    if (!waiting) continue;
    const together = waiting.manner === 'window' || waiting.manner === 'hidden';
    const delayMs = together ? Math.min(botDelayMs, SHORT_CLOCK_MS) : botDelayMs;
    return { pause: waiting.serial, delayMs, together, next: { faction, level } };
  }
  return null;
}

export interface Occasion {
  /** The table's version, which no two commits share. Bots are seeded from it and so keep no state. */
  version: number;
  watched: boolean;
  /** How many tries at these moves have failed. Later tries take one move at a time, and then any legal one. */
  failures: number;
}

function moveBot({ state, botSeed }: RunningGame, mover: Mover, { version, failures }: Occasion, work: Work): void {
  const seed = createHash('sha256').update(`${botSeed} ${version} ${failures} ${work.deeds.length}`).digest('hex');
  const level = failures > 1 ? 'random' : mover.level;
  const action = createBot(level, seed).act(seatAccess(state, mover.faction));
  if (!action) throw new Error(`The ${level} bot of ${mover.faction} found no answer.`);
  const outcome = apply(state, action);
  if (!outcome.ok) throw new Error(`The ${level} bot of ${mover.faction} was refused by ${outcome.refusal.rule}.`);
  work.deeds.push({ type: 'act', by: 'bot', action });
  work.log.push(...outcome.log);
}

/** Makes the moves that are due. `restMs` is how long until the next, or null if the table waits on people alone. */
export function playAutomatic(table: TableDocument, occasion: Occasion): { work: Work; restMs: number | null } {
  const work: Work = { deeds: [], log: [] };
  const shareCommit = !occasion.watched && occasion.failures === 0;
  let restMs = 0;
  let plan = planOf(table);
  while (plan && table.game) {
    if (work.deeds.length >= MOST_MOVES) throw new Error(`Bots made ${MOST_MOVES} moves without ending a pause.`);
    moveBot(table.game, plan.next, occasion, work);
    const { together, pause } = plan;
    plan = planOf(table);
    if (!plan || (together && plan.pause === pause)) continue;
    restMs += plan.delayMs;
    if (!shareCommit || restMs >= UNWATCHED_MS || work.deeds.length >= UNWATCHED_MOVES) return { work, restMs };
  }
  return { work, restMs: null };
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
  if (!plan) return null;
  return plan.pause === before.pause && before.wakeAt !== null ? before.wakeAt : Date.now() + plan.delayMs;
}
