import type { ActionKey, Store } from '../../db/store.ts';
import { quote, whatIf } from '../../engine/index.ts';
import type { WhatIf } from '../../shared/forecast.ts';
import type { Answer, Quote, Refusal } from '../../shared/forms.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { Command } from '../../shared/protocol.ts';
import type { SearchPool } from '../bots/pool.ts';
import { changingHands } from '../cluster/ownership.ts';
import { FAULT, fromStore, ProblemError, type Report, whereThrown } from '../problems.ts';
import { Queue } from '../queue.ts';
import { isLastPlayer } from './absence.ts';
import { planOf, wakeAfterCommand } from './automatic.ts';
import { runCommand, type TableCommand } from './commands.ts';
import type { Holder, Seat, TableDocument } from './document.ts';
import type { Attempt, FaultFiles } from './faults.ts';
import { Ledger } from './ledger.ts';
import { publicRowOf } from './listing.ts';
import { type Projection, project } from './projection.ts';
import { bareId, unmarked } from './prompts.ts';
import { requirePlayer, requireSeat, requireUnclosed, requireUnpaused } from './requirements.ts';
import { wayBackFor } from './takebacks.ts';
import { type KeptTable, Timekeeper } from './timekeeper.ts';
import { isRewind, type Work } from './work.ts';

const MOST_RACES = 5;
const MOST_QUEUED = 1000;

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
  readonly #timekeeper: Timekeeper;
  #ledger: Ledger;
  /** Set while the store may hold something other than the ledger. */
  #stale = false;
  /** Set by word of a change from outside, which may come in the middle of any job. */
  #outdated = false;
  #closed = false;
  #listed: string;
  #usedAt = Date.now();

  constructor(context: TableContext, ledger: Ledger) {
    this.code = ledger.document.code;
    this.#context = context;
    this.#ledger = ledger;
    this.#listed = this.#listing();
    const kept: KeptTable = {
      ledger: () => this.#ledger,
      watched: () => this.#watchers.size > 0,
      change: (attempt) => this.#change(attempt),
      commit: (work) => this.#commit(work),
      guarded: (attempt, job, log) => this.#guarded(attempt, job, log),
      showStuck: () => this.#queue.run(() => this.#publish()),
    };
    this.#timekeeper = new Timekeeper(kept, context.searches, context.report);
    if (this.owned) this.#timekeeper.start();
  }

  get closed(): boolean {
    return this.#closed;
  }

  get owned(): boolean {
    return this.#context.owned();
  }

  idleFor(ms: number): boolean {
    // Loading starts a countdown again, so one that was unloaded might never end.
    if (this.#timekeeper.counting && this.owned) return false;
    if (this.#timekeeper.searching) return false;
    return this.#watchers.size === 0 && this.#queue.length === 0 && Date.now() - this.#usedAt >= ms;
  }

  /** Finishes what is queued and takes no more. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#timekeeper.stop();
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
      watcher.show(project(ledger, this.#timekeeper.stuck));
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
          this.#timekeeper.noteOutage();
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
    this.#timekeeper.settle();
    this.#publish();
    const listed = this.#listing();
    if (listed !== this.#listed) this.#context.listingChanged();
    this.#listed = listed;
  }

  #publish(): void {
    if (this.#watchers.size === 0) return;
    try {
      const projection = project(this.#ledger, this.#timekeeper.stuck);
      for (const watcher of this.#watchers) watcher.show(projection);
    } catch (error) {
      // The change is saved, so its sender must not be told that it failed.
      this.#context.report(`Showing table ${this.code}`, whereThrown(error));
    }
  }

  #listing(): string {
    return publicRowOf(this.#ledger.document);
  }
}
