/** The console's picture of rooms. It is built from listed fields, none of which moves with a secret answer. */
import type { Store } from '../../db/store.ts';
import { CONSOLE_PAGE_SIZE, type ConsoleRoom, type ConsoleRow, type Paged, ROOM_STATES } from '../../shared/console.ts';
import { damagedRoom, noSuchRoom } from '../operator/change.ts';
import type { Operator } from '../operator/index.ts';
import type { ListedLine, RoomListRequest } from '../operator/inventory.ts';
import { fromStore } from '../problems.ts';
import { readable } from '../table/document.ts';

/** A title or a name may quote a code, so a search for one can find other rooms too. */
const MOST_NAMESAKES = 100_000;

function rowOf({ code, status, createdAt, summary, waiting, stuck }: ListedLine): ConsoleRow {
  const { title = null, turn = null, seats = [] } = summary ?? {};
  const state = ROOM_STATES.find((known) => known === status) ?? 'damaged';
  const wait = waiting && state === 'playing' ? { ...waiting, since: waiting.since ?? createdAt } : null;
  return { code, title, state: summary ? state : 'damaged', turn, seats, createdAt, wait, stuck };
}

export async function roomPage(operator: Operator, filter: RoomListRequest, page: number): Promise<Paged<ConsoleRow>> {
  const range = { offset: (page - 1) * CONSOLE_PAGE_SIZE, limit: CONSOLE_PAGE_SIZE };
  const { rooms, total } = await operator.list({ ...filter, ...range });
  return { items: rooms.map(rowOf), total };
}

/** The page asks every few seconds, and the operator's `show` would read and check the whole chain each time. */
export async function showRoom(operator: Operator, store: Store, code: string): Promise<ConsoleRoom> {
  const { rooms } = await operator.list({ search: code, limit: MOST_NAMESAKES });
  const line = rooms.find((each) => each.code === code);
  if (!line) throw noSuchRoom(code);
  const loaded = await fromStore(store.load(code));
  const table = loaded.ok && readable(loaded.room);
  if (!table) throw damagedRoom(code);
  const { title, visibility, rules, modules, host, game } = table;
  const seats = table.seats.map(({ id, name, bot, faction, muted = false }) => {
    return { id, name, bot, faction, muted, host: id === host };
  });
  return { ...rowOf(line), title, visibility, rules, modules, phase: game?.state.phase ?? null, seats };
}
