/** What this browser remembers: its seats, each under its token, and the name and level of bots last used. */
import { isBotLevel } from '../shared/bots.ts';
import type { FactionId } from '../shared/factions.ts';
import type { BotLevel } from '../shared/options.ts';
import type { TableStatus } from '../shared/table.ts';

export interface HeldSeat {
  title: string;
  name: string;
  faction: FactionId | null;
  status: TableStatus;
}

export interface SavedSeat {
  code: string;
  token: string;
  savedAt: number;
  /** Missing until the server has shown that the token holds a seat. */
  held?: HeldSeat;
}

const SEAT = 'sietch.seat.';
const TAB = 'sietch.tab.';
const NAME = 'sietch.name';
const LEVEL = 'sietch.level';

/** A browser may forbid storage, or have no room left. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Newest first. */
export function savedSeats(): SavedSeat[] {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(SEAT)) ?? [];
  return keys
    .flatMap((key) => attempt((): SavedSeat => JSON.parse(localStorage.getItem(key) ?? '')) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** A rematch has the tokens of the table before it, so a key holds both. Earlier releases used the token alone. */
function seatKey(code: string, token: string): string {
  const older = attempt((): SavedSeat | null => JSON.parse(localStorage.getItem(SEAT + token) ?? 'null'));
  return older?.code === code ? SEAT + token : `${SEAT}${token}.${code}`;
}

export function savedSeat(code: string, token: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.token === token && seat.code === code);
}

/** Says whether it could be stored. */
export function saveSeat(code: string, token: string, held?: HeldSeat): boolean {
  const seat: SavedSeat = { code, token, savedAt: Date.now(), held: held ?? savedSeat(code, token)?.held };
  const stored = attempt(() => {
    localStorage.setItem(seatKey(code, token), JSON.stringify(seat));
    sessionStorage.setItem(TAB + code, token);
    return true;
  });
  return stored === true;
}

export function forgetSeat(code: string, token: string): void {
  attempt(() => localStorage.removeItem(seatKey(code, token)));
}

/** The likeliest first. A tab keeps to its own seat, so two people can share one browser. */
export function savedTokens(code: string): string[] {
  const inTab = attempt(() => sessionStorage.getItem(TAB + code));
  const rank = ({ token, held }: SavedSeat): number => (token === inTab ? 0 : held ? 1 : 2);
  const seats = savedSeats().filter((seat) => seat.code === code);
  return seats.sort((one, other) => rank(one) - rank(other)).map(({ token }) => token);
}

export function savedToken(code: string): string | undefined {
  return savedTokens(code)[0];
}

export function savedName(): string {
  return attempt(() => localStorage.getItem(NAME)) ?? '';
}

export function saveName(name: string): void {
  attempt(() => localStorage.setItem(NAME, name));
}

export function savedLevel(): BotLevel {
  const level = attempt(() => localStorage.getItem(LEVEL));
  return level && isBotLevel(level) ? level : 'medium';
}

export function saveLevel(level: BotLevel): void {
  attempt(() => localStorage.setItem(LEVEL, level));
}
