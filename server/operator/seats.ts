/** Operations on one seat. Its private chat and its notes are kept by its id, so they stay with it. */
import { z } from 'zod';
import { newToken, seatPath } from '../../shared/codes.ts';
import { BOT_LEVELS } from '../../shared/options.ts';
import { ProblemError, parseRequest } from '../problems.ts';
import { holderOf, peopleAt, playersAt, type Seat, type TableDocument } from '../table/document.ts';
import { giveSeatTo } from '../table/transfers.ts';
import { editRoom, type Order } from './change.ts';
import type { Changed, Desk, Job, Operator } from './operator.ts';
import { roomSchema } from './requests.ts';

const seatSchema = roomSchema.extend({ seat: z.int() });
const botSchema = seatSchema.extend({ level: z.enum(BOT_LEVELS).default('easy') });
const muteSchema = seatSchema.extend({ muted: z.boolean() });

function editSeat(order: Order, id: number, edit: (seat: Seat, table: TableDocument) => string): Promise<Changed> {
  return editRoom(order, (table) => {
    const seat = table.seats.find((each) => each.id === id);
    if (!seat) throw new ProblemError('not-found', `The room has no seat ${id}.`);
    return `Seat ${id} (${seat.name}): ${edit(seat, table)}.`;
  });
}

export async function handToBot(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  const { code, seat: id, level } = parseRequest(botSchema, request);
  return editSeat({ desk, job, action: 'hand-to-bot', code }, id, (seat, table) => {
    if (seat.bot) throw new ProblemError('refused', `A bot plays seat ${id} already.`);
    seat.bot = level;
    giveSeatTo(seat, null);
    delete seat.standIn;
    delete seat.retractable;
    seat.ready = true;
    if (table.host === id) table.host = (playersAt(table)[0] ?? peopleAt(table)[0])?.id ?? null;
    // Nobody is left who could resume it.
    if (peopleAt(table).length === 0) delete table.recess;
    return `handed to the ${level} bot`;
  });
}

export async function newSeatLink(desk: Desk, request: unknown, job?: Job): ReturnType<Operator['newSeatLink']> {
  const { code, seat: id } = parseRequest(seatSchema, request);
  const token = newToken();
  const changed = await editSeat({ desk, job, action: 'new-seat-link', code }, id, (seat, table) => {
    if (seat.bot && !table.game) seat.ready = false;
    seat.bot = null;
    giveSeatTo(seat, holderOf(token));
    table.host ??= id;
    return 'issued a new link';
  });
  return { ...changed, token, path: seatPath(code, token) };
}

export async function muteSeat(desk: Desk, request: unknown, job?: Job): Promise<Changed> {
  const { code, seat: id, muted } = parseRequest(muteSchema, request);
  return editSeat({ desk, job, action: muted ? 'mute' : 'unmute', code }, id, (seat) => {
    if (muted === Boolean(seat.muted)) {
      throw new ProblemError('refused', `Seat ${id} is ${muted ? 'muted already' : 'not muted'}.`);
    }
    seat.muted = muted || undefined;
    return muted ? 'muted' : 'unmuted';
  });
}
