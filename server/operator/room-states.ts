/** Operations on a room as a whole. */
import { z } from 'zod';
import { modulesSchema, RULE_SETS } from '../../shared/options.ts';
import { ProblemError, parseRequest } from '../problems.ts';
import { statusOf } from '../table/document.ts';
import { renewVotes } from '../table/motions.ts';
import { configure, keepingTerms } from '../table/setup.ts';
import { resumeTime } from '../table/time.ts';
import { amendRoom, editRoom } from './change.ts';
import type { Changed, Desk, Job } from './operator.ts';
import { roomSchema } from './requests.ts';

const configureSchema = roomSchema
  .extend({ expectedVersion: z.int().min(1), rules: z.enum(RULE_SETS).optional(), modules: modulesSchema.optional() })
  .refine(({ rules, modules }) => rules || modules, 'Give the rules, the modules or both.');

export async function configureRoom(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  const { code, expectedVersion, ...options } = parseRequest(configureSchema, request);
  return editRoom({ desk, job, action: 'configure', code }, (table, version) => {
    if (table.game) throw new ProblemError('refused', 'The game has started, so its rules and modules are fixed.');
    if (version !== expectedVersion) {
      throw new ProblemError('refused', `The room is at version ${version}, not ${expectedVersion}.`);
    }
    keepingTerms(table, () => configure(table, options));
    return `Set ${table.rules} rules with ${table.modules.join(', ') || 'no modules'}.`;
  });
}

export async function pauseRoom(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  return editRoom({ desk, job, action: 'pause', ...parseRequest(roomSchema, request) }, (table) => {
    if (table.paused) throw new ProblemError('refused', 'The room is paused already.');
    if (statusOf(table) === 'finished') throw new ProblemError('refused', 'The game has finished.');
    table.paused = true;
    return 'Paused the room.';
  });
}

export async function resumeRoom(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  return editRoom({ desk, job, action: 'resume', ...parseRequest(roomSchema, request) }, (table) => {
    if (!table.paused) throw new ProblemError('refused', 'The room is not paused.');
    delete table.paused;
    renewVotes(table, Date.now());
    resumeTime(table, Date.now());
    return 'Resumed the room.';
  });
}

export async function closeRoom(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  return editRoom({ desk, job, action: 'close', ...parseRequest(roomSchema, request) }, (table) => {
    delete table.paused;
    table.closed = true;
    return 'Closed the room.';
  });
}

export async function deleteRoom(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  return amendRoom({ desk, job, action: 'delete', ...parseRequest(roomSchema, request) }, () => ({
    commit: null,
    detail: 'Deleted the room.',
  }));
}
