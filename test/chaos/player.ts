import { type Dial, Line } from '../../client/net/line.ts';
import { takePlace } from '../../client/net/socket.ts';
import { randomValue } from '../../engine/bots/random.ts';
import type { Chance } from '../../engine/kernel/chance.ts';
import { newToken } from '../../shared/codes.ts';
import { type Action, type Answer, PASS } from '../../shared/forms.ts';
import type { JoinResponse, Outcome, Problem } from '../../shared/protocol.ts';
import { readTable, type SyncedState, type TableSnapshot } from '../../shared/sync.ts';

/** As long as the proxy of the Compose file waits for a join before it tries the other process. */
const PATIENCE_MS = 3000;
const PASS_RATE = 0.5;
const OFFER_RATE = 0.05;
const CHAT_RATE = 0.1;

/** Stands in for a load balancer: tries the servers in turn until one answers. */
export async function post<Result>(
  urls: string[],
  path: string,
  body: object,
): Promise<Outcome<Result> & { via?: string }> {
  for (const url of urls) {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(url + path, { method: 'POST', body: JSON.stringify(body), signal });
      const answer = await response.json();
      return response.ok ? { ok: true, result: answer, via: url } : { ok: false, error: answer.error };
    } catch {
      // It is dead or frozen.
    }
  }
  return { ok: false, error: { code: 'unavailable', message: 'No server answers.' } };
}

/** What a player needs of its game. */
export interface Seating {
  urls: string[];
  /** Takes one of the moves that the game may make, if any are left. */
  takeMove(): boolean;
  giveMoveBack(): void;
  sent(): void;
  changed(): void;
}

/** A person at a table: the browser's own `Line` over colyseus.js. It plays at random from quotes, and keeps its receipts. */
export class Player {
  readonly token = newToken();
  readonly acknowledged: Action[] = [];
  readonly said: string[] = [];
  /** Refusals that no race between players explains. */
  readonly surprises: Problem[] = [];
  line!: Line;
  /** The URL of the process that its socket goes to. */
  owner = '';
  busy = false;
  /** Whether a command of its own awaits a reply. */
  waiting = false;
  readonly #seating: Seating;
  readonly #chance: Chance;
  #state: SyncedState | undefined;
  #table: TableSnapshot | null = null;
  #hangUp = (): void => undefined;
  #gone = false;

  constructor(seating: Seating, chance: Chance) {
    this.#seating = seating;
    this.#chance = chance;
  }

  get table(): TableSnapshot | null {
    this.#table ??= readTable(this.#state);
    return this.#table;
  }

  get online(): boolean {
    return this.line.state.status === 'open';
  }

  join(code: string): void {
    this.line = new Line(this.#dialer(`/api/games/${code}/join`), {
      onState: (state) => {
        this.#state = state;
        this.#table = null;
        void this.play();
      },
      onStatus: () => this.#seating.changed(),
    });
  }

  leave(): void {
    this.#gone = true;
    this.#hangUp();
  }

  async play(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (this.online && this.table?.view?.seat?.decisions[0] && this.#seating.takeMove()) {
      if (!(await this.#move())) this.#seating.giveMoveBack();
    }
    this.busy = false;
    this.#seating.changed();
  }

  async #move(): Promise<boolean> {
    const { faction: seat, decisions, offers } = this.table.view.seat;
    const playsOffer = offers.length > 0 && this.#chance.happens(OFFER_RATE);
    const { id: decision } = playsOffer ? this.#chance.pick(offers) : decisions[0];
    const answer = await this.#answer(decision);
    if (!answer || !(await this.#send('act', { decision, answer }))) return false;
    this.acknowledged.push({ seat, decision, answer });
    const text = `Move ${this.acknowledged.length}`;
    if (this.#chance.happens(CHAT_RATE) && (await this.#send('chat', { text }))) this.said.push(text);
    return true;
  }

  async #send(type: 'act' | 'chat', fields: object): Promise<boolean> {
    this.waiting = true;
    const reply = this.line.command(type, fields);
    this.#seating.sent();
    const problem = await reply;
    this.waiting = false;
    if (problem && problem.code !== 'refused') this.surprises.push(problem);
    return !problem;
  }

  /** Null if the decision or the connection went away meanwhile. */
  async #answer(decision: string): Promise<Answer | null> {
    const answer: Answer = {};
    const passes = this.#chance.happens(PASS_RATE);
    for (;;) {
      const quote = await this.line.query('quote', { decision, answer });
      if (!quote?.ok) return null;
      const { fields, confirm, pass } = quote.result;
      if (confirm === null || (passes && pass && !pass.disabled)) return PASS;
      const field = fields.find(({ name }) => !(name in answer));
      if (!field) return answer;
      answer[field.name] = randomValue(field, this.#chance);
    }
  }

  #dialer(path: string): Dial {
    return async (events) => {
      if (this.#gone) return { ok: false, error: { code: 'forbidden', message: 'The player has left.' } };
      const place = await post<JoinResponse>(this.#chance.shuffled(this.#seating.urls), path, { token: this.token });
      if (!place.ok) return place;
      const { publicAddress } = place.result.room;
      const socket = await takePlace(place.via, place.result, {
        ...events,
        onState: (state) => {
          // Set here, because a dial that was given up may still succeed.
          if (!this.online) this.owner = publicAddress ? `http://${publicAddress}` : place.via;
          events.onState(state);
        },
      });
      this.#hangUp = socket.close;
      return { ok: true, result: socket };
    };
  }
}
