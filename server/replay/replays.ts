import { digestOf } from '../../db/chain.ts';
import type { Store } from '../../db/store.ts';
import type { PracticeSetup } from '../../shared/protocol.ts';
import type { Reel, ReplayResponse } from '../../shared/replay.ts';
import { ProblemError, whereThrown } from '../problems.ts';
import { Queue } from '../queue.ts';
import { type Holder, resultOf, seatOf, settingsOf } from '../table/document.ts';
import { refuse } from '../table/requirements.ts';
import type { Tables } from '../table/tables.ts';
import { gameView, ownView, tableView } from '../table/views.ts';
import { positionAt, practiceTable } from './practice.ts';
import { reelOf, type Viewer } from './reel.ts';
import { type Step, stepsOf } from './steps.ts';

const MOST_KEPT = 12;
const MOST_WAITING = 8;
/** A practice table keeps them all in one save, so practice upon practice would get round the limit on saves. */
const MOST_INHERITED = 50_000;

type Walker<Result> = (steps: AsyncIterable<Step>) => Promise<Result>;

/** Reads games back from the store, one at a time, and keeps the latest reels. It needs to own no table. */
export class Replays {
  readonly #store: Store;
  readonly #tables: Tables;
  readonly #queue = new Queue();
  /** The least recently used comes first. */
  readonly #reels = new Map<string, Promise<Reel>>();

  constructor(store: Store, tables: Tables) {
    this.#store = store;
    this.#tables = tables;
  }

  async show(code: string, holder: Holder | null): Promise<ReplayResponse> {
    const table = await this.#tables.view(code);
    const { about, viewer, version, key } = await table.read(({ document, story, version }) => {
      if (!document.game) refuse('The game has not started, so there is nothing to replay.');
      const seat = seatOf(document, holder);
      const about = { table: tableView(document), you: seat?.faction ?? null, result: resultOf(document) };
      const viewer: Viewer = about.result ? 'all' : about.you;
      // Only what the viewer knows. Were the version in it, a slow answer would tell that somebody had acted in secret.
      const known = about.result ? story.length : [story.sizeFor(about.you), seat && ownView(document, seat)];
      const key = digestOf(JSON.stringify([code, document.game.seed, viewer, gameView(document), known]));
      return { about: structuredClone(about), viewer, version, key };
    });
    const reel = this.#reels.get(key) ?? this.#walkForPlayer(code, version, (steps) => reelOf(steps, viewer));
    this.#keep(key, reel);
    return { ...about, ...(await reel) };
  }

  /** Returns the new table's code. */
  async practise(code: string, setup: PracticeSetup): Promise<string> {
    if (setup.moment > MOST_INHERITED) refuse(`A practice table can begin after at most ${MOST_INHERITED} actions.`);
    const table = await this.#tables.view(code);
    const { version, ...origin } = await table.read(({ document, version }) => {
      if (!document.game || !resultOf(document))
        refuse('A game can be continued for practice once it has finished. Until then it holds secrets.');
      return { version, seed: document.game.seed, settings: settingsOf(document) };
    });
    const position = await this.#walkForPlayer(code, version, (steps) => positionAt(steps, setup.moment));
    return this.#tables.insert((fresh) => practiceTable(fresh, origin, position, setup));
  }

  /** Gives `use` a game's steps when its turn comes. Its errors come back as they are, and may hold secrets. */
  walk<Result>(code: string, version: number, use: Walker<Result>): Promise<Result> {
    if (this.#queue.length >= MOST_WAITING) {
      throw new ProblemError('too-fast', 'The server is busy with other replays. Try again in a moment.');
    }
    return this.#queue.run(() => use(stepsOf(this.#store, code, version)));
  }

  #keep(key: string, reel: Promise<Reel>): void {
    this.#reels.delete(key);
    this.#reels.set(key, reel);
    for (const old of [...this.#reels.keys()].slice(0, -MOST_KEPT)) this.#reels.delete(old);
    reel.catch(() => this.#reels.delete(key));
  }

  #walkForPlayer<Result>(code: string, version: number, use: Walker<Result>): Promise<Result> {
    return this.walk(code, version, use).catch((error: unknown) => {
      if (error instanceof ProblemError) throw error;
      // The error's own words may name a version or a card.
      const message = 'The log of this game cannot be read back. Its operator can check it with "sietch rooms verify".';
      throw new ProblemError('damaged', message, { cause: whereThrown(error) });
    });
  }
}
