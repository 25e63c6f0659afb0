interface Numbered {
  index: number;
  /** Above 0 for a private line that follows the public one with its index. */
  aside?: number;
}

/** The log or the chat: the live tail, and every line seen or fetched before it. */
export class History<Entry extends Numbered> {
  /** Oldest first. The array is replaced when it changes. */
  lines: readonly Entry[] = [];
  loading = false;
  private wanted = Number.POSITIVE_INFINITY;
  private readonly known = new Set<string>();
  private readonly page: (before: number) => Promise<Entry[] | null>;
  private readonly changed: () => void;

  constructor(page: (before: number) => Promise<Entry[] | null>, changed: () => void) {
    this.page = page;
    this.changed = changed;
  }

  get hasOlder(): boolean {
    return (this.indexes[0] ?? 1) > 1;
  }

  /** Whether it holds every line from this index on. */
  reaches(index: number): boolean {
    return this.shortOf(index) === undefined;
  }

  /** Takes the live tail, and fetches any lines between it and those before, and as far back as `from`. */
  async follow(tail: readonly Entry[], from = this.wanted): Promise<void> {
    this.wanted = from;
    this.add(tail);
    while (await this.load(this.shortOf(this.wanted)));
  }

  async loadOlder(): Promise<void> {
    await this.load(this.indexes[0]);
  }

  private get indexes(): number[] {
    return this.lines.filter(({ aside }) => !aside).map(({ index }) => index);
  }

  /** The latest line that lacks the one before it. */
  private shortOf(from: number): number | undefined {
    return this.indexes.findLast((index, at, all) => index > (all[at - 1] ?? Math.max(from, 1) - 1) + 1);
  }

  private async load(before: number | undefined): Promise<boolean> {
    if (this.loading || before === undefined) return false;
    this.loading = true;
    this.changed();
    const grew = this.add((await this.page(before)) ?? []);
    this.loading = false;
    this.changed();
    return grew;
  }

  private add(entries: readonly Entry[]): boolean {
    const fresh = entries.filter(({ index, aside }) => !this.known.has(`${index}.${aside}`));
    if (fresh.length === 0) return false;
    for (const { index, aside } of fresh) this.known.add(`${index}.${aside}`);
    this.lines = [...this.lines, ...fresh].sort((a, b) => a.index - b.index || (a.aside ?? 0) - (b.aside ?? 0));
    return true;
  }
}
