/** A table's line in force, one action at a time. Every step holds all of the game's secrets. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { documentsOf } from '../../db/chain.ts';
import { keptBy, lineInForce } from '../../db/line.ts';
import type { ChainEntry, Store } from '../../db/store.ts';
import { apply, applyTraced, type GameState, publicWaiting } from '../../engine/index.ts';
import { PASS } from '../../shared/forms.ts';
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
  fleeting?: boolean;
  /** A pass that leaves its window open, and so changes no view. */
  idle?: boolean;
  /** Given if the step was read from the log because today's rules do not lead to it: the engine that played it. */
  engine?: string;
}

/** One reading of a table's log, up to a version. */
class Reading {
  readonly #store: Store;
  readonly #code: string;
  readonly #version: number;
  #restedAt = performance.now();

  constructor(store: Store, code: string, version: number) {
    this.#store = store;
    this.#code = code;
    this.#version = version;
  }

  async rest(): Promise<void> {
    if (performance.now() - this.#restedAt < SLICE_MS) return;
    await nextTurn();
    this.#restedAt = performance.now();
  }

  /** The cheap way, which applies no patch. Null unless today's rules lead from the seed to what was last saved. */
  async fromSeed(): Promise<Iterable<Step> | null> {
    // Its failure may be damage or an outage, which the other way tells apart.
    const json = await this.#store.rebuild(this.#code, this.#version).catch(() => null);
    const opening = json && begin(json);
    if (!json || !opening) return null;
    const links = await fromStore(this.#store.actions(this.#code));
    const moves: Move[] = [];
    for (const link of lineInForce(links.filter(({ version }) => version <= this.#version))) {
      moves.push(...movesInForce([link]));
      await this.rest();
    }
    return (await this.#leadsTo(structuredClone(opening.state), moves, json)) ? playOut(opening, moves, 0) : null;
  }

  /** Rebuilds every save, and splits those to which today's rules still lead from the one before. */
  async *fromPatches(): AsyncGenerator<Step> {
    const chain = await this.#chain();
    const inForce = new Set(lineInForce(chain));
    /** The scout plays each entry first. */
    let game: { state: GameState; scout: GameState } | undefined;
    let moment = 0;
    let index = 0;
    for (const json of documentsOf(chain)) {
      const entry = chain[index++];
      await this.rest();
      if (!entry || !inForce.has(entry)) continue;
      const moves = movesInForce([entry]);
      const opening = game ? null : begin(json);
      if (opening) game = { state: opening.state, scout: structuredClone(opening.state) };
      if (!game || (!opening && moves.length === 0)) continue;
      if (await this.#leadsTo(game.scout, moves, json)) yield* playOut(opening ?? game, moves, moment);
      else {
        const step = await this.#asSaved(entry, json, moves, moment + moves.length);
        game = { state: step.state, scout: structuredClone(step.state) };
        yield step;
      }
      moment += moves.length;
    }
  }

  async #asSaved(entry: ChainEntry, json: string, moves: Move[], moment: number): Promise<Step> {
    const state = parseDocument({ format: entry.format, json }).game?.state;
    if (!state) throw new Error('A move was logged without a game.');
    const story = await fromStore(this.#store.storyOf(this.#code, [...keptBy(entry), entry.version]));
    return { moment, state, moves, log: story.filter(({ rule }) => rule !== ''), engine: entry.engineVersion };
  }

  async #chain(): Promise<ChainEntry[]> {
    const chain: ChainEntry[] = [];
    for (let first = 1; first <= this.#version; first += ENTRIES_A_READ) {
      const last = Math.min(this.#version, first + ENTRIES_A_READ - 1);
      chain.push(...(await fromStore(this.#store.run(this.#code, first, last))));
      await this.rest();
    }
    if (chain.length !== this.#version) throw new Error('An entry is missing.');
    return chain;
  }

  async #leadsTo(state: GameState, moves: readonly Move[], json: string): Promise<boolean> {
    try {
      for (const { action } of moves) {
        if (!apply(state, action).ok) return false;
        await this.rest();
      }
      return holds(json, state);
    } catch {
      return false;
    }
  }
}

/** With a `log`, the state is the game's first, and a step of its own. */
function* playOut(
  { state, log }: { state: GameState; log?: LogEntry[] },
  moves: readonly Move[],
  played: number,
): Generator<Step> {
  if (log) yield { moment: played, state, moves: [], log };
  for (const [place, move] of moves.entries()) {
    const trace = applyTraced(state, move.action);
    if ('reason' in trace) throw new Error('The rules refused an action that they had just allowed.');
    const { quiet, log } = trace;
    // The choices that a takeback keeps stay as far apart as they were, or its replay would give it away.
    const fleeting = quiet && moves[place + 1]?.keptFrom === move.keptFrom;
    const passes = quiet && log.length === 0 && isDeepStrictEqual(move.action.answer, PASS);
    const idle = passes && publicWaiting(state)?.manner === 'window';
    yield { moment: played + place + 1, state, moves: [move], log, fleeting, idle };
  }
}

/** Up to a version. It pauses often, and the time that the caller takes over a step counts toward that. */
export async function* stepsOf(store: Store, code: string, version: number): AsyncGenerator<Step> {
  if (version > MOST_VERSIONS) throw new ProblemError('refused', 'The log of this game is too long to be replayed.');
  const reading = new Reading(store, code, version);
  for await (const step of (await reading.fromSeed()) ?? reading.fromPatches()) {
    yield step;
    await reading.rest();
  }
}
