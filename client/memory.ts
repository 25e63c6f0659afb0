/** What this browser remembers: its seats, each under its token, and the name and level of bots last used. */
import { isBotLevel } from '../shared/bots.ts';
import type { FactionId } from '../shared/factions.ts';
import type { BotLevel } from '../shared/options.ts';
import type { TableStatus } from '../shared/table.ts';

export interface SavedSeat {
  code: string;
  token: string;
  savedAt: number;
  /** Missing until the server has shown that the token holds a seat. */
  held?: { title: string; name: string; faction: FactionId | null; status: TableStatus };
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

/** Says whether it could be stored. */
export function saveSeat(code: string, token: string, held?: SavedSeat['held']): boolean {
  const known = savedSeats().find((seat) => seat.token === token && seat.code === code);
  const seat: SavedSeat = { code, token, savedAt: Date.now(), held: held ?? known?.held };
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

/** A tab keeps to its own seat, so two people can share one browser. */
export function savedToken(code: string): string | undefined {
  const seats = savedSeats().filter((seat) => seat.code === code);
  const inTab = attempt(() => sessionStorage.getItem(TAB + code));
  return (seats.find(({ token }) => token === inTab) ?? seats.find(({ held }) => held) ?? seats[0])?.token;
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
