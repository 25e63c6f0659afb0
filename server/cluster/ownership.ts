/** What tables and rooms know of the cluster. It loads nothing of Redis. */
import { ProblemError } from '../problems.ts';

/** The right to run one table. */
export interface Lease {
  /** Asks the clock, so it is false from the first instant after a freeze. Once false it stays so. */
  held(): boolean;
  release(): void;
}

export interface Owners {
  /** Throws `OwnedElsewhere`, or another `unavailable` problem. `onLost` is called if the lease ends unreleased. */
  claim(code: string, onLost: () => void): Promise<Lease>;
}

export function changingHands(): ProblemError {
  return new ProblemError('unavailable', 'The table is moving to another server. Try again in a moment.');
}

export class OwnedElsewhere extends ProblemError {
  readonly owner: string;

  constructor(owner: string) {
    super('unavailable', changingHands().message);
    this.owner = owner;
  }
}
