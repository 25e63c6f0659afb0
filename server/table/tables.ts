import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Signal, Store } from '../../db/store.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/codes.ts';
import { plural } from '../../shared/names.ts';
import type { TableSetup } from '../../shared/protocol.ts';
import { SearchPool } from '../bots/pool.ts';
import { changingHands, type Lease, type Owners } from '../cluster/ownership.ts';
import { fromStore, ProblemError, problemOf, type Report } from '../problems.ts';
import { Queue } from '../queue.ts';
import type { Settings } from '../settings.ts';
import { planOf, wakeTime } from './automatic.ts';
import { resultOf, type Seat, type TableDocument } from './document.ts';
import { FaultFiles } from './faults.ts';
import { changeOf, Ledger } from './ledger.ts';
import { rematchTable } from './rematch.ts';
import { type NewTable, newTable } from './setup.ts';
import { Table } from './table.ts';

const SWEEP_MS = 1000;
const WAKES_A_SWEEP = 100;
/** How long a table that cannot be loaded is left alone, though its wake time has come. */
const SHUNNED_MS = 10 * 60_000;

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** Creates tables, loads them on demand or at their wake time, and unloads them when idle. */
export class Tables extends EventEmitter<{ listing: [where?: 'elsewhere']; banner: [] }> {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #report: Report;
  readonly #owners: Owners | undefined;
  readonly #leases = new WeakMap<Table, Lease>();
  /** Finished tables that were read without being owned, kept for what has been worked out from them. */
  readonly #borrowed = new Map<string, Table>();
  readonly #loaded = new Map<string, Table>();
  readonly #loading = new Map<string, Promise<Table>>();
  readonly #shunnedUntil = new Map<string, number>();
  /** Games of bots are counted and created one at a time, so that a burst cannot pass the limit. */
  readonly #botGames = new Queue();
  readonly #sweeps = new Queue();
  readonly #searches = new SearchPool();
  #timer: NodeJS.Timeout | undefined;
  #closed = false;
  #banner: string | null = null;

  /** Without `owners`, this process runs every table. */
  constructor(store: Store, settings: Settings, report: Report, owners?: Owners) {
    super();
    // Every open room listens for the banner.
    this.setMaxListeners(0);
    this.#owners = owners;
    this.#store = store;
    this.#settings = settings;
    this.#report = report;
  }

  /** Starts waking and unloading tables. */
  start(): void {
    void this.sweep();
    this.#timer = setInterval(() => this.#sweeps.length === 0 && void this.sweep(), SWEEP_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await Promise.allSettled([this.#sweeps.drained(), this.#botGames.drained(), ...this.#loading.values()]);
    await Promise.all([...this.#loaded.values()].map((table) => table.close()));
    this.#loaded.clear();
    await this.#searches.close();
  }

  get loadedCount(): number {
    return this.#loaded.size;
  }

  /** The operator's notice to everyone at any table. */
  get banner(): string | null {
    return this.#banner;
  }

  isLoaded(code: string): boolean {
    return this.#loaded.has(code);
  }

  /** Returns the new table's code. */
  create(setup: TableSetup): Promise<string> {
    const make = (code: string): NewTable => newTable(code, setup);
    if (setup.host || !setup.start) return this.insert(make);
    return this.#botGames.run(async () => {
      await this.#requireRoomForBots();
      return this.insert(make);
    });
  }

  /** Stores a table that is made for a free code, and returns the code. */
  async insert(make: (code: string) => NewTable): Promise<string> {
    const code = newCode();
    return (await this.#save(make(code))) ? code : this.insert(make);
  }

  async open(code: string): Promise<Table> {
    if (this.#closed) throw new ProblemError('unavailable', 'The server is shutting down. Try again in a moment.');
    const table = this.#loaded.get(code);
    if (table?.owned && !table.closed) return table;
    const loading = this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  /** The table as last committed, to be read. In a cluster it comes from the store, whoever owns it. */
  async view(code: string): Promise<Table> {
    if (!this.#owners) return this.open(code);
    const ledger = await Ledger.load(this.#store, code);
    const kept = this.#borrowed.get(code);
    if (kept && (await kept.read(({ saved }) => saved.json === ledger.saved.json))) return kept;
    const table = this.#tableOf(ledger, () => false);
    if (resultOf(ledger.document)) this.#borrowed.set(code, table);
    return table;
  }

  /** Follows what an operator has done, in any process. It never fails. */
  async hear(signal: Signal): Promise<void> {
    if (signal.kind !== 'room') await this.#readBanner();
    if (signal.kind === 'banner') return;
    this.emit('listing', 'elsewhere');
    const held = signal.kind === 'room' ? [signal.code] : [...this.#loaded.keys(), ...this.#loading.keys()];
    await Promise.all(held.map((code) => this.#refresh(code)));
  }

  /** Unloads idle tables and loads those whose wake time has come. It never fails. */
  sweep(): Promise<void> {
    return this.#sweeps.run(async () => {
      const now = Date.now();
      for (const [code, table] of this.#loaded) {
        if (!table.closed && !table.idleFor(this.#settings.idleMs)) continue;
        this.#loaded.delete(code);
        await table.close();
        this.#leases.get(table)?.release();
      }
      for (const [code, table] of this.#borrowed) if (table.idleFor(this.#settings.idleMs)) this.#borrowed.delete(code);
      for (const [code, until] of this.#shunnedUntil) if (until <= now) this.#shunnedUntil.delete(code);
      try {
        const limit = WAKES_A_SWEEP + this.#shunnedUntil.size + this.#loaded.size;
        for (const code of await this.#store.dueRooms(now, limit))
          if (!this.#shunnedUntil.has(code)) await this.#wake(code);
      } catch (error) {
        this.#report('Looking for tables to wake', error);
      }
    });
  }

  async #requireRoomForBots(): Promise<void> {
    const { botGames } = this.#settings.quotas;
    if ((await fromStore(this.#store.countRunningBotGames())) >= botGames) {
      throw new ProblemError('full', `This server runs at most ${plural(botGames, 'bots-only game')} at once.`);
    }
  }

  #readBanner(): Promise<void> {
    return this.#sweeps.run(async () => {
      try {
        const banner = await this.#store.banner();
        if (banner === this.#banner) return;
        this.#banner = banner;
        this.emit('banner');
      } catch (error) {
        if (this.#closed) return;
        this.#report('Reading the banner', error);
        setTimeout(() => void this.#readBanner(), SWEEP_MS).unref();
      }
    });
  }

  async #refresh(code: string): Promise<void> {
    this.#shunnedUntil.delete(code);
    // A load that is under way may have read the table before the change.
    await Promise.allSettled([this.#loading.get(code)]);
    const table = this.#loaded.get(code);
    if (!table || table.closed) return;
    await table.refresh().catch((error: unknown) => problemOf(error, `Refreshing table ${code}`, this.#report));
  }

  async #openRematch(old: TableDocument, host: Seat): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      const document = rematchTable(old, host, attempt);
      const { code } = document;
      if (await this.#save({ document, work: { deeds: [{ type: 'create' }], log: [] } })) return code;
      if ((await Ledger.load(this.#store, code)).document.rematchOf === old.code) return code;
    }
  }

  /** False if the code is taken. */
  async #save({ document, work, engine }: NewTable): Promise<boolean> {
    const { code } = document;
    const wakeAt = wakeTime(document, planOf(document)?.delayMs ?? null);
    const change = { ...changeOf(document, work, 0, wakeAt), ...(engine && { engineVersion: engine }) };
    const created = await fromStore(this.#store.create(code, change));
    if (!created.ok) return false;
    if (change.listing.isPublic) this.emit('listing');
    if (wakeAt !== null) await this.#wake(code);
    return true;
  }

  async #load(code: string): Promise<Table> {
    let table: Table | undefined;
    const lease = await this.#owners?.claim(code, () => table?.abandon());
    try {
      const ledger = await Ledger.load(this.#store, code);
      table = this.#tableOf(ledger, () => lease?.held() ?? true);
      if (!table.owned) throw changingHands();
    } catch (error) {
      lease?.release();
      throw error;
    }
    if (lease) this.#leases.set(table, lease);
    this.#loaded.set(code, table);
    return table;
  }

  #tableOf(ledger: Ledger, owned: () => boolean): Table {
    const context = {
      owned,
      store: this.#store,
      report: this.#report,
      faults: new FaultFiles(this.#settings.dataDir, this.#report),
      searches: this.#searches,
      listingChanged: () => this.emit('listing'),
      requireRoomForBots: () => this.#requireRoomForBots(),
      openRematch: (old: TableDocument, host: Seat) => this.#openRematch(old, host),
    };
    return new Table(context, ledger);
  }

  /** A loaded table keeps its own time. */
  async #wake(code: string): Promise<void> {
    try {
      await this.open(code);
    } catch (error) {
      const problem = problemOf(error, `Waking table ${code}`, this.#report);
      if (problem.code !== 'unavailable') this.#shunnedUntil.set(code, Date.now() + SHUNNED_MS);
    }
  }
}
