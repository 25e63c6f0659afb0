import type { z } from 'zod';
import type { Refusal } from '../shared/forms.ts';
import type { Problem, ProblemCode } from '../shared/protocol.ts';

/** Tells the operator of a failure. */
export type Report = (context: string, error: unknown) => void;

/** A request that is not carried out, with words for whoever sent it. A `cause` is for the operator alone. */
export class ProblemError extends Error {
  readonly code: ProblemCode;
  readonly rule: string | undefined;

  constructor(code: ProblemCode, message: string, { rule, cause }: { rule?: string; cause?: unknown } = {}) {
    super(message, { cause });
    this.code = code;
    this.rule = rule;
  }
}

export function refusedByRule({ reason, rule }: Refusal): ProblemError {
  return new ProblemError('refused', reason, { rule });
}

/** Awaits a call to the store, whose failure is an outage and not a fault of ours. */
export async function fromStore<Result>(call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (cause) {
    const message = 'The database did not answer, so the table stays as it was last saved. Try again in a moment.';
    throw new ProblemError('unavailable', message, { cause });
  }
}

export const FAULT = 'The server met a fault. Nothing was changed, and the table is as it was last saved.';

/** What the sender is told of any error. The text of an unexpected one may hold secrets, so it is only reported. */
export function problemOf(error: unknown, context: string, report: Report): Problem {
  if (!(error instanceof ProblemError)) {
    report(context, error);
    return { code: 'internal', message: FAULT };
  }
  const { code, message, rule, cause } = error;
  if (cause !== undefined) report(context, cause);
  return rule === undefined ? { code, message } : { code, message, rule };
}

const MOST_ISSUES = 3;
const ISSUE_LENGTH = 200;

export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .slice(0, MOST_ISSUES)
    .map(({ code, path, message }) =>
      code === 'custom' || path.length === 0 ? message : `${path.join('.')}: ${message}`,
    )
    .map((text) => `${text.slice(0, ISSUE_LENGTH).replace(/\.$/, '')}.`)
    .join(' ');
}

export function parseRequest<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new ProblemError('malformed', describeIssues(parsed.error));
  return parsed.data;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function stackOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Node's name for a failure, such as `EADDRINUSE`. */
export function systemCodeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** Where the rules threw, without the message, which may name a card in somebody's hand. */
export function whereThrown(error: unknown): string {
  if (!(error instanceof Error)) return 'Something other than an error was thrown';
  const frames = (error.stack ?? '').split('\n').filter((line) => /^ {4}at /.test(line));
  return [error.name, ...frames].join('\n');
}
