import type { ActionKey, Store } from '../../db/store.ts';
import { quote, whatIf } from '../../engine/index.ts';
import type { WhatIf } from '../../shared/forecast.ts';
import type { Answer, Quote, Refusal } from '../../shared/forms.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { Command } from '../../shared/protocol.ts';
import type { SearchPool } from '../bots/pool.ts';
import { changingHands } from '../cluster/ownership.ts';
import { FAULT, fromStore, ProblemError, problemOf, type Report, whereThrown } from '../problems.ts';
import { Queue } from '../queue.ts';
import { isLastPlayer } from './absence.ts';
import { planOf, playAutomatic, wakeAfterCommand, wakeTime } from './automatic.ts';
import { runCommand, type TableCommand } from './commands.ts';
import { deadlineOf } from './countdown.ts';
import { Deliberation } from './deliberation.ts';
import type { Holder, Seat, TableDocument } from './document.ts';
import type { Attempt, FaultFiles } from './faults.ts';
import { Ledger } from './ledger.ts';
import { publicRowOf } from './listing.ts';
import { type Projection, project } from './projection.ts';
import { bareId, unmarked } from './prompts.ts';
import { requirePlayer, requireSeat, requireUnclosed, requireUnpaused } from './requirements.ts';
import { wayBackFor } from './takebacks.ts';
import { callTime, isTimeUp, recoverTime } from './time.ts';
import { isRewind, type Work } from './work.ts';

const MOST_RACES = 5;
const MOST_QUEUED = 1000;
/** By then a bot has also tried a random answer. */
const FAILURES_UNTIL_STUCK = 3;
const RETRY_MS = { outage: 1000, fault: 50, longest: 60_000 };

export interface TableContext {
  store: Store;
  report: Report;
  faults: FaultFiles;
  searches: SearchPool;
  /** Whether this process may run the table. One that it does not own can only be read. */
  owned(): boolean;
  /** A table's row in the public list has come, changed or gone. */
  listingChanged(): void;
  /** Rejects if the server runs all the games of bots alone that it may. */
  requireRoomForBots(): Promise<void>;
  /** Makes the table that follows a finished one, unless it has been made, and gives its code. */
  openRematch(old: TableDocument, host: Seat): Promise<string>;
}

export interface Watcher {
  /** Gets committed states only. The projection shares objects with the game, so it must be read at once. */
  show(projection: Projection): void;
  /** The table turned out to be gone or damaged, or has passed to another process. */
  lost(): void;
}

/** A loaded table. All that touches it waits in one queue, so nothing uncommitted is ever seen. */
export class Table {
  readonly code: string;
  readonly #context: TableContext;
  readonly #queue = new Queue();
  readonly #watchers = new Set<Watcher>();
  readonly #deliberation: Deliberation;
  #ledger: Ledger;
  /** Set while the store may hold something other than the ledger. */
  #stale = false;
  /** Set by word of a change from outside, which may come in the middle of any job. */
  #outdated = false;
  /** Set from a load or a database error until any countdown that ran meanwhile has been started again. */
  #lapsed: boolean;
  #closed = false;
  #timer: NodeJS.Timeout | undefined;
  #botFailures = 0;
  #listed: string;
  #usedAt = Date.now();

  constructor(context: TableContext, ledger: Ledger) {
    this.code = ledger.document.code;
    this.#context = context;
    this.#ledger = ledger;
    this.#deliberation = new Deliberation(this.code, context.searches, context.report);
    this.#listed = this.#listing();
    this.#lapsed = this.#counting;
    if (!this.owned) return;
    if (this.#lapsed) void this.#wake();
    else this.#wakeAt(ledger.wakeAt);
  }

  get closed(): boolean {
    return this.#closed;
  }

  get owned(): boolean {
    return this.#context.owned();
  }

  idleFor(ms: number): boolean {
    // Loading starts a countdown again, so one that was unloaded might never end.
    if (this.#counting && this.owned) return false;
    if (this.#deliberation.busy) return false;
    return this.#watchers.size === 0 && this.#queue.length === 0 && Date.now() - this.#usedAt >= ms;
  }

  /** Finishes what is queued and takes no more. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#deliberation.end();
    clearTimeout(this.#timer);
    await this.#queue.drained();
  }

  /** Closes the table and ends its connections. */
  abandon(): void {
    void this.close();
    // Later, so that whoever asked is told the cause before the connection ends.
    setImmediate(() => {
      for (const watcher of this.#watchers) watcher.lost();
    });
  }

  /** Shows the table to the watcher now and after every change. */
  watch(watcher: Watcher): Promise<void> {
    return this.read((ledger) => {
      if (!this.owned) throw changingHands();
      watcher.show(project(ledger, this.#stuck));
      this.#watchers.add(watcher);
    });
  }

  unwatch(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.#usedAt = Date.now();
  }

  /** Reads the committed table, between two changes. */
  read<Result>(reader: (ledger: Ledger) => Result): Promise<Result> {
    return this.#enqueue(() => reader(this.#ledger));
  }

  /** Reads the table together with its log, which no commit can lengthen meanwhile. */
  consult<Result>(reader: (document: TableDocument, store: Store) => Promise<Result>): Promise<Result> {
    return this.#enqueue(() => reader(this.#ledger.document, this.#context.store));
  }

  quote(holder: Holder | null, id: string, answer: Answer): Promise<Quote | Refusal> {
    return this.#enqueue(() => {
      const { state, faction: seat, seat: own } = requirePlayer(this.#ledger.document, holder);
      const decision = unmarked(this.#ledger.document, own, id);
      return this.#guarded({ type: 'quote', action: { seat, decision, answer } }, () =>
        quote(state, seat, decision, answer),
      );
    });
  }

  whatIf(holder: Holder | null, plan: Answer, guess: Answer): Promise<WhatIf | Refusal> {
    return this.#enqueue(() => {
      const { state, faction: seat } = requirePlayer(this.#ledger.document, holder);
      return this.#guarded({ type: 'what-if', seat, plan, guess }, () => whatIf(state, seat, plan, guess));
    });
  }

  /** Resolves once the command is committed and shown, now or by an earlier copy of it. */
  command(holder: Holder | null, command: Command): Promise<void> {
    const key = { sender: holder ?? '', actionId: command.id };
    return this.#change(async () => {
      if (command.type === 'act') {
        const { faction: seat } = requirePlayer(this.#ledger.document, holder);
        const action = { seat, decision: bareId(command.decision), answer: command.answer };
        return this.#guarded({ type: 'act', action }, () => this.#judge(holder, command, key));
      }
      if (command.type === 'rematch') return this.#rematch(holder);
      if (command.type !== 'chat' && command.type !== 'notes') return this.#judge(holder, command, key);
      const { document, chat, notes } = this.#ledger;
      const seat = requireSeat(document, holder);
      if (command.type === 'chat') await chat.post(document, seat, command, key);
      else requireUnclosed(document);
      const overtaken = command.type === 'notes' && !(await notes.save(seat.id, command.text, command.base));
      // Also before a refusal, so that the writer has the newer notes to merge with.
      this.#publish();
      if (overtaken) throw new ProblemError('refused', 'Your notes have changed since that revision.');
      return true;
    });
  }

  /** Takes up a change that was made from outside. If the database does not answer, it tries again by itself. */
  refresh(): Promise<void> {
    this.#outdated = true;
    return this.#change(async () => true);
  }

  get #counting(): boolean {
    return deadlineOf(this.#ledger.document) !== null;
  }

  get #stuck(): boolean {
    return this.#botFailures >= FAILURES_UNTIL_STUCK;
  }

  /** Runs the rules, and keeps a record of any exception in them. */
  async #guarded<Result>(
    attempt: Attempt,
    job: () => Result | Promise<Result>,
    log?: readonly LogEntry[],
  ): Promise<Result> {
    try {
      return await job();
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      this.#ledger.rollBack();
      const { version, saved } = this.#ledger;
      await this.#context.faults.keep({ code: this.code, version, attempt, saved, ...(log && { log }) }, error);
      throw new ProblemError('internal', FAULT);
    }
  }

  async #enqueue<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    if (this.#closed) throw new ProblemError('unavailable', 'The table is closing. Join it again in a moment.');
    if (this.#queue.length >= MOST_QUEUED) {
      throw new ProblemError('unavailable', `The table has ${MOST_QUEUED} requests waiting. Try again in a moment.`);
    }
    this.#usedAt = Date.now();
    return this.#queue.run(job);
  }

  /** Runs an attempt on the latest state, and again each time that it returns false for a lost race. */
  #change(attempt: () => Promise<boolean>): Promise<void> {
    return this.#enqueue(async () => {
      try {
        for (let races = 0; races < MOST_RACES; races++) {
          if (this.#stale || this.#outdated) await this.#reload();
          if (!this.owned) throw changingHands();
          if (await attempt()) return;
        }
        throw new ProblemError('unavailable', 'The table keeps changing elsewhere. Try again in a moment.');
      } catch (error) {
        // A write that failed may still have landed, and only the store can tell.
        if (error instanceof ProblemError && error.code === 'unavailable') {
          this.#stale = true;
          this.#lapsed = true;
          this.#wakeAt(Date.now() + RETRY_MS.outage);
        }
        throw error;
      }
    });
  }

  async #judge(holder: Holder | null, command: TableCommand, key: ActionKey): Promise<boolean> {
    const { document, wakeAt } = this.#ledger;
    const { rewoundAt } = document;
    const pause = planOf(document)?.pause;
    let work: Work;
    try {
      if (command.type === 'step-away' && isLastPlayer(document, holder)) await this.#context.requireRoomForBots();
      work = runCommand(document, holder, command, await wayBackFor(this.#context.store, document, holder, command));
    } catch (error) {
      if (!(error instanceof ProblemError)) this.#ledger.rollBack();
      // A retry is most often refused because of what its first copy did.
      if (holder !== null && (await fromStore(this.#context.store.findReceipt(this.code, key)))) return true;
      throw error;
    }
    // After a takeback a bot starts on its move afresh, unless nobody saw it.
    const timer = { pause: document.rewoundAt === rewoundAt ? pause : undefined, wakeAt };
    const done = await this.#commit(() =>
      this.#ledger.commit(work, wakeAfterCommand(document, timer), [{ answer: null, ...key }]),
    );
    // What has been worked out from the log, the bots' memories included, holds the abandoned line.
    if (done && isRewind(work)) await this.#reload();
    return done;
  }

  /** The new table is made first, so that nobody is sent to one that does not exist. */
  async #rematch(holder: Holder | null): Promise<boolean> {
    const { document, wakeAt } = this.#ledger;
    const seat = requireSeat(document, holder);
    if (document.rematch) return true;
    requireUnclosed(document);
    requireUnpaused(document);
    const rematch = { code: await this.#context.openRematch(document, seat), by: seat.id };
    return this.#commit(() => {
      document.rematch = rematch;
      return this.#ledger.commit({ deeds: [{ type: 'rematch', ...rematch }], log: [] }, wakeAt);
    });
  }

  /** Runs work that ends in a commit, and undoes it unless the commit is made. False for a lost race. */
  async #commit(work: () => ReturnType<Ledger['commit']>): Promise<boolean> {
    let outcome: Awaited<ReturnType<typeof work>> | undefined;
    try {
      outcome = await work();
    } finally {
      if (outcome !== 'done') this.#ledger.rollBack();
    }
    if (outcome === 'done') this.#settle();
    this.#stale = outcome === 'conflict';
    return !this.#stale;
  }

  async #reload(): Promise<void> {
    this.#outdated = false;
    try {
      this.#ledger = await Ledger.load(this.#context.store, this.code);
    } catch (error) {
      if (error instanceof ProblemError && error.code !== 'unavailable') this.abandon();
      throw error;
    }
    this.#stale = false;
    this.#settle();
  }

  /** Follows a new committed state. */
  #settle(): void {
    this.#botFailures = 0;
    this.#lapsed &&= this.#counting;
    this.#wakeAt(this.#ledger.wakeAt);
    this.#publish();
    const listed = this.#listing();
    if (listed !== this.#listed) this.#context.listingChanged();
    this.#listed = listed;
  }

  #publish(): void {
    if (this.#watchers.size === 0) return;
    try {
      const projection = project(this.#ledger, this.#stuck);
      for (const watcher of this.#watchers) watcher.show(projection);
    } catch (error) {
      // The change is saved, so its sender must not be told that it failed.
      this.#context.report(`Showing table ${this.code}`, whereThrown(error));
    }
  }

  #listing(): string {
    return publicRowOf(this.#ledger.document);
  }

  #wakeAt(time: number | null): void {
    clearTimeout(this.#timer);
    if (time === null || this.#closed) return;
    this.#timer = setTimeout(() => void this.#wake(), Math.max(0, time - Date.now()));
  }

  async #wake(): Promise<void> {
    try {
      await this.#change(() => (this.#lapsed && this.#counting ? this.#restartCountdown() : this.#moveOn()));
    } catch (error) {
      const { code } = problemOf(error, `Automatic moves at table ${this.code}`, this.#context.report);
      const restMs = code === 'internal' ? RETRY_MS.fault * 2 ** this.#botFailures++ : RETRY_MS.outage;
      this.#wakeAt(Date.now() + Math.min(restMs, RETRY_MS.longest));
      if (this.#stuck) await this.#queue.run(() => this.#publish());
    }
  }

  async #restartCountdown(): Promise<boolean> {
    const done = await this.#commitTimed((document) => {
      recoverTime(document, Date.now());
      return { deeds: [{ type: 'restart-countdown' }], log: [] };
    });
    if (done) this.#lapsed = false;
    return done;
  }

  /** Commits what the passing of time has done, and times the next automatic move from now. */
  #commitTimed(change: (document: TableDocument) => Work): Promise<boolean> {
    const { document } = this.#ledger;
    return this.#commit(() => {
      const work = change(document);
      return this.#ledger.commit(work, wakeTime(document, planOf(document)?.delayMs ?? null));
    });
  }

  async #moveOn(): Promise<boolean> {
    const { document, version, wakeAt } = this.#ledger;
    if (wakeAt === null || wakeAt > Date.now()) {
      this.#wakeAt(wakeAt);
      return true;
    }
    if (isTimeUp(document, Date.now())) return this.#commitTimed(() => callTime(document, Date.now(), wakeAt));
    const occasion = { version, watched: this.#watchers.size > 0, failures: this.#botFailures };
    const recollection = await this.#ledger.recollect();
    const thought = this.#deliberation.take();
    const play = (): boolean | Promise<boolean> => {
      const { work, restMs, question, misled } = playAutomatic(document, occasion, { recollection, thought });
      if (misled) this.#deliberation.reportFailure(misled, 'The rules refused its answer.');
      if (!question) return this.#commit(() => this.#ledger.commit(work, wakeTime(document, restMs)));
      // The wake time stays due, so after a restart the search is simply made again.
      this.#deliberation.begin(question, () => void this.#wake());
      return true;
    };
    return this.#guarded({ type: 'automatic', occasion, thought }, play, recollection?.committed);
  }
}
