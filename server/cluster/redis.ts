/** Colyseus's Redis presence and driver, made to outlive an outage. */
import { setTimeout as sleep } from 'node:timers/promises';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { messageOf, type Report } from '../problems.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 250;

/** Nothing waits for Redis to come back, and nothing is sent late: a late claim would be for a lease that nobody keeps. */
const OPTIONS = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  commandTimeout: 2000,
  socketTimeout: CONNECT_MS,
  connectTimeout: CONNECT_MS,
  retryStrategy: (): number => RETRY_MS,
};

/** Colyseus catches no failure of these. They carry its listings, counts and messages, on which no table depends. */
const BEST_EFFORT = new Set([
  'hset',
  'hgetall',
  'hdel',
  'sadd',
  'srem',
  'publish',
  'subscribe',
  'unsubscribe',
  'ping',
  'quit',
]);

type Connection = RedisPresence['pub'];

function harden(connection: Connection): void {
  // Colyseus passes on a URL or options, but not both. The connection reads these when it needs them.
  Object.assign(connection.options, OPTIONS);
  const send = connection.sendCommand.bind(connection);
  connection.sendCommand = (command: Parameters<typeof send>[0], stream?: Parameters<typeof send>[1]): unknown => {
    const sent = send(command, stream);
    return BEST_EFFORT.has(command.name) ? command.promise.catch(() => null) : sent;
  };
}

export class Redis extends RedisPresence {
  readonly driver: RedisDriver;
  readonly #connections: Connection[];
  #failure: unknown = 'It did not answer.';

  private constructor(url: string) {
    super(url);
    this.driver = new RedisDriver(url);
    // biome-ignore lint/complexity/useLiteralKeys: the member is private to Colyseus
    this.#connections = [this.pub, this.sub, this.driver['_client']];
    for (const connection of this.#connections) {
      harden(connection);
      connection.on('error', (error: unknown) => {
        this.#failure = error;
      });
    }
  }

  static async connect(url: string, report: Report): Promise<Redis> {
    const redis = new Redis(url);
    for (let waited = 0; !redis.ready; waited += 10) {
      if (waited >= CONNECT_MS) {
        redis.close();
        throw new Error(`Cannot reach the Redis server in REDIS_URL: ${messageOf(redis.#failure)}`);
      }
      await sleep(10);
    }
    redis.#reportOutages(report);
    return redis;
  }

  get ready(): boolean {
    return this.#connections.every(({ status }) => status === 'ready');
  }

  /** Runs a Lua script, which Redis does in one step. Rejects during an outage. */
  run(script: string, keys: string[], ...values: (string | number)[]): Promise<unknown> {
    return this.pub.eval(script, keys.length, ...keys, ...values);
  }

  /** Calls back whenever a lost connection is made again. Messages of the time between are gone. */
  onReturn(listener: () => void): void {
    this.pub.on('ready', listener);
    this.sub.on('ready', async () => {
      await this.sub.subscribe(...this.subscriptions.eventNames().map(String));
      listener();
    });
  }

  /** A connection that only listens would never notice that the other end has vanished. */
  probe(): void {
    void this.sub.ping();
  }

  /** Colyseus calls this before the leases have been given back. */
  override shutdown(): void {}

  close(): void {
    for (const connection of this.#connections) connection.removeAllListeners('close').disconnect();
  }

  #reportOutages(report: Report): void {
    const arm = (): unknown => this.pub.once('close', () => report('Redis', 'The connection is lost. Trying again.'));
    arm();
    this.pub.on('ready', arm);
  }
}
