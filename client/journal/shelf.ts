import type { SeatId } from '../../shared/table.ts';
import { attempt } from '../memory.ts';

/** What this browser keeps for one seat at one table, or for its spectators. */
export class Shelf {
  private readonly prefix: string;

  constructor(code: string, seat: SeatId | null) {
    this.prefix = `sietch.journal.${code}.${seat ?? 'watching'}.`;
  }

  read<Value>(name: string): Value | undefined {
    return attempt((): Value | null => JSON.parse(localStorage.getItem(this.prefix + name) ?? 'null')) ?? undefined;
  }

  /** Null removes it. Says whether the browser allowed that. */
  write(name: string, value: unknown): boolean {
    const written = attempt(() => {
      if (value === null) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, JSON.stringify(value));
      return true;
    });
    return written === true;
  }

  names(start: string): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix + start)).map((key) => key.slice(this.prefix.length));
  }
}
