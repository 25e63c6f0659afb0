import { type Board, boardWith, type Site } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Facts, LogEntry, LogWeight } from '../../shared/log.ts';
import { Chance } from './chance.ts';
import type { FactionState, GameState, Step } from './state.ts';

/** Stands for one choice of plug-ins. Each hook keeps its handlers under it. */
export interface Ruleset {
  readonly name: string;
}

/** A state together with the rules it is played by. It holds nothing that must survive a save. */
export class Game {
  readonly state: GameState;
  readonly ruleset: Ruleset;
  readonly chance: Chance;
  /** What the action being applied has logged. */
  entries: LogEntry[] = [];
  private queued: Step[] = [];
  private trailing: Step[] = [];
  private drawn: { sites: readonly Site[]; board: Board } | undefined;

  constructor(state: GameState, ruleset: Ruleset) {
    this.state = state;
    this.ruleset = ruleset;
    this.chance = new Chance(state.chance);
  }

  get board(): Board {
    const { sites } = this.state;
    if (this.drawn?.sites !== sites) this.drawn = { sites, board: boardWith(sites) };
    return this.drawn.board;
  }

  /** Every faction, in storm order. */
  get order(): readonly FactionId[] {
    return this.state.stormOrder;
  }

  isSeated(id: FactionId): boolean {
    return this.state.stormOrder.includes(id);
  }

  faction(id: FactionId): FactionState {
    for (const faction of this.state.factions) if (faction.id === id) return faction;
    throw new Error(`The faction "${id}" is not in this game.`);
  }

  allyOf(id: FactionId): FactionId | null {
    return this.faction(id).ally;
  }

  /** Runs these steps, in the order of the calls, before anything that was already pending. */
  next(...steps: readonly Step[]): void {
    for (const step of steps) this.queued.push(step);
  }

  /** Runs a step after all that the work in hand queues, and so after its whole effect. */
  afterwards(step: Step): void {
    this.trailing.push(step);
  }

  /** Moves the queued steps to the stack. */
  flush(): void {
    for (let step = this.trailing.pop(); step; step = this.trailing.pop()) this.state.stack.push(step);
    for (let step = this.queued.pop(); step; step = this.queued.pop()) this.state.stack.push(step);
  }

  /** Writes an entry that everyone reads. */
  log(rule: string, template: string, facts: Facts = {}, weight?: LogWeight): void {
    this.tell(null, rule, template, facts, weight);
  }

  /** Writes an entry for these seats alone. */
  tell(
    audience: readonly FactionId[] | null,
    rule: string,
    template: string,
    facts: Facts = {},
    weight?: LogWeight,
  ): void {
    const { turn, phase } = this.state;
    this.write({ turn, phase, audience, rule, template, facts }, weight);
  }

  /** Writes an entry that tells its readers a secret, because a rule says so. The swap test holds all others to public facts. */
  reveal(
    audience: readonly FactionId[] | null,
    rule: string,
    template: string,
    facts: Facts = {},
    weight?: LogWeight,
  ): void {
    const { turn, phase } = this.state;
    this.write({ turn, phase, audience, rule, template, facts, reveals: true }, weight);
  }

  /** Hands over what has been logged since the last time. */
  takeEntries(): LogEntry[] {
    const { entries } = this;
    this.entries = [];
    return entries;
  }

  private write(entry: LogEntry, weight: LogWeight | undefined): void {
    if (weight) entry.weight = weight;
    this.entries.push(entry);
  }
}

/** Works out once for each game something that play cannot change. */
export function onceAGame<Value>(compute: (game: Game) => Value): (game: Game) => Value {
  const values = new WeakMap<Game, Value>();
  return (game) => {
    const known = values.get(game);
    if (known !== undefined) return known;
    const value = compute(game);
    values.set(game, value);
    return value;
  };
}

/** The same for what follows from the choice of plug-ins alone, which outlasts a reload. */
export function onceARuleset<Value>(compute: (game: Game) => Value): (game: Game) => Value {
  const values = new WeakMap<Ruleset, Value>();
  return (game) => {
    const known = values.get(game.ruleset);
    if (known !== undefined) return known;
    const value = compute(game);
    values.set(game.ruleset, value);
    return value;
  };
}
