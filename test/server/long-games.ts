import { afterEach } from 'vitest';
import { waitingSeats } from '../../engine/index.ts';
import { holderOf } from '../../server/table/document.ts';
import { newRequestId } from '../../shared/codes.ts';
import { PASS } from '../../shared/forms.ts';
import { commandSchema } from '../../shared/protocol.ts';
import { answerFor, THREE } from './games.ts';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Lets a test move the time of day forward. Timers keep their real lengths, so a loaded table must be nudged. */
export function useCalendar(site) {
  const real = Date.now;
  afterEach(() => {
    Date.now = real;
  });
  return async function jumpTo(time, code?) {
    const offset = time - real();
    Date.now = () => real() + offset;
    if (code) await (await site.server.tables.open(code)).refresh();
  };
}

export function joinAll(table, factions = THREE) {
  return Promise.all(factions.map(table.join));
}

export function guestOf(guests, faction) {
  return guests.find(({ now }) => now.view.seat.faction === faction);
}

/** Answers a guest's decision at random, under the id that its view gives. */
export async function answer(table, guest) {
  const { seat } = (await guest.caughtUp()).view;
  const move = { ...answerFor(await table.state(), seat.faction), decision: seat.decisions[0].id };
  await guest.must('act', move);
  return move;
}

/** The guest whom the table waits for, and then the others. */
export async function byTurn(table) {
  const guests = await joinAll(table);
  const mover = guestOf(guests, waitingSeats(await table.state())[0]);
  return [mover, ...guests.filter((guest) => guest !== mover)];
}

/** A command given to the table itself, which is quicker than a socket. */
export async function command(site, { code, tokens }, faction, type, fields = {}) {
  const table = await site.server.tables.open(code);
  await table.command(holderOf(tokens[faction]), commandSchema.parse({ type, id: newRequestId(), ...fields }));
}

export function lastUse({ log }) {
  return log.at(-1).facts.use;
}

export function passOf({ now }) {
  return { decision: now.view.seat.decisions[0].id, answer: PASS };
}

export async function motionOf(guest) {
  return (await guest.caughtUp()).table.motions?.[0];
}

export async function vote(guest, agree) {
  await guest.must('vote', { motion: (await motionOf(guest)).id, agree });
}
