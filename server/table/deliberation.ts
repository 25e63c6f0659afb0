import type { GameState, Recall } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Action } from '../../shared/forms.ts';
import { Overload, type SearchPool } from '../bots/pool.ts';
import { riddleOf, type Thinker } from '../bots/riddle.ts';
import { type Report, whereThrown } from '../problems.ts';

/** A decision that a bot would search on. It shares the working state, so it must be used at once. */
export interface Question extends Thinker {
  /** Names the decision, on this line of the game, for a bot of this level. */
  key: string;
  version: number;
  state: GameState;
  recall: Recall | null;
}

/** What came of a search. Without an action, the seat answers without searching. */
export interface Thought {
  key: string;
  /** Of the table when the search began. */
  version: number;
  action: Action | null;
}

/** A table's search, which runs outside its queue. There is one at a time. */
export class Deliberation {
  readonly #code: string;
  readonly #pool: SearchPool;
  readonly #report: Report;
  #busy = false;
  #ended = false;
  #thought: Thought | undefined;

  constructor(code: string, pool: SearchPool, report: Report) {
    this.#code = code;
    this.#pool = pool;
    this.#report = report;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Calls `done` when there is a thought to take. If a search is running, its own `done` will lead back here. */
  begin(question: Question, done: () => void): void {
    if (this.#busy) return;
    this.#busy = true;
    const { key, version } = question;
    void this.#search(question).then((action) => {
      this.#busy = false;
      this.#thought = { key, version, action };
      if (!this.#ended) done();
    });
  }

  /** A thought is given out once, so that no retry can play it twice. */
  take(): Thought | undefined {
    const thought = this.#thought;
    this.#thought = undefined;
    return thought;
  }

  end(): void {
    this.#ended = true;
  }

  reportFailure(faction: FactionId, cause: string): void {
    if (!this.#ended) this.#report(`The search for ${faction} at table ${this.#code}, which plays as hard`, cause);
  }

  async #search(question: Question): Promise<Action | null> {
    try {
      return await this.#pool.search(riddleOf(question, question.state, question.recall));
    } catch (error) {
      this.reportFailure(question.faction, error instanceof Overload ? error.message : whereThrown(error));
      return null;
    }
  }
}
