import type { Channel, ChannelProgress } from '../../db/store.ts';
import { Queue } from '../queue.ts';
import type { Services } from '../services.ts';
import { readable, resultOf, seatOf, type TableDocument } from '../table/document.ts';
import { addressOf, readColumn } from './address.ts';
import { deliver, type Needs } from './deliver.ts';
import { ownNotices, publicNotices } from './notices.ts';
import { pushKeysOf } from './push.ts';
import { afterAttempt, BLANK, dueAt, linesOf, memorySchema, observe, pacingOf } from './schedule.ts';

const ROUND_MS = 5000;
const BATCH = 25;
/** After this, what a dead process had claimed is free again. */
const LEASE_MS = 60_000;

/**
 * Works alerts out from what has been committed, in rounds. So a crash loses none, a move waits for none, and any
 * number of processes can share the work.
 */
export class AlertRounds {
  readonly #needs: Needs & Pick<Services, 'report'>;
  readonly #work = new Queue();
  #timer: NodeJS.Timeout | undefined;
  #began = 0;
  #closed = false;

  constructor(needs: Needs & Pick<Services, 'report'>) {
    this.#needs = needs;
  }

  start(): void {
    const { settings, store } = this.#needs;
    if (settings.pushHosts.length > 0) void this.#reported(this.#work.run(() => pushKeysOf(store)));
    if (settings.pushHosts.length + settings.webhookHosts.length === 0) return;
    this.#timer = setInterval(() => this.#work.length === 0 && void this.round(), ROUND_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await this.#work.drained();
  }

  /** It never fails. */
  round(): Promise<void> {
    return this.#reported(this.#work.run(() => this.#claimAll()));
  }

  async #reported(job: Promise<unknown>): Promise<void> {
    await job.catch((error: unknown) => this.#needs.report('Sending alerts', error));
  }

  async #claimAll(): Promise<void> {
    // A released channel's lease ends at this time, so that a busy table is looked at only once in a round.
    this.#began = Math.max(Date.now(), this.#began + 1);
    while (!this.#closed) {
      const claimed = await this.#needs.store.claimChannels(this.#began, Date.now() + LEASE_MS, BATCH);
      const codes = new Set(claimed.map(({ code }) => code));
      await Promise.all([...codes].map((code) => this.#reported(this.#serveRoom(code, claimed))));
      if (claimed.length < BATCH) return;
    }
  }

  async #serveRoom(code: string, claimed: readonly Channel[]): Promise<void> {
    const { store } = this.#needs;
    const loaded = await store.load(code);
    // A damaged room's channels keep their lease, and are tried again after it.
    const table = loaded.ok && readable(loaded.room);
    if (!table) return;
    const serve = async (channel: Channel): Promise<void> => {
      const next = await this.#serve(channel, table);
      await store.releaseChannel(
        channel,
        next && { ...next, seenVersion: loaded.room.version, leasedUntil: this.#began },
      );
    };
    await Promise.all(claimed.filter((each) => each.code === code).map((each) => this.#reported(serve(each))));
  }

  /** Null when the channel has no more use. */
  async #serve(channel: Channel, table: TableDocument): Promise<Pick<ChannelProgress, 'memory' | 'dueAt'> | null> {
    const address = addressOf(channel);
    const seat = seatOf(table, channel.holder);
    if (!address || table.closed || (channel.holder !== null && !seat)) return null;
    const notices = seat ? ownNotices(table, seat) : publicNotices(table);
    const pacing = pacingOf(address.kind, this.#needs.settings.alertDelayMs);
    // The claim's time. By a later one, a channel claimed for a secret move could be sent to a round early.
    const now = this.#began;
    let memory = observe(readColumn(memorySchema, channel.memory) ?? BLANK, notices, now);
    if ((dueAt(memory, pacing) ?? Number.POSITIVE_INFINITY) <= now) {
      const alert = { title: table.title, lines: linesOf(memory, notices) };
      memory = afterAttempt(memory, await deliver(this.#needs, channel, address, alert), pacing);
    }
    const next = dueAt(memory, pacing);
    return next === null && resultOf(table) ? null : { memory: JSON.stringify(memory), dueAt: next };
  }
}
