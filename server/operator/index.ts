import { fromStore, ProblemError, parseRequest } from '../problems.ts';
import { setBanner } from './banner.ts';
import type { Desk, Operator } from './operator.ts';
import { listSchema } from './requests.ts';

export type * from './operator.ts';

function unbuilt(): Promise<never> {
  return Promise.reject(new ProblemError('refused', 'This operation is not built yet.'));
}

/** The operations, done on an open store. */
export function createOperator(desk: Desk): Operator {
  return {
    rewind: unbuilt,
    configure: unbuilt,
    pause: unbuilt,
    resume: unbuilt,
    close: unbuilt,
    delete: unbuilt,
    handToBot: unbuilt,
    newSeatLink: unbuilt,
    mute: unbuilt,
    setBanner: (request) => setBanner(desk, request),
    audit: async (request) => fromStore(desk.store.audit(parseRequest(listSchema, request))),
    backups: unbuilt,
    exportBackup: unbuilt,
  };
}
