import { Queue } from './queue.ts';
import type { Services } from './services.ts';

const ROUND_MS = 10 * 60_000;
const BATCH = 100;

type Needs = Pick<Services, 'settings' | 'store' | 'tables' | 'report' | 'log' | 'metrics'>;

/**
 * Deletes abandoned lobbies. Each process marks in the database those that it has connections to, so that no other
 * takes them for abandoned.
 */
export class LobbyExpiry {
  readonly #needs: Needs;
  readonly #attended = new Map<object, string>();
  readonly #work = new Queue();
  #timer: NodeJS.Timeout | undefined;
  /** After a start or an outage, people and other processes get one round in which to show themselves. */
  #steady = false;
  #closed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    this.#timer = setInterval(() => void this.round(), ROUND_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await this.#work.drained();
  }

  /** Keeps the lobby until its room leaves. */
  attend(room: object, code: string): void {
    this.#attended.set(room, code);
    void this.#run(() => this.#mark([code]));
  }

  leave(room: object): void {
    this.#attended.delete(room);
  }

  /** It never fails. */
  round(): Promise<void> {
    return this.#run(async () => {
      await this.#mark([...this.#attended.values()]);
      if (this.#steady && this.#needs.settings.lobbyExpiryMs > 0) await this.#expire();
      this.#steady = true;
    });
  }

  #run(job: () => Promise<void>): Promise<void> {
    return this.#work
      .run(() => (this.#closed ? undefined : job()))
      .catch((error: unknown) => {
        this.#steady = false;
        this.#needs.report('Looking after lobbies', error);
      });
  }

  #mark(codes: readonly string[]): Promise<void> {
    return this.#needs.store.touchLobbies(codes, Date.now() - ROUND_MS);
  }

  async #expire(): Promise<void> {
    const { settings, store, tables, log, metrics } = this.#needs;
    // A lobby's mark may be two rounds older than its last connection.
    const codes = await store.expireLobbies(Date.now() - settings.lobbyExpiryMs - 2 * ROUND_MS, BATCH);
    if (codes.length === 0) return;
    metrics.expiredLobbies.inc(codes.length);
    log.info({ lobbies: codes.length }, 'Deleted abandoned lobbies');
    tables.emit('listing');
    if (codes.length === BATCH && !this.#closed) await this.#expire();
  }
}
