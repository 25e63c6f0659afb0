import type { FactionId } from '../../shared/factions.ts';
import type { Game } from './game.ts';
import type { Span } from './state.ts';

/** A public count, kept for each subject (often a faction) and wiped when its span ends. */
export class Mark {
  private readonly name: string;
  private readonly span: Span;
  /** Joining the strings anew would cost more than the look-up. */
  private readonly keys = new Map<string, string>();

  constructor(name: string, span: Span) {
    this.name = name;
    this.span = span;
  }

  private key(subject?: string): string {
    if (!subject) return this.name;
    let key = this.keys.get(subject);
    if (key === undefined) {
      key = `${this.name}/${subject}`;
      this.keys.set(subject, key);
    }
    return key;
  }

  count(game: Game, subject?: string): number {
    return game.state.marks[this.span][this.key(subject)] ?? 0;
  }

  isSet(game: Game, subject?: string): boolean {
    return this.count(game, subject) > 0;
  }

  /** The factions that it is set for, in storm order. */
  factions(game: Game): FactionId[] {
    return game.order.filter((faction) => this.isSet(game, faction));
  }

  add(game: Game, subject?: string, amount = 1): void {
    if (amount !== 0) game.state.marks[this.span][this.key(subject)] = this.count(game, subject) + amount;
  }

  clear(game: Game, subject?: string): void {
    const marks = game.state.marks[this.span];
    const key = this.key(subject);
    if (marks[key] !== undefined) delete marks[key];
  }
}

export function clearMarks(game: Game, span: Span): void {
  game.state.marks[span] = {};
}
