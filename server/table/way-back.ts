/** The position before one of a seat's moves, and all that has been played since. */
import type { Store } from '../../db/store.ts';
import { applyTraced, type GameState, type Trace } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { mayRead } from '../../shared/log.ts';
import type { Disclosure, OwnMove } from '../../shared/motions.ts';
import { fromStore } from '../problems.ts';
import { botOf, parseDocument, type RunningGame, seatsIn, TABLE_FORMAT } from './document.ts';
import { type LoggedMove, movesInForce, ownMoves } from './moves.ts';
import { refuse } from './requirements.ts';

const MOST_SHOWN = 12;

export class WayBack {
  readonly listed: OwnMove;
  /** The version to build on. */
  readonly base: number;
  /** Whether it is the seat's last move. */
  readonly isLatest: boolean;
  readonly #json: string;
  readonly #move: LoggedMove;
  /** What must be played on `base` to reach the position, which is nothing unless another takeback kept the move. */
  readonly #before: LoggedMove[];
  readonly #after: LoggedMove[];

  private constructor(json: string, all: LoggedMove[], move: LoggedMove, listed: OwnMove, isLatest: boolean) {
    const place = all.indexOf(move);
    this.listed = listed;
    this.base = move.base;
    this.isLatest = isLatest;
    this.#json = json;
    this.#move = move;
    this.#before = all.slice(0, place).filter(({ base }) => base === move.base);
    this.#after = all.slice(place + 1);
  }

  /** Without an id, to the seat's last move. */
  static async find(store: Store, code: string, game: RunningGame, faction: FactionId, id?: string): Promise<WayBack> {
    const all = movesInForce(await fromStore(store.actions(code)));
    const own = ownMoves(game, all, faction);
    const found = own.find(({ listed }) => id === undefined || listed.id === id);
    const json = found && (await fromStore(store.rebuild(code, found.move.base)));
    if (!found || !json) refuse('That is not one of your latest moves.');
    return new WayBack(json, all, found.move, found.listed, found === own[0]);
  }

  /** The seats whose people were making their own moves then, or have made any since. */
  get players(): FactionId[] {
    const then = seatsIn(this.#json).flatMap((seat) => (botOf(seat) ? [] : (seat.faction ?? [])));
    return [...then, ...this.#after.filter(({ by }) => by === 'person').map(({ action }) => action.seat)];
  }

  /** The position itself. */
  exactly(): { state: GameState; kept: LoggedMove[] } {
    const state = parseDocument({ format: TABLE_FORMAT, json: this.#json }).game?.state;
    if (!state) throw new Error('A move was logged before the game began.');
    for (const move of this.#before) playAgain(state, move);
    return { state, kept: [...this.#before] };
  }

  /** The position with the private choices made since, less those that answer what is no longer asked. */
  keepingChoices(choices: readonly LoggedMove[] = this.#after): { state: GameState; kept: LoggedMove[] } {
    const { state, kept } = this.exactly();
    for (const choice of choices) {
      const trace = applyTraced(state, choice.action);
      if ('reason' in trace) continue;
      if (!trace.quiet) return this.keepingChoices(choices.filter((other) => other !== choice));
      kept.push(choice);
    }
    return { state, kept };
  }

  /** The later moves that are not among these. */
  dropped(kept: readonly LoggedMove[]): LoggedMove[] {
    return this.#after.filter((move) => !kept.includes(move));
  }

  /** How many public lines the move itself wrote. */
  ownLines(): number {
    const trace = applyTraced(this.exactly().state, this.#move.action);
    return 'reason' in trace ? 0 : trace.log.filter(({ audience }) => audience === null).length;
  }

  disclosure(): Disclosure {
    const { state } = this.exactly();
    const traces = [this.#move, ...this.#after].map((move) => playAgain(state, move));
    const asker = this.#move.action.seat;
    const log = traces.flatMap((trace) => trace.log);
    // Whether another seat parted with anything hidden may itself be a secret.
    const shown = traces.flatMap(({ seat, played, log, shown }) =>
      played && seat === asker ? log.filter(({ audience }) => audience === null) : shown,
    );
    const seen = traces.flatMap(({ looks }) => looks).filter((entry) => mayRead(entry, asker));
    return {
      lines: log.filter(({ audience }) => audience === null).length,
      shown: shown.slice(-MOST_SHOWN).map(({ rule, template, facts }) => ({ rule, template, facts })),
      shownEarlier: Math.max(0, shown.length - MOST_SHOWN),
      unsealed: traces.filter(({ unsealed }) => unsealed).length,
      seenByAsker: [...new Set(seen.map(({ rule }) => rule))].map((rule) => ({
        rule,
        count: seen.filter((entry) => entry.rule === rule).length,
      })),
    };
  }
}

function playAgain(state: GameState, { action }: LoggedMove): Trace {
  const trace = applyTraced(state, action);
  return 'reason' in trace ? refuse('That move was made under rules that have since been corrected.') : trace;
}
