import type { AuditNote } from '../../db/store.ts';
import { ProblemError } from '../problems.ts';
import type { Desk } from './operator.ts';

/** Makes the audit log's note of a success, which the work writes, with its change if it can. */
export type Done = (detail: string) => AuditNote;

const FAILURES: readonly string[] = ['unavailable', 'internal'];

/** Runs an operation that changes something, and writes a refusal or a failure to the audit log. */
export async function audited<Result>(
  { store, source }: Desk,
  action: string,
  code: string | null,
  work: (done: Done) => Promise<Result>,
): Promise<Result> {
  try {
    return await work((detail) => ({ source, action, code, outcome: 'done', detail }));
  } catch (error) {
    const known = error instanceof ProblemError;
    const outcome = known && !FAILURES.includes(error.code) ? 'refused' : 'failed';
    // What is wrong with a save, or with the rules, may be put in terms of a game's secrets.
    const detail = !known ? 'An unexpected fault.' : error.code === 'damaged' ? 'The room is damaged.' : error.message;
    // The first error is the one to tell, and the same outage may stop this write.
    await store.writeAudit({ source, action, code, outcome, detail }).catch(() => undefined);
    throw error;
  }
}
