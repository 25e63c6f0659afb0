import type { FactionId } from '../shared/factions.ts';
import type { LogEntry } from '../shared/log.ts';
import type { BotLevel, GameOptions } from '../shared/options.ts';
import { createBot } from './bots/index.ts';
import { apply, createGame, type GameState, loadGame, seatAccess, seedFrom, waitingSeats } from './index.ts';

/** Many times the longest real game. */
const MOST_ACTIONS = 50_000;

export interface Match {
  seed: string;
  options: GameOptions;
  /** One for each seat of the options. */
  levels: BotLevel[];
}

export interface Failure {
  kind: 'rejected' | 'stalled' | 'violations';
  cause: string;
}

export interface MatchReport {
  failure: Failure | null;
  winners: FactionId[];
  finalTurn: number;
  actions: number;
  /** Decisions that would wait for a person. */
  prompts: number;
  ruleUses: Record<string, number>;
}

/** Runs work that is not play, so that the caller can keep its time apart. */
export type Aside = <Result>(work: () => Result) => Result;

function tally(report: MatchReport, log: readonly LogEntry[]): void {
  for (const { rule } of log) report.ruleUses[rule] = (report.ruleUses[rule] ?? 0) + 1;
}

/** Loading checks the invariants, and play goes on from the loaded copy. */
function reloaded(state: GameState): GameState {
  return loadGame(JSON.parse(JSON.stringify(state)));
}

function play({ seed, options, levels }: Match, report: MatchReport, checks: Aside | null): Failure | null {
  const bots = new Map(
    options.seats.map(({ faction }, index) => [faction, createBot(levels[index] ?? 'easy', `${seed} ${faction}`)]),
  );
  let { state, log } = createGame(options, seedFrom(seed));
  tally(report, log);
  while (!state.result) {
    const [seat] = waitingSeats(state);
    const access = seat && seatAccess(state, seat);
    const action = access && report.actions < MOST_ACTIONS && bots.get(access.faction)?.act(access);
    if (!action) return { kind: 'stalled', cause: `No end after ${report.actions} actions.` };
    const outcome = apply(state, action);
    if (!outcome.ok) return { kind: 'rejected', cause: `${JSON.stringify(action)}: ${outcome.refusal.reason}` };
    report.actions += 1;
    report.finalTurn = state.turn;
    if (action.decision === access.decision?.id) report.prompts += 1;
    tally(report, outcome.log);
    if (checks) state = checks(() => reloaded(state));
  }
  report.winners = state.result.winners;
  return null;
}

/** Plays one game between bots. With `checks`, the state is saved, reloaded and checked after every action. */
export function playMatch(match: Match, checks: Aside | null = null): MatchReport {
  const report: MatchReport = { failure: null, winners: [], finalTurn: 0, actions: 0, prompts: 0, ruleUses: {} };
  try {
    report.failure = play(match, report, checks);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    report.failure = { kind: 'violations', cause: `After ${report.actions} actions: ${cause}` };
  }
  return report;
}
