import { once } from 'node:events';
import { type IncomingMessage, request as post } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Control } from '../../db/lock.ts';
import { messageOf } from '../problems.ts';
import type { Job, Operator } from './operator.ts';
import { type Frame, frameSchema, INPUT_HEADER, OUTPUT_HEADER, REQUEST_HEADER } from './wire.ts';

function cutOff(cause: string): Error {
  return new Error(
    `The running server did not finish its answer (${cause}). "sietch rooms audit" shows what was done.`,
  );
}

async function* framesOf(response: IncomingMessage): AsyncIterable<Frame> {
  let rest = '';
  try {
    for await (const text of response.setEncoding('utf8')) {
      const [first = '', ...others] = String(text).split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      for (const line of lines) yield frameSchema.parse(JSON.parse(line));
    }
  } catch (error) {
    throw cutOff(messageOf(error));
  }
}

async function call({ host, port, key }: Control, name: string, fields: unknown, job: Job = {}): Promise<unknown> {
  const headers = {
    authorization: `Bearer ${key}`,
    [REQUEST_HEADER]: encodeURIComponent(JSON.stringify(fields ?? {})),
    ...(job.input && { [INPUT_HEADER]: 'yes' }),
    ...(job.output && { [OUTPUT_HEADER]: 'yes' }),
  };
  const request = post({ host, port, method: 'POST', path: `/${name}`, headers, agent: false });
  try {
    const head = once(request, 'response');
    const answered = Promise.race([head, pipeline(job.input?.() ?? [], request).then(() => head)]);
    const [response] = await answered.catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ECONNREFUSED') throw cutOff(error.message);
      throw new Error(
        `A server holds the database, but nothing answers at ${host}:${port}. Run this command on its machine or in its container.`,
      );
    });
    for await (const frame of framesOf(response)) {
      if (frame.type === 'result') return frame.value;
      if (frame.type === 'error') throw new Error(frame.message);
      if (frame.type === 'progress') job.progress?.(frame.line);
      else await job.output?.(Buffer.from(frame.base64, 'base64'));
    }
    throw cutOff('it ended early');
  } finally {
    request.on('error', () => undefined).destroy();
  }
}

/** Every operation is sent by its name, so that a new one needs nothing here. */
export function remoteOperator(control: Control): Operator {
  return new Proxy(Object.create(null), {
    get: (_target, name) =>
      typeof name === 'string' && name !== 'then'
        ? (fields: unknown, job?: Job) => call(control, name, fields, job)
        : undefined,
  });
}
