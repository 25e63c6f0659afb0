/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** Jobs waiting or running. */
  get length(): number {
    return this.#length;
  }

  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    this.#length++;
    const result = this.#last.then(job).finally(() => this.#length--);
    // The caller gets the failure; the next job only needs to know that this one is over.
    this.#last = result.catch(() => undefined);
    return result;
  }

  async drained(): Promise<void> {
    await this.#last;
  }
}
