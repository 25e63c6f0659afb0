/** A new table that goes on from a moment of a finished game, with the same cards in the same places. */
import type { GameState } from '../../engine/index.ts';
import { randomHex } from '../../shared/codes.ts';
import { factionName } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { PracticeSetup } from '../../shared/protocol.ts';
import { holderOf, type Settings, type TableDocument } from '../table/document.ts';
import { refuse } from '../table/requirements.ts';
import { describePosition } from '../table/rewind.ts';
import { seatBot, seatPerson } from '../table/seating.ts';
import { emptyTable, type NewTable, SEED_BYTES } from '../table/setup.ts';
import { keepTime } from '../table/time.ts';
import { announcement, type Work } from '../table/work.ts';
import type { Step } from './steps.ts';

export interface Position {
  state: GameState;
  /** All that led to it. */
  past: Work;
  /** The engine that played a part of it, if today's would have played that otherwise. */
  engine: string | undefined;
}

/** Where actions cannot be told apart, the position before them stands for all. */
export async function positionAt(steps: AsyncIterable<Step>, moment: number): Promise<Position> {
  const past: Work = { deeds: [], log: [] };
  let last: Step | undefined;
  let engine: string | undefined;
  for await (const step of steps) {
    // Only a step that was read from the log can overshoot, and that leaves the state before it alone.
    if (last && step.moment > moment) return { state: last.state, past, engine };
    // Without their labels, the moves of the game before cannot be taken back.
    past.deeds.push(...step.moves.map(({ type, by, action }) => ({ type, by, action })));
    past.log.push(...structuredClone(step.log));
    engine ??= step.engine;
    last = step;
    if (step.moment === moment) return { state: step.state, past, engine };
  }
  return refuse(`The game has no moment ${moment}. Its last is ${last?.moment ?? 0}.`);
}

/** Its first entry holds all the earlier actions and log, so that it replays from its seed like any other table. */
export function practiceTable(
  code: string,
  origin: { settings: Settings; seed: string },
  { state, past, engine }: Position,
  { host, botLevel, botDelayMs }: PracticeSetup,
): NewTable {
  const { seats } = state.options;
  const own = seats.find(({ faction }) => faction === host.faction);
  if (!own) refuse(`${factionName(host.faction)} did not play in that game.`);
  if (state.result) refuse('The game is over at that moment. Pick an earlier one.');
  const title = [...`Practice: ${origin.settings.title.replace(/^Practice: /, '')}`].slice(0, LIMITS.titleLength);
  const settings = { ...origin.settings, title: title.join(''), botDelayMs, clockMs: undefined };
  const document: TableDocument = emptyTable(code, { ...settings, visibility: 'unlisted' });
  seatPerson(document, holderOf(host.token), { name: host.name, ...own });
  for (const seat of seats) if (seat !== own) seatBot(document, botLevel, seat);
  for (const seat of document.seats) seat.ready = true;
  document.game = { seed: origin.seed, botSeed: randomHex(SEED_BYTES), state };
  document.practice = { turn: state.turn, phase: state.phase };
  keepTime(document, Date.now());
  const template = 'Practice begins at {text}. The cards lie as they did in the finished game, whose secrets are open.';
  const line = announcement(document, 'practice', template, { text: describePosition(document) });
  return { document, work: { deeds: [{ type: 'create' }, ...past.deeds], log: [...past.log, line] }, engine };
}
