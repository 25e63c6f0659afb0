/** Changes to a table's seats. Each checks first, so one that throws has changed nothing. */
import { randomInt } from 'node:crypto';
import { CIRCLE_SECTORS } from '../../shared/board/index.ts';
import { CLASSIC_FACTIONS, FACTION_IDS, type FactionId, factionName } from '../../shared/factions.ts';
import { type BotLevel, MAX_PLAYERS } from '../../shared/options.ts';
import { ProblemError } from '../problems.ts';
import { type Holder, peopleAt, type Seat, seatOf, type TableDocument } from './document.ts';

interface Wishes {
  name?: string | undefined;
  faction?: FactionId | null | undefined;
  circle?: number | null | undefined;
}

function checkWishes(others: readonly Seat[], { name, faction, circle }: Wishes): void {
  for (const other of others) {
    if (name?.toLowerCase() === other.name.toLowerCase()) {
      throw new ProblemError('refused', `Someone at this table is already called ${other.name}.`);
    }
    if (faction && faction === other.faction) {
      throw new ProblemError('refused', `${other.name} has taken ${factionName(faction)}.`, { rule: 'SET-1' });
    }
    if (typeof circle === 'number' && circle === other.circle) {
      throw new ProblemError('refused', `${other.name} has taken that circle.`, { rule: 'SET-6' });
    }
  }
}

function addSeat(table: TableDocument, others: Seat[], wishes: Wishes & Pick<Seat, 'name' | 'bot' | 'holder'>): Seat {
  if (others.length >= MAX_PLAYERS)
    throw new ProblemError('full', `All ${MAX_PLAYERS} seats are taken.`, { rule: 'SET-1' });
  checkWishes(others, wishes);
  const { name, bot, holder, faction = null, circle = null } = wishes;
  const seat = { id: table.nextSeat++, name, bot, faction, circle, ready: bot !== null, holder };
  table.seats = [...others, seat];
  return seat;
}

/** The seats that stay when a person sits. Bots cannot start a game, so a table full of them makes way for a host. */
function seatsKept({ host, seats }: TableDocument): Seat[] {
  return host === null ? seats.slice(0, MAX_PLAYERS - 1) : seats;
}

export function openSeats(table: TableDocument): number {
  return table.game ? 0 : MAX_PLAYERS - seatsKept(table).length;
}

export function seatPerson(table: TableDocument, holder: Holder, wishes: Wishes & { name: string }): void {
  const held = seatOf(table, holder);
  if (held) throw new ProblemError('refused', `You already have a seat at this table, as ${held.name}.`);
  const { id } = addSeat(table, seatsKept(table), { ...wishes, bot: null, holder });
  table.host ??= id;
}

export function seatBot(table: TableDocument, bot: BotLevel, { faction, circle }: Wishes = {}): void {
  let number = 1;
  while (table.seats.some(({ name }) => name.toLowerCase() === `bot ${number}`)) number++;
  addSeat(table, table.seats, { name: `Bot ${number}`, faction, circle, bot, holder: null });
}

export function changeSeat(table: TableDocument, seat: Seat, wishes: Wishes & { level?: BotLevel | undefined }): void {
  if (wishes.level && !seat.bot) throw new ProblemError('refused', 'Only a bot has a level.');
  checkWishes(
    table.seats.filter((other) => other !== seat),
    wishes,
  );
  const { name = seat.name, faction = seat.faction, circle = seat.circle, level: bot = seat.bot } = wishes;
  Object.assign(seat, { name, faction, circle, bot });
}

/** The host's role passes to the person who has been seated longest. */
export function removeSeat(table: TableDocument, seat: Seat): void {
  table.seats = table.seats.filter((other) => other !== seat);
  if (table.host === seat.id) table.host = peopleAt(table)[0]?.id ?? null;
}

function drawOne<Item>(all: readonly Item[], taken: readonly (Item | null)[]): Item | null {
  const free = all.filter((item) => !taken.includes(item));
  return free[randomInt(free.length)] ?? null;
}

/** Draws a faction and a circle for each seat that has not chosen. */
export function drawPlaces({ seats, factionPool }: TableDocument): void {
  for (const seat of seats) {
    seat.faction ??= drawOne(
      factionPool === 'all' ? FACTION_IDS : CLASSIC_FACTIONS,
      seats.map(({ faction }) => faction),
    );
    seat.circle ??= drawOne(
      [...CIRCLE_SECTORS.keys()],
      seats.map(({ circle }) => circle),
    );
  }
}
