import { randomUUID } from 'node:crypto';
import type { JoinResponse, Outcome } from '../../shared/protocol.ts';
import { ProblemError, problemOf, type Report } from '../problems.ts';
import type { Holder } from '../table/document.ts';
import type { Redis } from './redis.ts';

/** Below the time that a proxy gives a join, so that only a frozen process is passed over. */
const ANSWER_MS = 1500;

export type Admit = (code: string, holder: Holder | null) => Promise<JoinResponse>;

type Letter =
  | { kind: 'join'; id: string; from: string; code: string; holder: Holder | null }
  | { kind: 'answer'; id: string; outcome: Outcome<JoinResponse> };

/** Carries a join to the process that owns the table, and its reservation back. */
export class Relay {
  readonly #redis: Redis;
  readonly #self: string;
  readonly #waiting = new Map<string, (outcome: Outcome<JoinResponse> | null) => void>();

  constructor(redis: Redis, self: string) {
    this.#redis = redis;
    this.#self = self;
  }

  async listen(admit: Admit, report: Report): Promise<void> {
    await this.#redis.subscribe(channelOf(this.#self), async (letter: Letter) => {
      if (letter.kind === 'answer') this.#waiting.get(letter.id)?.(letter.outcome);
      if (letter.kind !== 'join') return;
      const outcome = await admit(letter.code, letter.holder).then(
        (result): Outcome<JoinResponse> => ({ ok: true, result }),
        (error: unknown): Outcome<JoinResponse> => ({ ok: false, error: problemOf(error, 'A relayed join', report) }),
      );
      this.#post(letter.from, { kind: 'answer', id: letter.id, outcome });
    });
  }

  /** Null if the owner does not answer. Its refusal is thrown. */
  async join(owner: string, code: string, holder: Holder | null): Promise<JoinResponse | null> {
    const id = randomUUID();
    const timer = setTimeout(() => this.#waiting.get(id)?.(null), ANSWER_MS);
    const outcome = await new Promise<Outcome<JoinResponse> | null>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#post(owner, { kind: 'join', id, from: this.#self, code, holder });
    });
    clearTimeout(timer);
    this.#waiting.delete(id);
    if (outcome?.ok === false) throw new ProblemError(outcome.error.code, outcome.error.message);
    return outcome?.result ?? null;
  }

  #post(to: string, letter: Letter): void {
    void this.#redis.publish(channelOf(to), letter);
  }
}

function channelOf(process: string): string {
  return `sietch:process:${process}`;
}
