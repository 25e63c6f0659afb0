/** A table's line in force, one action at a time. Every step holds all of the game's secrets. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { documentsOf } from '../../db/chain.ts';
import { keptBy, lineInForce } from '../../db/line.ts';
import type { ChainEntry, Store } from '../../db/store.ts';
import { apply, applyTraced, type GameState } from '../../engine/index.ts';
import type { LogEntry } from '../../shared/log.ts';
import { begin, holds } from '../operator/replay.ts';
import { fromStore, ProblemError } from '../problems.ts';
import { parseDocument } from '../table/document.ts';
import { movesInForce } from '../table/moves.ts';
import type { Move } from '../table/work.ts';

const ENTRIES_A_READ = 250;
const MOST_VERSIONS = 30_000;
/** So that the server goes on serving. */
const SLICE_MS = 8;

export interface Step {
  /** How many actions lead to it. */
  moment: number;
  /** The next step changes it in place. */
  state: GameState;
  moves: Move[];
  /** What the rules wrote. The table's own announcements are left out, since a secret takeback may abandon one. */
  log: LogEntry[];
  /** A secret action that was saved with the next. To show it apart would tell in which order seats had answered. */
  fleeting: boolean;
  /** Given if the step was read from the log because today's rules do not lead to it: the engine that played it. */
  engine?: string;
}

async function readChain(store: Store, code: string, version: number): Promise<ChainEntry[]> {
  if (version > MOST_VERSIONS) throw new ProblemError('refused', 'The log of this game is too long to be replayed.');
  const chain: ChainEntry[] = [];
  for (let first = 1; first <= version; first += ENTRIES_A_READ) {
    chain.push(...(await fromStore(store.run(code, first, Math.min(version, first + ENTRIES_A_READ - 1)))));
    await nextTurn();
  }
  if (chain.length !== version) throw new Error('An entry is missing.');
  return chain;
}

function leadsTo(state: GameState, moves: readonly Move[], json: string): boolean {
  try {
    return moves.every(({ action }) => apply(state, action).ok) && holds(json, state);
  } catch {
    return false;
  }
}

function* playOut(state: GameState, moves: readonly Move[], played: number): Generator<Step> {
  for (const [place, move] of moves.entries()) {
    const trace = applyTraced(state, move.action);
    if ('reason' in trace) throw new Error('The rules refused an action that they had just allowed.');
    // The choices that a takeback keeps stay as far apart as they were, or its replay would give it away.
    const fleeting = trace.quiet && moves[place + 1]?.keptFrom === move.keptFrom;
    yield { moment: played + place + 1, state, moves: [move], log: trace.log, fleeting };
  }
}

async function* stepsIn(store: Store, code: string, chain: readonly ChainEntry[]): AsyncGenerator<Step> {
  const inForce = new Set(lineInForce(chain));
  /** The scout plays each entry first, to learn whether its actions still lead to what was saved. */
  let game: { state: GameState; scout: GameState } | undefined;
  let moment = 0;
  let index = 0;
  for (const json of documentsOf(chain)) {
    const entry = chain[index++];
    if (index % ENTRIES_A_READ === 0) await nextTurn();
    if (!entry || !inForce.has(entry)) continue;
    const moves = movesInForce([entry]);
    const opening = game ? null : begin(json);
    if (opening) game = { state: opening.state, scout: structuredClone(opening.state) };
    if (!game || (!opening && moves.length === 0)) continue;
    if (leadsTo(game.scout, moves, json)) {
      if (opening) yield { moment, ...opening, moves: [], fleeting: false };
      yield* playOut(game.state, moves, moment);
    } else {
      const state = parseDocument({ format: entry.format, json }).game?.state;
      if (!state) throw new Error('A move was logged without a game.');
      game = { state, scout: structuredClone(state) };
      const story = await fromStore(store.storyOf(code, [...keptBy(entry), entry.version]));
      const log = story.filter(({ rule }) => rule !== '');
      yield { moment: moment + moves.length, state, moves, log, fleeting: false, engine: entry.engineVersion };
    }
    moment += moves.length;
  }
}

/** Up to a version. It pauses often, and the time that the caller takes over a step counts toward that. */
export async function* stepsOf(store: Store, code: string, version: number): AsyncGenerator<Step> {
  let rested = performance.now();
  for await (const step of stepsIn(store, code, await readChain(store, code, version))) {
    yield step;
    if (performance.now() - rested < SLICE_MS) continue;
    await nextTurn();
    rested = performance.now();
  }
}
