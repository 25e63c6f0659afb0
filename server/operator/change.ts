/** How an operation changes a room. */
import type { RoomRecord } from '../../db/archive-format.ts';
import { judgeRoom } from '../../db/rooms.ts';
import type { Amendment } from '../../db/store.ts';
import { formatCode } from '../../shared/codes.ts';
import { FAULT, fromStore, ProblemError, whereThrown } from '../problems.ts';
import { planOf, wakeAfterCommand } from '../table/automatic.ts';
import { isHalted, parseDocument, readable, type TableDocument } from '../table/document.ts';
import { changeOf } from '../table/ledger.ts';
import { keepTime } from '../table/time.ts';
import { audited } from './audit.ts';
import type { Changed, Desk, Job } from './operator.ts';

export interface Order {
  desk: Desk;
  job: Job | undefined;
  action: string;
  code: string;
}

/** Decides on a room as it is while nobody else can write to it. A `ProblemError` leaves everything as it was. */
type Decide = (record: RoomRecord) => { commit: Amendment['commit']; detail: string };

export function noSuchRoom(code: string): ProblemError {
  return new ProblemError('not-found', `There is no room with the code ${formatCode(code)}.`);
}

export function damagedRoom(code: string): ProblemError {
  const advice = '"sietch rooms verify" names the cause, and "sietch rooms rewind --last-sound" recovers it.';
  return new ProblemError('damaged', `Room ${formatCode(code)} is damaged. ${advice}`);
}

export function amendRoom({ desk, job, action, code }: Order, decide: Decide): Promise<Changed> {
  return audited(desk, action, code, async (done) => {
    job?.progress?.(`Backing up room ${formatCode(code)}`);
    // Kept out of the store's call, whose every rejection counts as a failure of the database.
    let refusal = noSuchRoom(code);
    const amended = await fromStore(
      desk.store.amend(code, (record) => {
        try {
          const { commit, detail } = decide(record);
          return { commit, note: done(detail) };
        } catch (error) {
          // The console's failures go to the log, which must not hold what the rules say of a hand.
          const cause = desk.source === 'console' ? whereThrown(error) : error;
          refusal = error instanceof ProblemError ? error : new ProblemError('internal', FAULT, { cause });
          return null;
        }
      }),
    );
    if (!amended) throw refusal;
    return amended;
  });
}

export function requireOpen({ closed }: TableDocument): void {
  if (closed) throw new ProblemError('refused', 'The room is closed for good.');
}

/** Commits an edit of a sound room's document. The edit returns words for the audit log. */
export function editRoom(order: Order, edit: (table: TableDocument, version: number) => string): Promise<Changed> {
  return amendRoom(order, ({ room, chain }) => {
    const loaded = judgeRoom(room, chain.at(-1) ?? null);
    const table = loaded.ok && readable(loaded.room);
    if (!loaded.ok || !table) throw damagedRoom(room.code);
    requireOpen(table);
    const detail = edit(table, room.version);
    keepTime(table, Date.now());
    const work = { deeds: [{ type: 'operator' as const, action: order.action }], log: [] };
    const wakeAt = isHalted(table)
      ? null
      : wakeAfterCommand(table, { pause: planOf(parseDocument(loaded.room))?.pause, wakeAt: room.wakeAt });
    const change = changeOf(table, work, room.publicEntries, wakeAt);
    return { commit: { base: loaded.room, change }, detail };
  });
}
