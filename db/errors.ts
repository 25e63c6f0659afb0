import { DrizzleQueryError } from 'drizzle-orm';

/** The driver's own error. Drizzle's wrapper quotes the parameters, and those hold a game's secrets. */
export function driverError(error: unknown): Error {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  // Node reports a host name with several addresses as an AggregateError with no message.
  if (cause instanceof AggregateError) return driverError(cause.errors[0]);
  return cause instanceof Error ? cause : new Error(String(cause));
}

export function failure(what: string, error: unknown): Error {
  const cause = driverError(error);
  return new Error(`${what}: ${cause.message}`, { cause });
}

export function violates(error: unknown, constraint: string): boolean {
  const cause = driverError(error);
  return 'constraint' in cause && cause.constraint === constraint;
}
