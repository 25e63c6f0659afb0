import { duration } from '../duration.ts';

/** Below this, the seconds are shown. */
const CLOSE_MS = 10 * 60_000;

/** Such as "2 days, 3 hours", "12 minutes" or "4:05". */
export function timeInWords(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (ms >= CLOSE_MS) return duration(seconds * 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Tells the time by the server's clock, however wrong this device's is. */
export class Timekeeper {
  private aheadMs = 0;
  private redrawAt = Number.POSITIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  get now(): number {
    return Date.now() + this.aheadMs;
  }

  /** `ask` gives the server's time, which is taken to have been read halfway through the wait for it. */
  async set(ask: () => Promise<number | null>): Promise<void> {
    const asked = Date.now();
    const time = await ask();
    if (time === null) return;
    this.aheadMs = time - (asked + Date.now()) / 2;
    this.changed();
  }

  /** How long there is until then. The page is drawn again when the words for that change. */
  left(endsAt: number): number {
    const left = Math.max(0, endsAt - this.now);
    const step = left > CLOSE_MS + 60_000 ? 60_000 : 1000;
    if (left > 0) this.redrawIn(left % step || step);
    return left;
  }

  private redrawIn(ms: number): void {
    const at = performance.now() + ms;
    if (at >= this.redrawAt) return;
    clearTimeout(this.timer);
    this.redrawAt = at;
    this.timer = setTimeout(() => {
      this.redrawAt = Number.POSITIVE_INFINITY;
      this.changed();
    }, ms);
  }
}
