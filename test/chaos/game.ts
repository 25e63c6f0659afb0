import { Chance } from '../../engine/kernel/chance.ts';
import type { CreateResponse } from '../../shared/protocol.ts';
import { Player, post, type Seating } from './player.ts';

export type Until = (what: string, condition: () => unknown) => Promise<void>;

/** Two people, and at every other table a bot. It makes only the moves that it is allowed, so that it outlasts the faults. */
export class Game implements Seating {
  readonly urls: string[];
  readonly players: Player[];
  readonly sent: () => void;
  code = '';
  allowance = 0;
  finished = false;
  /** When all its players were last back after any had been cut off. */
  reopenedAt = 0;
  readonly #number: number;
  #cutOff = false;

  constructor(urls: string[], seed: string, number: number, sent: () => void) {
    this.urls = urls;
    this.sent = sent;
    this.#number = number;
    this.players = [0, 1].map((seat) => new Player(this, Chance.from(`${seed} ${number} ${seat}`)));
  }

  get owner(): string {
    return this.players[0].owner;
  }

  get resting(): boolean {
    return this.finished || (this.allowance === 0 && this.players.every(({ online, busy }) => online && !busy));
  }

  async start(until: Until): Promise<void> {
    const [host, guest] = this.players;
    const number = this.#number;
    const setup = { host: { name: 'Ann', token: host.token }, bots: number % 2, botLevel: 'random', botDelayMs: 5 };
    const pace = number % 3 === 0 ? { pace: 'live', countdownMs: 300 } : { pace: 'slow' };
    const created = await post<CreateResponse>(
      [...this.urls, ...this.urls].slice(number % this.urls.length),
      '/api/games',
      { ...setup, ...pace },
    );
    if (!created.ok) throw new Error(`A table could not be made: ${created.error.message}`);
    this.code = created.result.code;
    for (const player of this.players) player.join(this.code);
    await until('the players to join', () => host.online && guest.online);
    const refusal =
      (await guest.line.command('sit', { name: 'Ben' })) ??
      (await guest.line.command('ready', { ready: true })) ??
      (await host.line.command('start', {}));
    if (refusal) throw new Error(`Table ${this.code} could not be started: ${refusal.message}`);
  }

  allow(moves: number): void {
    this.allowance = moves;
    for (const player of this.players) void player.play();
  }

  takeMove(): boolean {
    return this.allowance > 0 && this.allowance-- > 0;
  }

  giveMoveBack(): void {
    this.allowance++;
    queueMicrotask(() => this.allow(this.allowance));
  }

  changed(): void {
    if (this.finished) return;
    const online = this.players.every((player) => player.online);
    if (online && this.#cutOff) this.reopenedAt = performance.now();
    this.#cutOff = !online;
    this.finished = this.players.every(({ busy, table }) => !busy && table?.table.status === 'finished');
    if (this.finished) for (const player of this.players) player.leave();
  }
}
