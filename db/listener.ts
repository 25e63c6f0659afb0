import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Signal } from './office-types.ts';
import { CHANNEL, readSignal } from './signals.ts';

const RETRY_MS = 500;
/** A connection that only listens would never notice that its peer had vanished. */
const PROBE_MS = 10_000;

/** Listens on a connection of its own. After losing it, it connects again and reports that it missed signals. */
export async function listenTo(
  config: pg.ClientConfig,
  listener: (signal: Signal) => void,
  onLost: (error: Error) => void,
): Promise<() => Promise<void>> {
  let stopped = false;
  let client: pg.Client | undefined;

  async function open(): Promise<void> {
    const next = new pg.Client(config);
    client = next;
    next.on('error', onLost).on('notification', ({ payload }) => listener(readSignal(payload)));
    try {
      await next.connect();
      await next.query(`listen ${CHANNEL}`);
    } catch (error) {
      void next.end();
      throw error;
    }
    const probe = setInterval(() => next.query('select 1').catch(() => next.end()), PROBE_MS).unref();
    next.once('end', () => {
      clearInterval(probe);
      void reopen();
    });
  }

  async function reopen(): Promise<void> {
    await sleep(RETRY_MS, undefined, { ref: false });
    if (stopped) return;
    // Each call of the store reports the outage, so a failure here needs no word.
    open().then(() => listener({ kind: 'missed' }), reopen);
  }

  await open();
  return async () => {
    stopped = true;
    await client?.end();
  };
}
