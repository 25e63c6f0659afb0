import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** A caller that sends or reads slowly must not hold up a stop. */
const PATIENCE_MS = 3000;

/** The first steps of a stop: health fails, so that a balancer looks elsewhere, and requests under way finish. */
export class Drain {
  readonly #answers = new Set<Promise<unknown>>();
  #begun = false;

  get begun(): boolean {
    return this.#begun;
  }

  follow(response: ServerResponse): void {
    const answer = new Promise((resolve) => response.once('close', resolve));
    this.#answers.add(answer);
    void answer.then(() => this.#answers.delete(answer));
  }

  /** The server goes on serving for `noticeMs`. */
  async begin(noticeMs: number): Promise<void> {
    this.#begun = true;
    if (noticeMs > 0) await sleep(noticeMs);
  }

  async answered(): Promise<void> {
    await Promise.race([Promise.all(this.#answers), sleep(PATIENCE_MS, null, { ref: false })]);
  }
}
