/** Cuts what is synced into the pieces that `assemble` in shared/sync.ts joins, so that a patch holds little. */
import { LIMITS } from '../../shared/limits.ts';
import type { PublicTree, SeatTree } from '../../shared/sync.ts';
import type { TableSummary } from '../../shared/table.ts';
import type { PublicView } from '../../shared/view.ts';
import { PRIVATE_TAIL } from '../table/story.ts';
import { lineJson } from '../table/tail.ts';

/** JSON texts by path. */
export type PieceMap = Map<string, string>;

/** Gives each part of the value its own piece, down to a depth. */
function cut(pieces: PieceMap, path: string, value: unknown, depth: number): void {
  const parts = depth > 0 && typeof value === 'object' && value !== null ? Object.entries(value) : null;
  if (!parts || parts.some(([name]) => name.includes('/'))) {
    if (value !== undefined) pieces.set(path, JSON.stringify(value));
    return;
  }
  pieces.set(path, Array.isArray(value) ? '[]' : '{}');
  for (const [name, part] of parts) cut(pieces, `${path}/${name}`, part, depth - 1);
}

/** A list whose items keep their pieces when others come and go. */
function cutList<Item extends object>(
  pieces: PieceMap,
  path: string,
  items: readonly Item[],
  nameOf: (item: Item) => string | number,
  jsonOf: (item: Item) => string = JSON.stringify,
): void {
  pieces.set(path, '[]');
  for (const item of items) pieces.set(`${path}/${nameOf(item)}`, jsonOf(item));
}

function cutGame(pieces: PieceMap, { factions, forces, ...rest }: PublicView): void {
  cut(pieces, 'game', rest, 2);
  cut(pieces, 'game/factions', factions, 2);
  cutList(
    pieces,
    'game/forces',
    forces,
    ({ faction, place, kind }) => `${faction} ${place.replaceAll('/', ' ')} ${kind}`,
  );
}

// A line of a tail takes over the piece of the line that it pushes out, so the set of paths does not grow.

export function publicPieces({ table, game, stuck, countdown, log, chat }: Omit<PublicTree, 'presence'>): PieceMap {
  const pieces: PieceMap = new Map();
  cut(pieces, 'table', table, 2);
  if (game) cutGame(pieces, game);
  else pieces.set('game', 'null');
  pieces.set('stuck', String(stuck));
  cut(pieces, 'countdown', countdown, 0);
  cutList(pieces, 'log', log, ({ index }) => index % LIMITS.logTail, lineJson);
  cutList(pieces, 'chat', chat, ({ index }) => index % LIMITS.chatTail, lineJson);
  return pieces;
}

export function seatPieces({ you, seat, standing, log, privateChat, notes }: SeatTree): PieceMap {
  const pieces: PieceMap = new Map([['you', JSON.stringify(you)]]);
  cut(pieces, 'seat', seat, 2);
  cut(pieces, 'standing', standing, 1);
  cutList(pieces, 'log', log, ({ aside }) => aside % PRIVATE_TAIL.lines, lineJson);
  cutList(pieces, 'privateChat', privateChat, ({ index }) => index % LIMITS.chatTail, lineJson);
  pieces.set('notes', lineJson(notes));
  return pieces;
}

export function lobbyPieces(tables: readonly TableSummary[]): PieceMap {
  const pieces: PieceMap = new Map();
  cutList(pieces, 'tables', tables, ({ code }) => code);
  return pieces;
}
