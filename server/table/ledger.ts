import type { Change, Receipt, Store, StoredRoom } from '../../db/store.ts';
import { checkInvariants, ENGINE_VERSION } from '../../engine/index.ts';
import { formatCode } from '../../shared/codes.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { fromStore, ProblemError } from '../problems.ts';
import { Chat } from './chat.ts';
import { isHalted, parseDocument, peopleAt, publicCause, TABLE_FORMAT, type TableDocument } from './document.ts';
import { listingOf } from './listing.ts';
import { Notes } from './notes.ts';
import { playableViews, type Views, viewsOf } from './playable.ts';
import { needsRecall, Recollection } from './recollection.ts';
import { type PlacedEntry, placeEntries, Story } from './story.ts';
import { waitingAt } from './views.ts';
import { isRewind, type Work } from './work.ts';

type PlacedChange = Change & { story: PlacedEntry[] };

/** Throws if work has broken the game, since that save could not be loaded or played. Gives any views that it built. */
function check(document: TableDocument): Views | undefined {
  const violations = document.game ? checkInvariants(document.game.state) : [];
  if (violations.length > 0) throw new Error(`The rules broke an invariant: ${violations.join(' ')}`);
  // An operator must be able to halt the very game that a fault has made unplayable.
  return isHalted(document) ? undefined : playableViews(document);
}

function checkedChange(
  document: TableDocument,
  work: Work,
  publicEntries: number,
  wakeAt: number | null,
): { change: PlacedChange; views: Views | undefined } {
  const views = check(document);
  const change = {
    document,
    format: TABLE_FORMAT,
    engineVersion: String(ENGINE_VERSION),
    actions: work.deeds,
    listing: listingOf(document),
    wakeAt,
    story: placeEntries(work.log, publicEntries),
  };
  return { change, views };
}

/** What the store needs to commit some work. Throws if the work broke the game. */
export function changeOf(
  document: TableDocument,
  work: Work,
  publicEntries: number,
  wakeAt: number | null,
): PlacedChange {
  return checkedChange(document, work, publicEntries, wakeAt).change;
}

function damaged(code: string, cause: string): ProblemError {
  const message = `Table ${formatCode(code)} is damaged and cannot be opened. ${cause}`;
  return new ProblemError('damaged', message, { cause });
}

function readDocument(stored: StoredRoom): TableDocument {
  try {
    return parseDocument(stored);
  } catch (error) {
    throw damaged(stored.code, publicCause(error));
  }
}

/** A table as last committed, and the working copy of its document from which the next commit is made. */
export class Ledger {
  readonly story: Story;
  readonly chat: Chat;
  readonly notes: Notes;
  readonly #store: Store;
  #stored: StoredRoom;
  #document: TableDocument;
  #turn: number | undefined;
  #pause: number | undefined;
  #recollection: Recollection | undefined;
  #views: Views | undefined;

  private constructor(store: Store, stored: StoredRoom) {
    this.#store = store;
    this.#stored = stored;
    this.#document = readDocument(stored);
    this.#turn = this.#document.game?.state.turn;
    this.#pause = waitingAt(this.#document)?.serial;
    this.story = new Story(store, stored.code);
    this.chat = new Chat(store, stored.code);
    this.notes = new Notes(store, stored.code);
  }

  /** Writes nothing, whatever it finds. */
  static async load(store: Store, code: string): Promise<Ledger> {
    const loaded = await fromStore(store.load(code));
    if (!loaded.ok) {
      if (loaded.reason === 'damaged') throw damaged(code, loaded.cause);
      throw new ProblemError('not-found', `There is no table with the code ${formatCode(code)}.`);
    }
    const ledger = new Ledger(store, loaded.room);
    if (ledger.document.game)
      await ledger.story.load(peopleAt(ledger.document).flatMap(({ faction }) => faction ?? []));
    // A waiting room that was rewound to has a log already, and its people may yet take any faction.
    else if (loaded.room.publicEntries > 0) await ledger.story.load(FACTION_IDS);
    const seats = peopleAt(ledger.document).map(({ id }) => id);
    await ledger.chat.load(seats);
    await ledger.notes.load(seats);
    return ledger;
  }

  get document(): TableDocument {
    return this.#document;
  }

  /** A secret: it counts private actions too. */
  get version(): number {
    return this.#stored.version;
  }

  /** The document as it was committed. */
  get saved(): Pick<StoredRoom, 'format' | 'json'> {
    const { format, json } = this.#stored;
    return { format, json };
  }

  get wakeAt(): number | null {
    return this.#stored.wakeAt;
  }

  /** Only for a table with a bot that remembers. The log is read from the store the first time. */
  async recollect(): Promise<Recollection | undefined> {
    const { game, code } = this.#document;
    if (!game || !needsRecall(this.#document)) return undefined;
    this.#recollection ??= new Recollection(
      game.state.options,
      await fromStore(this.#store.wholeStory(code, this.version)),
    );
    return this.#recollection;
  }

  /** The first call after a commit gets the views that its check built. They are not kept, to spare memory. */
  takeViews(): Views {
    const views = this.#views ?? viewsOf(this.#document);
    this.#views = undefined;
    return views;
  }

  /** Drops whatever was done to the working copy. */
  rollBack(): void {
    this.#document = readDocument(this.#stored);
    this.#views = undefined;
    this.#recollection?.rollBack();
  }

  /** Saves the working copy. Unless that is done, the caller must roll back or load again. */
  async commit(
    work: Work,
    wakeAt: number | null,
    receipts: Receipt[] = [],
  ): Promise<'done' | 'conflict' | 'duplicate'> {
    const pause = waitingAt(this.#document)?.serial;
    // Only a new pause moves it, or it would tell that somebody had answered in secret.
    if (pause !== this.#pause) this.#document.askedAt = Date.now();
    const { change, views } = checkedChange(this.#document, work, this.#stored.publicEntries, wakeAt);
    const turn = this.#document.game?.state.turn;
    change.receipts = receipts;
    change.fullCopy = turn !== this.#turn || isRewind(work);
    const result = await fromStore(this.#store.commit(this.#stored, change));
    if (!result.ok) return result.reason;
    this.#stored = result.room;
    this.#turn = turn;
    this.#pause = pause;
    this.#views = views;
    this.story.append(change.story);
    this.#recollection?.commit(change.story);
    return 'done';
  }
}
