/** One room to and from a file. */
import { z } from 'zod';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_KIND,
  checksumOf,
  type RoomArchive,
  roomArchiveSchema,
} from '../../db/archive-format.ts';
import { formatCode, parseCode } from '../../shared/codes.ts';
import { encodingOf, parsed } from '../decoding.ts';
import { describeIssues, fromStore, ProblemError, parseRequest } from '../problems.ts';
import { audited } from './audit.ts';
import { evidentDamage, examine, type Finding } from './examine.ts';
import { IMPORT_MEGABYTES, MOST_IMPORT_MEGABYTES, requireImportable } from './import-limit.ts';
import type { Desk, Job } from './operator.ts';
import { roomSchema } from './requests.ts';
import { requireArchive } from './verify.ts';

export interface Exported {
  code: string;
  version: number;
  bytes: number;
  /** A damaged room is written as it is. */
  damage: string | null;
}

export interface Imported {
  code: string;
  version: number;
  /** The id of the backup of the room that it replaced. */
  backup: number | null;
  finding: Finding;
}

const importSchema = z.object({
  replace: z.boolean().default(false),
  maxMb: z.number().positive().max(MOST_IMPORT_MEGABYTES).default(IMPORT_MEGABYTES),
});

const labelSchema = z.object({ kind: z.string(), format: z.unknown().optional() });

const GZIP_MARK = '1f8b';

export async function exportRoom({ store }: Desk, request: unknown, job?: Job): Promise<Exported> {
  const { code } = parseRequest(roomSchema, request);
  if (!job?.output) throw new ProblemError('malformed', 'Name a file to write the room to.');
  const archive = await requireArchive(store, code);
  const file = Buffer.from(`${JSON.stringify(archive)}\n`);
  await job.output(file);
  return { code, version: archive.room.version, bytes: file.length, damage: evidentDamage(archive) };
}

function refuse(message: string): never {
  throw new ProblemError('malformed', message);
}

async function readText(input: AsyncIterable<Uint8Array>, megabytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    requireImportable(size, megabytes);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.toString('hex', 0, 2) === GZIP_MARK)
    refuse('The file is compressed. Unpack it or, if it is a backup, use "sietch restore".');
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return refuse('The file is not text in UTF-8. Save it in that encoding.');
  }
}

function readArchive(text: string): RoomArchive {
  // The parser's own words would quote the file.
  const json = parsed(text);
  if (json === undefined)
    refuse(text.trim() ? 'The file is not valid JSON. It may have been cut short.' : 'The file is empty.');
  const label = labelSchema.safeParse(json).data;
  if (label?.kind === 'sietch-game')
    refuse('The file is the download of a game, which has no seats. Use "sietch rooms export".');
  if (label?.kind !== ARCHIVE_KIND) refuse('The file is not a room that "sietch rooms export" wrote.');
  if (typeof label.format === 'number' && label.format !== ARCHIVE_FORMAT) {
    refuse(`The file is in format ${label.format}, and this release reads format ${ARCHIVE_FORMAT}.`);
  }
  const archive = roomArchiveSchema.safeParse(json);
  return archive.success ? archive.data : refuse(`The file is malformed. ${describeIssues(archive.error)}`);
}

async function readSoundRoom(job: Job | undefined, megabytes: number): Promise<[RoomArchive, Finding]> {
  if (!job?.input) refuse('Name a file to import.');
  const archive = readArchive(await readText(job.input(), megabytes));
  if (parseCode(archive.room.code) !== archive.room.code) refuse("The file's room.code is not a room code.");
  job.progress?.(`Verifying room ${formatCode(archive.room.code)}`);
  // This comes before the checksum because it can say where the fault is.
  const finding = await examine(archive);
  if (!finding.ok) throw new ProblemError('damaged', `The room in the file is damaged: ${finding.cause}.`);
  if (checksumOf(archive) !== archive.checksum) refuse('The file has been altered: it does not match its checksum.');
  return [archive, finding];
}

export async function importRoom(desk: Desk, request: unknown, job?: Job): Promise<Imported> {
  const { replace, maxMb } = parseRequest(importSchema, request);
  const [archive, finding] = await audited(desk, 'import', null, () => readSoundRoom(job, maxMb));
  const { code, version } = archive.room;
  return audited(desk, 'import', code, async (done) => {
    const written = await fromStore(
      desk.store.importRoom(archive, replace, (backup) =>
        done(`Imported the room at version ${version}${backup === null ? '' : `, in place of backup ${backup}`}.`),
      ),
    );
    if (written) return { code, version, backup: written.backup, finding };
    throw new ProblemError('refused', `Room ${formatCode(code)} exists. --replace backs it up and replaces it.`);
  });
}
