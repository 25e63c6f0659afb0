import type { LogEntry } from '../../shared/log.ts';
import type { SearchPool } from '../bots/pool.ts';
import { problemOf, type Report } from '../problems.ts';
import { planOf, playAutomatic, wakeTime } from './automatic.ts';
import { deadlineOf } from './countdown.ts';
import { Deliberation } from './deliberation.ts';
import type { TableDocument } from './document.ts';
import type { Attempt } from './faults.ts';
import type { Ledger } from './ledger.ts';
import { callTime, isTimeUp, recoverTime } from './time.ts';
import type { Work } from './work.ts';

/** By then a bot has also tried a random answer. */
const FAILURES_UNTIL_STUCK = 3;
const RETRY_MS = { outage: 1000, fault: 50, longest: 60_000 };

/** What a timekeeper needs of its table. `Table` describes the methods. */
export interface KeptTable {
  ledger(): Ledger;
  watched(): boolean;
  change(attempt: () => Promise<boolean>): Promise<void>;
  commit(work: () => ReturnType<Ledger['commit']>): Promise<boolean>;
  guarded(attempt: Attempt, job: () => boolean | Promise<boolean>, log?: readonly LogEntry[]): Promise<boolean>;
  showStuck(): Promise<void>;
}

/** Wakes a table when something is due that no person sends, commits it, and tries again after a failure. */
export class Timekeeper {
  readonly #table: KeptTable;
  readonly #report: Report;
  readonly #deliberation: Deliberation;
  /** Set from a load or a database error until any countdown that ran meanwhile has been started again. */
  #lapsed: boolean;
  #stopped = false;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(table: KeptTable, searches: SearchPool, report: Report) {
    this.#table = table;
    this.#report = report;
    this.#deliberation = new Deliberation(table.ledger().document.code, searches, report);
    this.#lapsed = this.counting;
  }

  get counting(): boolean {
    return deadlineOf(this.#table.ledger().document) !== null;
  }

  get searching(): boolean {
    return this.#deliberation.busy;
  }

  get stuck(): boolean {
    return this.#failures >= FAILURES_UNTIL_STUCK;
  }

  start(): void {
    if (this.#lapsed) void this.#wake();
    else this.#wakeAt(this.#table.ledger().wakeAt);
  }

  stop(): void {
    this.#stopped = true;
    this.#deliberation.end();
    clearTimeout(this.#timer);
  }

  /** Follows a new committed state. */
  settle(): void {
    this.#failures = 0;
    this.#lapsed &&= this.counting;
    this.#wakeAt(this.#table.ledger().wakeAt);
  }

  noteOutage(): void {
    this.#lapsed = true;
    this.#wakeAt(Date.now() + RETRY_MS.outage);
  }

  #wakeAt(time: number | null): void {
    clearTimeout(this.#timer);
    if (time === null || this.#stopped) return;
    this.#timer = setTimeout(() => void this.#wake(), Math.max(0, time - Date.now()));
  }

  async #wake(): Promise<void> {
    try {
      await this.#table.change(() => (this.#lapsed && this.counting ? this.#restartCountdown() : this.#moveOn()));
    } catch (error) {
      const context = `Automatic moves at table ${this.#table.ledger().document.code}`;
      const { code } = problemOf(error, context, this.#report);
      const restMs = code === 'internal' ? RETRY_MS.fault * 2 ** this.#failures++ : RETRY_MS.outage;
      this.#wakeAt(Date.now() + Math.min(restMs, RETRY_MS.longest));
      if (this.stuck) await this.#table.showStuck();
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
    const ledger = this.#table.ledger();
    const { document } = ledger;
    return this.#table.commit(() => {
      const work = change(document);
      return ledger.commit(work, wakeTime(document, planOf(document)?.delayMs ?? null));
    });
  }

  async #moveOn(): Promise<boolean> {
    const ledger = this.#table.ledger();
    const { document, version, wakeAt } = ledger;
    if (wakeAt === null || wakeAt > Date.now()) {
      this.#wakeAt(wakeAt);
      return true;
    }
    if (isTimeUp(document, Date.now())) return this.#commitTimed(() => callTime(document, Date.now(), wakeAt));
    const occasion = { version, watched: this.#table.watched(), failures: this.#failures };
    const recollection = await ledger.recollect();
    const thought = this.#deliberation.take();
    const play = (): boolean | Promise<boolean> => {
      const { work, restMs, question, misled } = playAutomatic(document, occasion, { recollection, thought });
      if (misled) this.#deliberation.reportFailure(misled, 'The rules refused its answer.');
      if (!question) return this.#table.commit(() => ledger.commit(work, wakeTime(document, restMs)));
      // The wake time stays due, so after a restart the search is simply made again.
      this.#deliberation.begin(question, () => void this.#wake());
      return true;
    };
    return this.#table.guarded({ type: 'automatic', occasion, thought }, play, recollection?.committed);
  }
}
