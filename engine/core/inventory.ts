/** Things that must each be in exactly one place. It is made once, and then checks any number of states. */
export class Inventory {
  private readonly what: string;
  private readonly size: number;
  /** Each different thing's place in `copies`. */
  private readonly indexes = new Map<string, number>();
  private readonly copies: number[] = [];

  constructor(what: string, expected: readonly string[]) {
    this.what = what;
    this.size = expected.length;
    for (const item of expected) {
      const index = this.indexes.get(item) ?? this.copies.length;
      this.indexes.set(item, index);
      this.copies[index] = (this.copies[index] ?? 0) + 1;
    }
  }

  /** The fault, if these places do not hold just those things. It names none of them, since a player may see it. */
  faults(...places: readonly (readonly string[])[]): string[] {
    const left = [...this.copies];
    const lists: (readonly string[])[] = places.filter((place) => Array.isArray(place));
    let found = 0;
    for (const list of lists) {
      found += list.length;
      for (const item of list) {
        const index = this.indexes.get(item);
        if (index !== undefined) left[index] = (left[index] ?? 0) - 1;
      }
    }
    if (lists.length === places.length && found === this.size && left.every((count) => count === 0)) return [];
    return [`The ${this.what} are not each in exactly one place (${found} of ${this.size}).`];
  }
}
