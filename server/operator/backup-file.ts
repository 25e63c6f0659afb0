/** A backup is gzipped JSON Lines: a label, the service's pieces, and the SHA-256 of all lines before the last. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { type Piece, pieceSchema } from '../../db/service-format.ts';
import { parsed } from '../decoding.ts';
import { describeIssues, ProblemError, systemCodeOf } from '../problems.ts';
import type { Job } from './operator.ts';

const KIND = 'sietch-backup';
const FORMAT = 1;
/** Lines are compressed this many bytes at a time. Such runs, end to end, are one gzip file. */
const RUN_BYTES = 1_000_000;
const MOST_LABEL_BYTES = 1000;
/** Safely below the longest string. */
const MOST_LINE_BYTES = 500_000_000;
const NEWLINE = 10;

const labelSchema = z.object({ kind: z.literal(KIND), format: z.int() });
const endSchema = z.strictObject({ type: z.literal('end'), checksum: z.string() });

export class BackupWriter {
  bytes = 0;
  readonly #output: NonNullable<Job['output']>;
  readonly #hash = createHash('sha256');
  #run = '';

  constructor(output: NonNullable<Job['output']>) {
    this.#output = output;
    this.#line({ kind: KIND, format: FORMAT, at: Date.now() });
  }

  async add(piece: Piece): Promise<void> {
    // Better no backup, and a message, than one that turns out to be refused when it is needed.
    const { error } = pieceSchema.safeParse(piece);
    const what = piece.type === 'room' ? `Room ${piece.record.room.code}` : `A row of type "${piece.type}"`;
    if (error) throw new ProblemError('refused', `${what} could not be restored. ${describeIssues(error)}`);
    this.#line(piece);
    if (this.#run.length >= RUN_BYTES) await this.#flush();
  }

  async end(): Promise<void> {
    this.#line({ type: 'end', checksum: this.#hash.copy().digest('hex') });
    await this.#flush();
  }

  #line(value: object): void {
    const line = `${JSON.stringify(value)}\n`;
    this.#hash.update(line);
    this.#run += line;
  }

  async #flush(): Promise<void> {
    const packed = await promisify(gzip)(this.#run);
    this.#run = '';
    this.bytes += packed.length;
    await this.#output(packed);
  }
}

function refuse(message: string): never {
  throw new ProblemError('malformed', message);
}

const NO_BACKUP = 'The file is not one that "sietch backup" wrote. For one room, use "sietch rooms import".';
const CUT_SHORT = 'The backup is cut short: its end is missing.';

/** A file that has been unpacked on its way is read as it is. */
async function* unpacked(input: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  const source = Readable.from(input, { objectMode: false });
  try {
    await once(source, 'readable');
    const first: Buffer | null = source.read();
    if (!first) refuse('The file is empty.');
    source.unshift(first);
    // A failure of either stream ends the iteration with its error.
    yield* first[0] === 0x1f ? pipeline(source, createGunzip(), () => undefined) : source;
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === 'Z_BUF_ERROR') refuse(CUT_SHORT);
    if (code === 'Z_DATA_ERROR') refuse('The backup has been altered: it cannot be unpacked.');
    throw error;
  } finally {
    source.destroy();
  }
}

async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const parts: Buffer[] = [];
  let size = 0;
  let labelled = false;
  // This also drops a byte-order mark and a carriage return.
  const take = (): string => Buffer.concat(parts.splice(0)).toString().trim();
  for await (let chunk of unpacked(input)) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      parts.push(chunk.subarray(0, end));
      chunk = chunk.subarray(end + 1);
      size = 0;
      labelled = true;
      yield take();
    }
    parts.push(chunk);
    size += chunk.length;
    if (!labelled && size > MOST_LABEL_BYTES) refuse(NO_BACKUP);
    if (size > MOST_LINE_BYTES) refuse('The backup has been altered: one of its lines is too long to be a room.');
  }
  const rest = take();
  if (labelled && rest && parsed(rest) === undefined) refuse(CUT_SHORT);
  yield rest;
}

function checkLabel(json: unknown): void {
  const { format } = labelSchema.safeParse(json).data ?? refuse(NO_BACKUP);
  if (format !== FORMAT) refuse(`The backup is in format ${format}, and this release reads format ${FORMAT}.`);
}

/** The pieces can be trusted only once the iteration has ended without an error. */
export async function* readBackup(input: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  const hash = createHash('sha256');
  const codes = new Set<string>();
  let number = 0;
  let ended = false;
  function altered(how: string): never {
    refuse(`The backup has been altered: line ${number} ${how}`);
  }
  for await (const line of linesOf(input)) {
    const json = parsed(line);
    if (++number === 1) checkLabel(json);
    else if (line === '') continue;
    else if (ended) altered('comes after its end.');
    else if (json === undefined) altered('is not valid JSON.');
    else {
      const end = endSchema.safeParse(json).data;
      if (end) {
        if (end.checksum !== hash.digest('hex')) refuse('The backup has been altered: it does not match its checksum.');
        ended = true;
        continue;
      }
      const { data: piece, error } = pieceSchema.safeParse(json);
      if (error) altered(`is malformed. ${describeIssues(error)}`);
      if (piece.type === 'room' && codes.size === codes.add(piece.record.room.code).size) altered('repeats a room.');
      yield piece;
    }
    hash.update(`${line}\n`);
  }
  if (!ended) refuse(CUT_SHORT);
}
