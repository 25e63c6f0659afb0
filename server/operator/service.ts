/** The whole service to and from a file. */
import { z } from 'zod';
import type { Piece } from '../../db/service-format.ts';
import type { Restored } from '../../db/vault-types.ts';
import { plural } from '../../shared/names.ts';
import { fromStore, messageOf, ProblemError, parseRequest } from '../problems.ts';
import { audited } from './audit.ts';
import { BackupWriter, readBackup } from './backup-file.ts';
import { evidentDamage } from './examine.ts';
import type { Desk, Job } from './operator.ts';
import { counter } from './progress.ts';

export interface Contents {
  rooms: number;
  /** They are carried over as they are. */
  damaged: { code: string; cause: string }[];
}

const restoreSchema = z.object({ replace: z.boolean().default(false) });

function tally(contents: Contents, piece: Piece): void {
  if (piece.type !== 'room') return;
  contents.rooms++;
  const cause = evidentDamage(piece.record);
  if (cause !== null) contents.damaged.push({ code: piece.record.room.code, cause });
}

/** Such a job can fail in the database or in its file, and the cause says which. */
function failed(what: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof ProblemError ? error : new ProblemError('unavailable', `${what}: ${messageOf(error)}`);
  };
}

export async function backUpService({ store }: Desk, job?: Job): Promise<Contents & { bytes: number }> {
  if (!job?.output) throw new ProblemError('malformed', 'Name a file to write the backup to.');
  const file = new BackupWriter(job.output);
  const contents: Contents = { rooms: 0, damaged: [] };
  const count = counter(job, 'Saving');
  await store
    .readService(async (piece, total) => {
      tally(contents, piece);
      if (piece.type === 'room') count(contents.rooms, total);
      await file.add(piece);
    })
    .then(() => file.end())
    .catch(failed('The backup failed'));
  return { ...contents, bytes: file.bytes };
}

async function* counted(pieces: AsyncIterable<Piece>, report: (rooms: number) => void): AsyncGenerator<Piece> {
  let rooms = 0;
  for await (const piece of pieces) {
    if (piece.type === 'room') report(++rooms);
    yield piece;
  }
}

function occupied(): never {
  const advice = 'With --replace, those that the backup also has are backed up and replaced, and the others stay.';
  throw new ProblemError('refused', `The database holds rooms already. ${advice}`);
}

export async function restoreService(desk: Desk, request: unknown, job?: Job): Promise<Contents & Restored> {
  const { replace } = parseRequest(restoreSchema, request);
  const input = job?.input;
  if (!input) throw new ProblemError('malformed', 'Name a file to restore.');
  return audited(desk, 'restore', null, async (done) => {
    if (!replace && (await fromStore(desk.store.roomRows())).length > 0) occupied();
    const contents: Contents = { rooms: 0, damaged: [] };
    const [checking, restoring] = [counter(job, 'Checking'), counter(job, 'Restoring')];
    for await (const piece of counted(readBackup(input()), (room) => checking(room, null))) tally(contents, piece);

    // The second reading checks as much as the first, so a file that is spoilt in between undoes the transaction.
    const pieces = counted(readBackup(input()), (room) => restoring(room, contents.rooms));
    const restored = await desk.store
      .writeService(pieces, {
        replace,
        note: ({ replaced }) =>
          done(`Restored ${plural(contents.rooms, 'room')}: ${replaced} replaced, ${contents.damaged.length} damaged.`),
      })
      .catch(failed('The restore was interrupted'));
    return { ...contents, ...(restored ?? occupied()) };
  });
}
