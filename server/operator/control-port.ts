/** Lets commands work on the embedded database while this process holds it. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { digestOf } from '../../db/chain.ts';
import { CONTROL_HOST, type FolderLock } from '../../db/lock.ts';
import { explain } from './explain.ts';
import type { Job, Operator } from './operator.ts';
import { type Frame, INPUT_HEADER, OUTPUT_HEADER, REQUEST_HEADER } from './wire.ts';

const CHUNK_BYTES = 64 * 1024;
/** An operation may hold the database while it writes, so a command that stops reading is cut off. */
const STALL_MS = 20_000;
const GONE = 'The command stopped reading.';

/** Keeps an upload where it can be read again. The file has no name, so nothing is left of it after a kill. */
async function openSpool(folder: string): Promise<FileHandle> {
  const path = join(folder, `upload-${randomBytes(6).toString('hex')}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** Fails once the command has gone, so that interrupting one stops its operation. */
async function* chunksOf(file: FileHandle, response: ServerResponse): AsyncIterable<Uint8Array> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (response.destroyed) throw new Error(GONE);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

function lineOf(frame: Frame): string {
  return `${JSON.stringify(frame)}\n`;
}

function sendOutput(response: ServerResponse, chunk: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    const stall = setTimeout(() => response.destroy(), STALL_MS);
    function settle(): void {
      clearTimeout(stall);
      response.off('close', settle);
      if (response.destroyed) reject(new Error(GONE));
      else resolve();
    }
    response
      .on('close', settle)
      .write(lineOf({ type: 'output', base64: Buffer.from(chunk).toString('base64') }), settle);
  });
}

async function carryOut(
  operator: Operator,
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const { url = '', headers } = request;
  const name = url.slice(1);
  if (!Object.hasOwn(operator, name)) throw new Error(`The running server's release has no operation "${name}".`);
  const fields: unknown = JSON.parse(decodeURIComponent(String(headers[REQUEST_HEADER])));
  const job: Job = { progress: (line) => void response.write(lineOf({ type: 'progress', line })) };
  if (headers[OUTPUT_HEADER]) job.output = (chunk) => sendOutput(response, chunk);
  const spool = headers[INPUT_HEADER] ? await openSpool(folder) : null;
  try {
    if (spool) {
      for await (const chunk of request) await spool.appendFile(chunk);
      job.input = () => chunksOf(spool, response);
    }
    return await Reflect.get(operator, name)(fields, job);
  } finally {
    await spool?.close();
  }
}

/** Listens on a free loopback port, and puts that and a new key in the lock file. Resolves to what closes the port. */
export async function openControlPort(
  operator: Operator,
  lock: FolderLock,
  folder: string,
): Promise<() => Promise<void>> {
  const key = randomBytes(32).toString('hex');
  const expected = Buffer.from(digestOf(`Bearer ${key}`));
  const running = new Set<Promise<unknown>>();

  // An upload takes as long as it takes.
  const server = createServer({ requestTimeout: 0, headersTimeout: STALL_MS }, (request, response) => {
    if (!timingSafeEqual(Buffer.from(digestOf(request.headers.authorization ?? '')), expected)) {
      response.writeHead(403, { connection: 'close' }).end(lineOf({ type: 'error', message: 'The key is wrong.' }));
      return;
    }
    const ended = new Promise((resolve) => response.on('close', resolve));
    const call = carryOut(operator, folder, request, response)
      .then((value) => lineOf({ type: 'result', value }))
      .catch((error: unknown) => lineOf({ type: 'error', message: explain(error) }))
      .then((line) => response.end(line))
      .then(() => ended)
      .finally(() => running.delete(call));
    running.add(call);
  });
  await once(server.listen(0, CONTROL_HOST), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The control port is not a TCP port.');
  await lock.publish({ host: CONTROL_HOST, port: address.port, key });

  return async () => {
    await lock.publish(undefined);
    server.close();
    await Promise.all(running);
    server.closeAllConnections();
  };
}
