import type { CardId } from '../shared/cards.ts';
import type { FactionId } from '../shared/factions.ts';
import type { Action } from '../shared/forms.ts';
import { type LogEntry, mayRead } from '../shared/log.ts';
import type { Phase } from '../shared/phases.ts';
import { without } from './core/treachery.ts';
import { gameOf } from './games.ts';
import { applyAction, run } from './kernel/actions.ts';
import type { Chance } from './kernel/chance.ts';
import { currentPause, decisionNames, openSeats } from './kernel/decisions.ts';
import type { Game } from './kernel/game.ts';
import type { Recall } from './records/recall.ts';
import type { SeatAccess } from './seat-access.ts';
import { copyOf } from './swap/redeal.ts';
import { sample } from './swap/sample.ts';

/** The seat that imagines a world. */
interface Dreamer {
  faction: FactionId;
  recall: Recall | null;
  seatIn(game: Game, faction: FactionId, recall: Recall): SeatAccess;
}

/** A game that one seat has imagined, to be played on from every seat. It holds no secret of the real one. */
export class World {
  readonly #game: Game;
  readonly #dreamer: Dreamer;
  #thisPhase: LogEntry[];

  private constructor(game: Game, dreamer: Dreamer, thisPhase: readonly LogEntry[]) {
    this.#game = game;
    this.#dreamer = dreamer;
    this.#thisPhase = [...thisPhase];
  }

  static imagine(real: Game, dreamer: Dreamer, chance: Chance): World {
    const { faction, recall } = dreamer;
    return new World(gameOf(sample(real, faction, recall, chance)), dreamer, recall?.thisPhase ?? []);
  }

  get turn(): number {
    return this.#game.state.turn;
  }

  get phase(): Phase {
    return this.#game.state.phase;
  }

  /** Null until the game is over. */
  get winners(): FactionId[] | null {
    const { result } = this.#game.state;
    return result && [...result.winners];
  }

  /** Who has an open decision. */
  get waiting(): FactionId[] {
    return openSeats(this.#game.state);
  }

  /** Good until the world next changes. */
  seat(faction: FactionId): SeatAccess {
    return this.#dreamer.seatIn(this.#game, faction, this.#recallOf(faction));
  }

  /** False if the action is refused, which changes nothing. */
  apply(action: Action): boolean {
    if (applyAction(this.#game, action)) return false;
    this.#readLog();
    return true;
  }

  /** If a reaction window is open, all who have yet to answer it pass. */
  skipWindow(): boolean {
    const pause = currentPause(this.#game);
    if (!pause || decisionNames.get(pause.decision.kind).manner !== 'window') return false;
    pause.open = {};
    run(this.#game);
    this.#readLog();
    return true;
  }

  /** The copy has the same secrets, and the same luck to come. */
  copy(): World {
    return new World(copyOf(this.#game), this.#dreamer, this.#thisPhase);
  }

  #readLog(): void {
    const { entries, state } = this.#game;
    const isCurrent = ({ turn, phase }: LogEntry): boolean => turn === state.turn && phase === state.phase;
    this.#thisPhase.push(...entries.splice(0));
    const [first] = this.#thisPhase;
    if (first && !isCurrent(first)) this.#thisPhase = this.#thisPhase.filter(isCurrent);
  }

  /** Any seat could reckon the spice. The dreamer keeps what it knew, and takes the others to know as much of the cards. */
  #recallOf(seat: FactionId): Recall {
    const game = this.#game;
    const { recall } = this.#dreamer;
    const known = seat === this.#dreamer.faction ? recall : null;
    const entries = (): LogEntry[] => this.#thisPhase.filter((entry) => mayRead(entry, seat));
    return {
      spice: (faction) => game.faction(faction).spice,
      holds(faction): CardId[] {
        const held = [...(recall?.holds(faction) ?? [])];
        return game.faction(faction).hand.reduce(without, held).reduce(without, held);
      },
      mayHoldTraitor(faction, leader): boolean {
        const holder = game.state.factions.find(({ id, traitors, shownTraitors }) =>
          (id === seat ? traitors : shownTraitors).some((card) => card === leader),
        );
        return holder ? holder.id === faction : (known?.mayHoldTraitor(faction, leader) ?? true);
      },
      get thisPhase(): LogEntry[] {
        return entries();
      },
    };
  }
}
