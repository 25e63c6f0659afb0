import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import type { Action } from '../../shared/forms.ts';
import type { Riddle } from './riddle.ts';

/** The build points this at the bundled worker. */
const WORKER = new URL('./worker.ts', import.meta.url);
const IDLE_MS = 5 * 60_000;

export interface PoolLimits {
  threads: number;
  /** Searches that may run or wait at once. */
  searches: number;
  /** For one search, with its wait and the start of its thread. */
  patienceMs: number;
}

/** One core is left to the rooms. At half a second a search, none waits more than four. */
function usualLimits(): PoolLimits {
  const threads = Math.min(4, Math.max(1, availableParallelism() - 1));
  return { threads, searches: 8 * threads, patienceMs: 20_000 };
}

/** The pool gave up on a search. Unlike an error of the rules, its message holds no secret. */
export class Overload extends Error {}

function loaderFlags(): string[] {
  if (!WORKER.pathname.endsWith('.ts')) return [];
  return ['--import', new URL('./loader.js', import.meta.url).href];
}

/** The worker threads in which bots search. None is started before the first search. */
export class SearchPool {
  readonly #limits: PoolLimits;
  #pool: Promise<Tinypool> | undefined;
  #searches = 0;
  #closed = false;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.#limits = { ...usualLimits(), ...limits };
  }

  async search(riddle: Riddle): Promise<Action> {
    const { searches, patienceMs } = this.#limits;
    if (this.#closed) throw new Overload('The server is shutting down.');
    if (this.#searches >= searches) throw new Overload(`The workers are at their limit of ${searches} searches.`);
    const signal = AbortSignal.timeout(patienceMs);
    this.#searches++;
    try {
      this.#pool ??= this.#start();
      return await (await this.#pool).run(riddle, { signal });
    } catch (error) {
      throw signal.aborted ? new Overload(`No worker answered in ${patienceMs} ms.`) : error;
    } finally {
      this.#searches--;
    }
  }

  /** Searches under way fail. */
  async close(): Promise<void> {
    this.#closed = true;
    const pool = await this.#pool?.catch(() => undefined);
    await pool?.destroy();
  }

  async #start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const pool = new Tinypool({
      filename: WORKER.href,
      execArgv: loaderFlags(),
      minThreads: 0,
      maxThreads: this.#limits.threads,
      idleTimeout: IDLE_MS,
    });
    // A thread that dies between searches is replaced at the next, and must not take the server with it.
    return pool.on('error', () => undefined);
  }
}
