import type { FactionId } from '../shared/factions.ts';
import type { Action } from '../shared/forms.ts';
import type { LogEntry } from '../shared/log.ts';
import type { BotLevel, GameOptions } from '../shared/options.ts';
import { DEFAULT_ORDERS } from '../shared/orders.ts';
import { type Bot, createBot } from './bots/index.ts';
import { seatsAskedToDeal } from './core/deals.ts';
import { gameOf } from './games.ts';
import {
  apply,
  createGame,
  type GameState,
  loadGame,
  Memories,
  type SeatAccess,
  seatAccess,
  seedFrom,
  waitingSeats,
} from './index.ts';
import { Chance } from './kernel/chance.ts';
import { standingAnswer } from './orders.ts';
import { kindsHeld, type Player, type SwapCounts, swapTest } from './swap/swap-test.ts';

/** Many times the longest real game. */
const MOST_ACTIONS = 50_000;
const SWAP_RATE = 0.004;
const TESTS_A_KIND = 1;

export interface Match {
  seed: string;
  options: GameOptions;
  /** One for each seat of the options. */
  levels: BotLevel[];
  /** Seats other bots than the levels' own, for tuning and measuring them. */
  seat?: (level: BotLevel, seed: string) => Bot;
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
  /** Decisions that would wait for a person with the default standing orders. */
  prompts: number;
  /** Reaction windows, each of which is one countdown at a live table. */
  windows: number;
  swaps: SwapCounts;
  ruleUses: Record<string, number>;
}

/** Runs work that is not play, so that the caller can keep its time apart. */
export type Aside = <Result>(work: () => Result) => Result;

function tally({ ruleUses }: MatchReport, log: readonly LogEntry[]): void {
  const count = (key: string): void => {
    ruleUses[key] = (ruleUses[key] ?? 0) + 1;
  };
  for (const { rule, facts } of log) {
    count(rule);
    if (facts.use) count(`${rule}/${facts.use}`);
  }
}

/** Saves, reloads and checks a game after every action, and now and then runs the swap test. */
class Checker {
  private readonly chance: Chance;
  private readonly swaps: SwapCounts;
  /** The kinds of secret that have been tested since they last held nothing. */
  private tested = new Set<string>();
  private readonly triggers = new Map<string, number>();

  constructor(seed: string, swaps: SwapCounts) {
    this.chance = Chance.from(`${seed} swaps`);
    this.swaps = swaps;
  }

  /** Besides random moments, it tests the first few times that each kind of secret arises, so rare ones are met. */
  before(state: GameState, action: Action, player: Player): void {
    const game = gameOf(state);
    const held = kindsHeld(game);
    const fresh = [...held].filter((kind) => !this.tested.has(kind) && (this.triggers.get(kind) ?? 0) < TESTS_A_KIND);
    this.tested = held;
    for (const kind of fresh) this.triggers.set(kind, (this.triggers.get(kind) ?? 0) + 1);
    if (fresh.length > 0 || this.chance.happens(SWAP_RATE)) swapTest(game, action, this.chance, this.swaps, player);
  }

  /** Loading checks the invariants, and play goes on from the loaded copy. */
  after(state: GameState): GameState {
    return loadGame(JSON.parse(JSON.stringify(state)));
  }
}

/** Counts what a person in this seat would have met: a prompt, or nothing if the default orders answer. */
function isPrompt(access: SeatAccess, action: Action): boolean {
  const { decision } = access;
  return decision?.id === action.decision && decision.manner !== 'window' && !standingAnswer(DEFAULT_ORDERS, access);
}

interface Move {
  access: SeatAccess;
  action: Action;
}

/** An answer to a deal, which waits for no turn, or else the move of the first seat that the table waits for. */
function nextMove(state: GameState, bots: ReadonlyMap<FactionId, Bot>, memories: Memories): Move | undefined {
  for (const seat of seatsAskedToDeal(gameOf(state))) {
    const access = seatAccess(state, seat, memories.of(seat));
    const action = bots.get(seat)?.reply?.(access);
    if (action) return { access, action };
  }
  const [seat] = waitingSeats(state);
  const access = seat && seatAccess(state, seat, memories.of(seat));
  const action = access && bots.get(access.faction)?.act(access);
  return action ? { access, action } : undefined;
}

function play(
  { seed, options, levels, seat = createBot }: Match,
  report: MatchReport,
  aside: Aside | null,
): Failure | null {
  const factions = options.seats.map(({ faction }) => faction);
  const botFor = (faction: FactionId, salt = ''): Bot =>
    seat(levels[factions.indexOf(faction)] ?? 'easy', `${seed} ${faction}${salt}`);
  const bots = new Map(factions.map((faction) => [faction, botFor(faction)]));
  const checker = new Checker(seed, report.swaps);
  let { state, log } = createGame(options, seedFrom(seed));
  let lastWindow = 0;
  const memories = new Memories(options);
  memories.add(log);
  tally(report, log);
  while (!state.result) {
    const move = report.actions < MOST_ACTIONS && nextMove(state, bots, memories);
    if (!move) return { kind: 'stalled', cause: `No end after ${report.actions} actions.` };
    const { access, action } = move;
    if (isPrompt(access, action)) report.prompts += 1;
    const serial = access.decision?.manner === 'window' ? (state.pauses.at(-1)?.serial ?? 0) : lastWindow;
    if (serial !== lastWindow) report.windows += 1;
    lastWindow = serial;
    aside?.(() =>
      checker.before(state, action, { newBot: () => botFor(action.seat, ` ${report.actions}`), recall: access.recall }),
    );
    const outcome = apply(state, action);
    if (!outcome.ok) return { kind: 'rejected', cause: `${JSON.stringify(action)}: ${outcome.refusal.reason}` };
    report.actions += 1;
    report.finalTurn = state.turn;
    memories.add(outcome.log);
    tally(report, outcome.log);
    if (aside) state = aside(() => checker.after(state));
  }
  report.winners = state.result.winners;
  return null;
}

/** Plays one game between bots. With `checks`, every action is checked. */
export function playMatch(match: Match, checks: Aside | null = null): MatchReport {
  const report: MatchReport = {
    failure: null,
    winners: [],
    finalTurn: 0,
    actions: 0,
    prompts: 0,
    windows: 0,
    swaps: {},
    ruleUses: {},
  };
  try {
    report.failure = play(match, report, checks);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    report.failure = { kind: 'violations', cause: `After ${report.actions} actions: ${cause}` };
  }
  return report;
}
