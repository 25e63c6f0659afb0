import { z } from 'zod';
import type { BackupEntry } from '../../db/store.ts';
import { fromStore, ProblemError, parseRequest } from '../problems.ts';
import type { Desk, Job } from './operator.ts';

export async function exportBackup({ store }: Desk, request: unknown, job?: Job): Promise<BackupEntry> {
  const { id } = parseRequest(z.object({ id: z.int().min(1) }), request);
  if (!job?.output) throw new ProblemError('malformed', 'Name a file to write the backup to.');
  const backup = await fromStore(store.readBackup(id));
  if (!backup) throw new ProblemError('not-found', `There is no backup ${id}.`);
  await job.output(backup.file);
  return backup.entry;
}
