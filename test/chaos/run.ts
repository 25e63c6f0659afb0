import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '../../db/store.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { audit } from './audit.ts';
import { type Fault, freeze, kill, outage } from './faults.ts';
import { Game, type Until } from './game.ts';
import { BUNDLE, FROM_BUNDLE, newPostgres, newRedis, newServer, Program, ROOT, type Service } from './programs.ts';

export interface Plan {
  embedded: boolean;
  games: number;
  kills: number;
  postgresRestarts: number;
  redisRestarts: number;
  freezes: number;
  seed: string;
}

/** Few enough that no game ends before the last fault, unless somebody wins early. */
const MOVES_AMONG_FAULTS = 100;
const MOST_MOVES_A_FAULT = 15;
const REOPEN_MS = 10_000;
/** Longer than a lease, and then too short for any to end. */
const REDIS_DOWN_MS = [5000, 200];
/** With no acknowledgement for this long, a run is stuck. */
const STALL_MS = 90_000;

const UNLIMITED = Object.fromEntries(
  ['MESSAGES_PER_SECOND', 'QUOTES_PER_SECOND', 'TABLES_PER_MINUTE', 'REQUESTS_PER_MINUTE'].map((name) => [
    `LIMIT_${name}`,
    '1000000',
  ]),
);

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

function summary(times: number[]): string {
  if (times.length === 0) return 'no room closed';
  const sorted = times.toSorted((a, b) => a - b);
  return `${times.length} rooms reopened, median ${seconds(sorted[times.length >> 1])}, longest ${seconds(sorted.at(-1))}`;
}

export class Run {
  readonly programs: Service[] = [];
  readonly #plan: Plan;
  readonly #folder: string;
  readonly #chance: Chance;
  readonly #failures: string[] = [];
  readonly #reopenings = new Map<string, number[]>();
  #servers: Service[] = [];
  #games: Game[] = [];
  #sent = 0;
  #onSend = (): void => undefined;
  #caughtInFlight = 0;

  constructor(plan: Plan, folder: string) {
    this.#plan = plan;
    this.#folder = folder;
    this.#chance = Chance.from(plan.seed);
  }

  /** Gives what went wrong. */
  async run(): Promise<string[]> {
    const { embedded, games, kills, freezes, postgresRestarts, redisRestarts, seed } = this.#plan;
    const [postgres, redis] = await this.#startAll();
    const urls = this.#servers.map(({ url }) => url);
    const sent = (): void => {
      this.#sent++;
      this.#onSend();
    };
    this.#games = Array.from({ length: games }, (_, number) => new Game(urls, seed, number, sent));
    for (const game of this.#games) await game.start(this.#until);

    const times = (count: number, name: string, make: (index: number) => Fault): [string, Fault][] =>
      Array.from({ length: count }, (_, index) => [name, make(index)]);
    const faults = this.#chance.shuffled([
      ...times(kills, 'SIGKILL', () => kill),
      ...times(freezes, 'Freeze', () => freeze),
      ...times(postgresRestarts, 'PostgreSQL restart', () => outage(postgres, this.#chance.between(0, 1500))),
      ...times(redisRestarts, 'Redis restart', (index) => outage(redis, REDIS_DOWN_MS[index % 2])),
    ]);
    const moves = Math.max(1, Math.min(MOST_MOVES_A_FAULT, Math.floor(MOVES_AMONG_FAULTS / faults.length)));
    for (const [index, [name, fault]] of faults.entries())
      await this.#strike(`${index + 1}/${faults.length}`, name, fault, moves);

    for (const game of this.#games) game.allow(Number.POSITIVE_INFINITY);
    await this.#until('the games to finish', () => this.#games.every(({ finished }) => finished));
    await Promise.all(this.#servers.map((server) => server.kill()));
    const store = await openStore({ databaseUrl: postgres?.url, dataDir: join(this.#folder, 'data') });
    for (const game of this.#games) this.#failures.push(...(await audit(store, game)));
    await store.close();

    console.log();
    for (const [name, times] of this.#reopenings) {
      console.log(`${name}: ${summary(times)}`);
      if (!embedded && Math.max(...times) > REOPEN_MS)
        this.#failures.push(`${name}: a room took over ${seconds(REOPEN_MS)} to reopen.`);
    }
    const players = this.#games.flatMap((game) => game.players);
    const [actions, lines] = ['acknowledged', 'said'].map((list) => players.flatMap((player) => player[list]).length);
    console.log(`${faults.length} faults caught ${this.#caughtInFlight} commands in flight.`);
    console.log(`${games} games finished, with ${actions} acknowledged actions and ${lines} lines of chat.`);
    return this.#failures;
  }

  async #startAll(): Promise<Service[]> {
    const { embedded } = this.#plan;
    const started = async (service: Service): Promise<Service> => {
      this.programs.push(service);
      await service.start();
      return service;
    };
    const build = new Program({
      name: 'The build',
      command: [
        process.execPath,
        'node_modules/vite/bin/vite.js',
        'build',
        '-c',
        'vite.server.config.ts',
        '--outDir',
        BUNDLE,
      ],
      options: { cwd: ROOT },
    });
    const backing = embedded ? [] : [newPostgres, newRedis].map((make) => make(this.#folder).then(started));
    const [, postgres, redis] = await Promise.all([build.start(), ...backing]);
    const settings = {
      ...UNLIMITED,
      DATA_DIR: join(this.#folder, 'data'),
      ...(!embedded && { DATABASE_URL: postgres.url, REDIS_URL: redis.url }),
    };
    // Together, so that they race to migrate the empty database.
    this.#servers = await Promise.all(
      (embedded ? ['Server'] : ['Server A', 'Server B']).map((name) =>
        newServer(name, FROM_BUNDLE, settings).then(started),
      ),
    );
    return [postgres, redis];
  }

  /** Lets every game make some moves at full speed, and strikes a moment after one of them, chosen by the seed, is sent. */
  async #strike(count: string, name: string, fault: Fault, moves: number): Promise<void> {
    const games = this.#games.filter(({ finished }) => !finished);
    if (games.length === 0)
      throw new Error(`Every game had finished before fault ${count}. Ask for more games or fewer faults.`);
    const { owner } = this.#chance.pick(games);
    const victim = this.#servers.find(({ url }) => url === owner);
    const strike = await fault({ games, victim, until: this.#until });
    const moment = this.#sent + this.#chance.between(1, Math.ceil(0.7 * moves * games.length));
    const due = new Promise<void>((resolve) => {
      this.#onSend = () => this.#sent >= moment && resolve();
    });
    for (const game of games) game.allow(moves);
    await Promise.race([
      due,
      this.#until('a move', () => this.#sent >= moment || games.every(({ resting }) => resting)),
    ]);
    await sleep(this.#chance.between(0, 4));
    const inFlight = games.flatMap(({ players }) => players).filter(({ waiting }) => waiting).length;
    const times = await strike();
    await this.#until('play to resume', () => games.every(({ resting }) => resting));
    this.#caughtInFlight += inFlight;
    this.#reopenings.set(name, [...(this.#reopenings.get(name) ?? []), ...times]);
    console.log(`${count} ${name}: ${games.length} games in play, ${inFlight} commands in flight, ${summary(times)}`);
  }

  readonly #until: Until = async (what, condition) => {
    let [sent, since] = [this.#sent, performance.now()];
    while (!condition()) {
      const crashed = this.programs.find((program) => program.crashed);
      if (crashed) throw new Error(`${crashed.name} ended by itself.`);
      if (sent !== this.#sent) [sent, since] = [this.#sent, performance.now()];
      if (performance.now() - since > STALL_MS) throw new Error(`Waited in vain for ${what}.${this.#stuck()}`);
      await sleep(20);
    }
  };

  #stuck(): string {
    const describe = ({ line, table }): string => `${JSON.stringify(line?.state)} at ${table?.view?.waiting?.kind}`;
    return this.#games
      .filter((game) => game.code && !game.resting)
      .map(({ code, players }) => `\n  ${code}: ${players.map(describe).join(', ')}`)
      .join('');
  }
}
