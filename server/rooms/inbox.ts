import { Protocol } from '@colyseus/core';
import { z } from 'zod';
import { LIMITS, type Quotas } from '../../shared/limits.ts';
import { plural } from '../../shared/names.ts';
import { type Command, commandSchema, type Query, querySchema, requestIdSchema } from '../../shared/protocol.ts';
import { ProblemError, parseRequest } from '../problems.ts';
import { MessageReader } from './message-reader.ts';

/** A connection is dropped after this many bursts' worth of refused messages without a rest. */
const BURSTS_FORGIVEN = 4;

/** These read the table's log and play it again, so they also have a budget of this part of the usual one. */
const LOOKS_BACK = { types: ['moves', 'disclosure', 'take-back'], perSecond: 1 / 20, burst: 1 / 4 };

/** A token bucket. */
class Budget {
  readonly perSecond: number;
  readonly burst: number;
  #left: number;
  #at = performance.now();

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.#left = burst;
  }

  spend(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.burst, this.#left + ((now - this.#at) / 1000) * this.perSecond);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}

const frameSchema = z.object({ type: z.string(), fields: z.record(z.string(), z.unknown()) });
type Frame = z.output<typeof frameSchema>;

const COMMAND_TYPES: readonly string[] = commandSchema.options.map(({ shape }) => shape.type.value);
const QUERY_TYPES: readonly string[] = querySchema.options.map(({ shape }) => shape.type.value);

function decodeFrame(bytes: Buffer): Frame | null {
  if (bytes[0] !== Protocol.ROOM_DATA) return null;
  const reader = new MessageReader(bytes.subarray(1));
  try {
    return frameSchema.parse({ type: reader.read(), fields: reader.read() });
  } catch {
    return null;
  }
}

export type Request = { kind: 'command'; command: Command } | { kind: 'query'; query: Query };

export interface Arrival {
  id: string | null;
  /** Throws a `ProblemError` if the message is refused. */
  open(): Request;
}

/** Reads one connection's frames, and keeps it to the limits of size and rate. */
export class Inbox {
  readonly #messages: Budget;
  readonly #quotes: Budget;
  readonly #looksBack: Budget;
  readonly #patience: Budget;
  #flooding = false;

  constructor({ messagesPerSecond, messageBurst, quotesPerSecond, quoteBurst }: Quotas) {
    this.#messages = new Budget(messagesPerSecond, messageBurst);
    this.#quotes = new Budget(quotesPerSecond, quoteBurst);
    this.#looksBack = new Budget(messagesPerSecond * LOOKS_BACK.perSecond, Math.ceil(messageBurst * LOOKS_BACK.burst));
    this.#patience = new Budget(messagesPerSecond, BURSTS_FORGIVEN * Math.max(messageBurst, quoteBurst));
  }

  /** Whether it has gone on sending long after being told to slow down. */
  get flooding(): boolean {
    return this.#flooding;
  }

  receive(bytes: Buffer): Arrival {
    const frame = decodeFrame(bytes);
    return {
      id: requestIdSchema.safeParse(frame?.fields.id).data ?? null,
      open: () => this.#open(frame, bytes.length),
    };
  }

  #open(frame: Frame | null, size: number): Request {
    const isQuote = frame?.type === 'quote' || frame?.type === 'what-if';
    const budget = isQuote ? this.#quotes : this.#messages;
    if (!budget.spend()) {
      this.#flooding ||= !this.#patience.spend();
      const limit = `${plural(budget.perSecond, isQuote ? 'quote' : 'message')} a second, in bursts of ${budget.burst}`;
      throw new ProblemError('too-fast', `Too fast: a connection may send ${limit}.`);
    }
    if (size > LIMITS.messageBytes)
      throw new ProblemError('too-large', `A message has at most ${LIMITS.messageBytes / 1024} KB.`);
    if (!frame) throw new ProblemError('malformed', 'A message is a type and an object with an id.');
    if (LOOKS_BACK.types.includes(frame.type) && !this.#looksBack.spend()) {
      const limit = `${plural(this.#looksBack.perSecond * 60, 'request')} about takebacks a minute`;
      throw new ProblemError('too-fast', `Too fast: a connection may send ${limit}.`);
    }
    const request = Object.assign(frame.fields, { type: frame.type });
    if (COMMAND_TYPES.includes(frame.type)) return { kind: 'command', command: parseRequest(commandSchema, request) };
    if (QUERY_TYPES.includes(frame.type)) return { kind: 'query', query: parseRequest(querySchema, request) };
    throw new ProblemError(
      'malformed',
      `Unknown message type. The types are ${[...COMMAND_TYPES, ...QUERY_TYPES].join(', ')}.`,
    );
  }
}
