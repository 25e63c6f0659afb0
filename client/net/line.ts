import { newRequestId } from '../../shared/codes.ts';
import type {
  Command,
  Outcome,
  Problem,
  Query,
  Reply,
  RequestFields,
  RequestType,
  ResultOf,
} from '../../shared/protocol.ts';
import type { SyncedState } from '../../shared/sync.ts';

export interface Socket {
  send(type: string, fields: object): void;
  close(): void;
  /** The quicker beat that a cluster asks for. */
  heartbeatMs?: number | undefined;
}

export interface SocketEvents {
  onState(state: SyncedState): void;
  onReply(reply: Reply): void;
  onClose(): void;
}

export type Dial = (events: SocketEvents) => Promise<Outcome<Socket>>;

export type LineState =
  | { status: 'connecting' }
  /** `delay` is why the server cannot take a command, for as long as one is being sent again. */
  | { status: 'open'; delay?: string }
  | { status: 'lost'; cause: string | null }
  /** Trying again would not help. */
  | { status: 'refused'; cause: string; code: Problem['code'] };

export interface LineListener {
  onState(state: SyncedState): void;
  onStatus(): void;
}

interface Pending {
  type: RequestType;
  fields: object;
  /** A command outlives its socket; a query does not. */
  lasting: boolean;
  delay?: string;
  settle(outcome: Outcome<unknown> | null): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** A cluster reopens a table within seconds, so its first tries are short and close together. */
const BRISK = { tries: 15, longestRetryMs: 1000 };
const RESEND_MS = 1000;
/** A socket that says nothing for one whole beat is given up: a dead network sends no close. */
export const HEARTBEAT_MS = 10_000;
const FINAL: readonly Problem['code'][] = ['not-found', 'damaged', 'malformed', 'forbidden'];
const PASSING: readonly Problem['code'][] = ['too-fast', 'unavailable'];

/** A connection to one room that mends itself, and sends each command under one id until it is answered. */
export class Line {
  state: LineState = { status: 'connecting' };
  private readonly dial: Dial;
  private readonly listener: LineListener;
  private readonly pending = new Map<string, Pending>();
  private socket: Socket | null = null;
  /** Rises at each loss, so that an abandoned socket is not listened to. */
  private attempt = 0;
  private failures = 0;
  private heard = false;
  private clusterBeatMs: number | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;

  constructor(dial: Dial, listener: LineListener) {
    this.dial = dial;
    this.listener = listener;
    void this.open();
  }

  /** Null means that it was carried out. */
  command<Type extends Command['type']>(type: Type, fields: RequestFields<Type>): Promise<Problem | null> {
    return new Promise((resolve) => {
      this.enqueue({
        type,
        fields,
        lasting: true,
        settle: (reply) => resolve(reply?.ok === false ? reply.error : null),
      });
    });
  }

  /** Null means that the connection is down. */
  query<Type extends Query['type']>(type: Type, fields: RequestFields<Type>): Promise<Outcome<ResultOf<Type>> | null> {
    return new Promise<Outcome<ResultOf<Type>> | null>((resolve) => {
      const request = {
        type,
        fields,
        lasting: false,
        settle: (reply: Outcome<ResultOf<Type>> | null) => resolve(reply),
      };
      if (this.socket) this.enqueue(request);
      else resolve(null);
    });
  }

  get delayed(): boolean {
    return this.state.status === 'open' && this.state.delay !== undefined;
  }

  /** Cuts short the wait before the next try. */
  hurry(): void {
    if (this.retry !== undefined) void this.open();
  }

  /** Joins afresh at once, as under another token. That is no loss, and is not shown as one. */
  rejoin(): void {
    const { socket } = this;
    this.hangUp();
    socket?.close();
    this.become({ status: 'connecting' });
    void this.open();
  }

  private enqueue(request: Pending): void {
    const id = newRequestId();
    this.pending.set(id, request);
    this.transmit(id);
  }

  private transmit(id: string): void {
    const request = this.pending.get(id);
    if (request) this.socket?.send(request.type, { ...request.fields, id });
  }

  private async open(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    const { attempt } = this;
    const current = (): boolean => attempt === this.attempt;
    this.listen(this.brisk ? this.clusterBeatMs : undefined);
    const outcome = await this.dial({
      onState: (state) => current() && this.receive(state),
      onReply: (reply) => current() && this.answered(reply),
      onClose: () => current() && this.lose(null),
    }).catch(() => null);
    if (!current()) {
      if (outcome?.ok) outcome.result.close();
    } else if (outcome?.ok) this.adopt(outcome.result);
    else this.lose(outcome?.error ?? null);
  }

  private get brisk(): boolean {
    return this.clusterBeatMs !== undefined && this.failures < BRISK.tries;
  }

  private adopt(socket: Socket): void {
    this.socket = socket;
    this.clusterBeatMs = socket.heartbeatMs;
    if (socket.heartbeatMs) this.listen(socket.heartbeatMs);
  }

  private listen(beatMs = HEARTBEAT_MS): void {
    clearInterval(this.heartbeat);
    this.heard = true;
    this.heartbeat = setInterval(() => this.beat(), beatMs);
  }

  private receive(state: SyncedState): void {
    this.heard = true;
    if (this.state.status !== 'open') {
      this.failures = 0;
      for (const [id, { lasting }] of this.pending) if (lasting) this.transmit(id);
      this.become({ status: 'open' });
    }
    this.listener.onState(state);
  }

  private answered({ id, ...outcome }: Reply): void {
    this.heard = true;
    if (id === null) return;
    const request = this.pending.get(id);
    if (!outcome.ok && PASSING.includes(outcome.error.code)) {
      // A refusal would invite another move, when this one may have been saved.
      if (request?.lasting && outcome.error.code === 'unavailable') request.delay = outcome.error.message;
      setTimeout(() => this.transmit(id), RESEND_MS);
    } else {
      request?.settle(outcome);
      this.pending.delete(id);
    }
    this.showDelay();
  }

  private showDelay(): void {
    const delay = [...this.pending.values()].find((request) => request.delay)?.delay;
    if (this.state.status !== 'open' || this.state.delay === delay) return;
    this.become(delay === undefined ? { status: 'open' } : { status: 'open', delay });
  }

  private beat(): void {
    if (!this.heard) {
      this.socket?.close();
      this.lose(null);
      return;
    }
    this.heard = false;
    void this.query('ping', {});
  }

  private hangUp(): void {
    clearInterval(this.heartbeat);
    this.attempt++;
    this.socket = null;
    for (const [id, request] of this.pending) {
      if (request.lasting) continue;
      this.pending.delete(id);
      request.settle(null);
    }
  }

  private lose(problem: Problem | null): void {
    this.hangUp();
    if (problem && FINAL.includes(problem.code)) {
      this.become({ status: 'refused', cause: problem.message, code: problem.code });
      return;
    }
    const longest = this.brisk ? BRISK.longestRetryMs : LONGEST_RETRY_MS;
    // The spread keeps a restarted server from being met by every client in the same instant.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, longest) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => void this.open(), wait);
    this.become({ status: 'lost', cause: problem?.message ?? null });
  }

  private become(state: LineState): void {
    this.state = state;
    this.listener.onStatus();
  }
}
