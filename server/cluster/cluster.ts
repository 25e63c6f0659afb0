import { randomUUID } from 'node:crypto';
import { matchMaker, type ServerOptions } from '@colyseus/core';
import type { JoinResponse } from '../../shared/protocol.ts';
import type { Report } from '../problems.ts';
import type { Tables } from '../table/tables.ts';
import { Leases, redisIsDown } from './leases.ts';
import { Redis } from './redis.ts';
import { type Admit, Relay } from './relay.ts';

const RENEW_MS = 1000;
/** A client gives up after two beats, which is when a frozen process's leases end. */
const HEARTBEAT_MS = 2500;
const LISTING = 'sietch:listing';
/** A process can die between a commit and the news of it. */
const RELIST_MS = 15_000;

/** This process as one of several. Only a server with `REDIS_URL` loads this file. */
export class Cluster {
  readonly redis: Redis;
  readonly leases: Leases;
  readonly relay: Relay;
  readonly #self = randomUUID();
  readonly #report: Report;
  readonly #timers: NodeJS.Timeout[] = [];
  #address = '';

  private constructor(redis: Redis, report: Report) {
    this.redis = redis;
    this.leases = new Leases(redis, this.#self);
    this.relay = new Relay(redis, this.#self);
    this.#report = report;
  }

  static async connect(url: string, report: Report): Promise<Cluster> {
    // Colyseus would hold up the start for 2 seconds to wait for processes that have died.
    matchMaker.setHealthChecksEnabled(false);
    return new Cluster(await Redis.connect(url, report), report);
  }

  /** A room is made where its table is owned, so Colyseus is not to choose a process for it. */
  get colyseusOptions(): ServerOptions {
    const { redis } = this;
    return { presence: redis, driver: redis.driver, selectProcessIdToCreateRoom: async () => matchMaker.processId };
  }

  /** `address` is where clients reach this process: a path on the service's origin, or a host and port. */
  async start(address: string, tables: Tables, admit: Admit): Promise<void> {
    this.#address = address;
    const announce = (): void => void this.redis.publish(LISTING, this.#self);
    const relist = (): unknown => tables.emit('listing', 'elsewhere');
    tables.on('listing', (where) => where === 'elsewhere' || announce());
    this.redis.onReturn(() => {
      void this.leases.renew();
      announce();
      relist();
    });
    const beat = (): void => {
      void this.leases.renew();
      this.redis.probe();
    };
    this.#timers.push(setInterval(beat, RENEW_MS), setInterval(relist, RELIST_MS));
    await Promise.all([
      this.relay.listen(admit, this.#report),
      this.redis.subscribe(LISTING, (from: string) => from === this.#self || relist()),
    ]);
    matchMaker.healthCheckAllProcesses().catch((error) => this.#report('Clearing dead processes from Redis', error));
  }

  /** Makes a reservation lead to this process, wherever it was asked for. */
  addressed({ sessionId, room }: JoinResponse): JoinResponse {
    // colyseus.js dials ADDRESS/processId/roomId. A path goes in the id, so that the client keeps its own origin.
    const route = this.#address.startsWith('/')
      ? { processId: `${this.#address.slice(1)}/${room.processId}` }
      : { publicAddress: this.#address };
    return { sessionId, room: { ...room, ...route }, heartbeatMs: HEARTBEAT_MS };
  }

  requireRedis(): void {
    if (!this.redis.ready) throw redisIsDown();
  }

  /** Gives the tables back, so that others can open them at once. They must have been closed. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.leases.releaseAll();
    this.redis.close();
  }
}
