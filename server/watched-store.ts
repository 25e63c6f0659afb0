import type { Store } from '../db/store.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';

const failures = new WeakSet<object>();

/** Whether a call to the database threw this, which makes it no fault of ours. */
export function isDatabaseError(error: unknown): boolean {
  return error instanceof Error && (failures.has(error) || isDatabaseError(error.cause));
}

/** The same store, with its commits timed, its failures counted, and an outage's start and end logged. */
export function watchedStore(store: Store, metrics: Metrics, log: Log): Store {
  let downSince: number | null = null;
  metrics.gauge('database_up', 'Whether the last call to the database was answered', () => Number(downSince === null));

  async function watch(call: Promise<unknown>): Promise<unknown> {
    try {
      const result = await call;
      if (downSince !== null) log.info({ downMs: Date.now() - downSince }, 'The database answers again');
      downSince = null;
      return result;
    } catch (error) {
      if (error instanceof Error) failures.add(error);
      metrics.databaseErrors.inc();
      if (downSince === null) log.warn('The database does not answer. Moves are refused until it does');
      downSince ??= Date.now();
      throw error;
    }
  }

  const commit: Store['commit'] = async (...args) => {
    const stop = metrics.commitSeconds.startTimer();
    const result = await store.commit(...args);
    if (result.ok) stop();
    else if (result.reason === 'conflict') metrics.conflicts.inc();
    return result;
  };

  return new Proxy(store, {
    get(target: Store, name: string | symbol): unknown {
      const member: unknown = name === 'commit' ? commit : Reflect.get(target, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        const result: unknown = member.apply(target, args);
        return result instanceof Promise ? watch(result) : result;
      };
    },
  });
}
