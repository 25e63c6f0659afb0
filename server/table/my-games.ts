/** The tables at which a browser has seats. They are read from the store, and none is loaded for it. */
import type { Store } from '../../db/store.ts';
import { parseCode } from '../../shared/codes.ts';
import type { MyGame, MyGamesResponse } from '../../shared/my-games.ts';
import type { MyGamesRequest } from '../../shared/protocol.ts';
import { fromStore } from '../problems.ts';
import { holderOf, parseDocument, type Seat, seatOf, seatsIn, statusOf, type TableDocument } from './document.ts';
import { summonsOf } from './summons.ts';
import { waitingAt } from './views.ts';

function myGame(table: TableDocument, seat: Seat): MyGame {
  const state = table.game?.state;
  const summons = summonsOf(table, seat);
  const awaited = waitingAt(table)?.factions ?? [];
  const time = table.clock?.time;
  return {
    title: table.title,
    status: statusOf(table),
    faction: seat.faction,
    position: state ? { turn: state.turn, phase: state.phase } : null,
    summons: summons?.title ?? null,
    waitingFor: table.seats.filter(({ faction }) => faction && awaited.includes(faction)).map(({ name }) => name),
    clockLeftMs: summons && time && 'endsAt' in time ? Math.max(0, time.endsAt - Date.now()) : null,
    standIn: seat.standIn !== undefined,
    paused: Boolean(table.paused ?? table.recess),
    closed: Boolean(table.closed),
  };
}

async function lookUp(store: Store, text: string, token: string): Promise<MyGamesResponse['games'][number]['game']> {
  const code = parseCode(text);
  const loaded = code === null ? null : await fromStore(store.load(code));
  if (!loaded?.ok) return loaded?.reason === 'damaged' ? 'damaged' : 'gone';
  const holder = holderOf(token);
  try {
    // A stranger's token is turned away before the game is checked, which is the dear part.
    if (!seatsIn(loaded.room.json).some((seat) => seat.holder === holder)) return 'unseated';
    const table = parseDocument(loaded.room);
    const seat = seatOf(table, holder);
    return seat ? myGame(table, seat) : 'unseated';
  } catch {
    return 'damaged';
  }
}

export async function myGames(store: Store, { seats }: MyGamesRequest): Promise<MyGamesResponse> {
  const games: MyGamesResponse['games'] = [];
  for (const { code, token } of seats) games.push({ code, game: await lookUp(store, code, token) });
  return { games };
}
