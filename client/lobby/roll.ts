import { LIMITS } from '../../shared/limits.ts';
import type { MyGamesResponse } from '../../shared/my-games.ts';
import { forgetSeat, type SavedSeat, savedSeats } from '../memory.ts';
import { post } from '../net/http.ts';
import { Timekeeper } from '../net/timekeeper.ts';

export const REFRESH_MS = 30_000;
/** However often the window is focused, it stays far inside the route's limit. */
export const LEAST_GAP_MS = 5000;
/** A token is saved before it is first sent. One that holds no seat by this age never will. */
const UNCLAIMED_MS = 86_400_000;

type Report = MyGamesResponse['games'][number]['game'];

export interface Entry extends SavedSeat {
  /** Missing until the server has answered. */
  game?: Report;
  /** By this device's clock. */
  endsAt?: number | undefined;
}

export function isDue({ game }: Entry): boolean {
  return typeof game === 'object' && game.summons !== null;
}

function rank(entry: Entry): number {
  const { game, held } = entry;
  if (typeof game === 'string') return 4;
  if (isDue(entry)) return 0;
  if (game?.closed || (game ?? held)?.status === 'finished') return 3;
  return game?.standIn ? 1 : 2;
}

function byUrgency(one: Entry, other: Entry): number {
  const never = Number.MAX_SAFE_INTEGER;
  return rank(one) - rank(other) || (one.endsAt ?? never) - (other.endsAt ?? never);
}

/** This browser's seats, and what each one's table wants of it. */
export class Roll {
  /** Why the last refresh failed. */
  failure: string | null = null;
  readonly time: Timekeeper;
  private readonly reports = new Map<string, Pick<Entry, 'game' | 'endsAt'>>();
  private readonly changed: () => void;
  private askedAt = Number.NEGATIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(changed: () => void) {
    this.changed = changed;
    this.time = new Timekeeper(changed);
  }

  /** Those that wait for the player first, and of them the one with least time. */
  get entries(): Entry[] {
    return this.all.filter(({ held, game }) => held ?? typeof game === 'object').sort(byUrgency);
  }

  /** Keeps it fresh for as long as the page is in sight. */
  follow(): void {
    const soon = (): void => this.refreshIn(this.askedAt + LEAST_GAP_MS - Date.now());
    addEventListener('focus', soon);
    document.addEventListener('visibilitychange', soon);
    void this.refresh();
  }

  private get all(): Entry[] {
    return savedSeats().map((seat) => ({ ...seat, ...this.reports.get(seat.code + seat.token) }));
  }

  private refreshIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => document.hidden || void this.refresh(), Math.min(REFRESH_MS, Math.max(0, ms)));
  }

  private async refresh(): Promise<void> {
    this.askedAt = Date.now();
    this.refreshIn(REFRESH_MS);
    const all = savedSeats().map(({ code, token }) => ({ code, token }));
    for (let from = 0; from < all.length; from += LIMITS.myGames) {
      const seats = all.slice(from, from + LIMITS.myGames);
      const outcome = await post<MyGamesResponse>('/api/my-games', { seats });
      this.failure = outcome.ok ? null : outcome.error.message;
      if (!outcome.ok) break;
      for (const [at, { code, token }] of seats.entries()) {
        const game = outcome.result.games[at]?.game;
        const leftMs = typeof game === 'object' ? game.clockLeftMs : null;
        this.reports.set(code + token, { game, endsAt: leftMs === null ? undefined : Date.now() + leftMs });
      }
    }
    this.tidy();
    this.changed();
  }

  /** Drops the dead tokens that need no explaining: those that never held a seat, or whose seat is here under another. */
  private tidy(): void {
    const { all } = this;
    const living = all.filter(({ game }) => typeof game === 'object');
    for (const { code, token, held, game, savedAt } of all) {
      if (game !== 'unseated' && game !== 'gone') continue;
      const needless = held
        ? living.some((other) => other.code === code && (other.held ?? held).name === held.name)
        : Date.now() - savedAt > UNCLAIMED_MS;
      if (needless) forgetSeat(code, token);
    }
  }
}
