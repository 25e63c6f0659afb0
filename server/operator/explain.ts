import { messageOf, ProblemError } from '../problems.ts';

/** A failure as the command line tells it. Whoever runs that may know the cause that players are spared. */
export function explain(error: unknown): string {
  const cause = error instanceof ProblemError && error.cause instanceof Error ? ` (${error.cause.message})` : '';
  return messageOf(error) + cause;
}
