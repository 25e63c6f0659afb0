import { z } from 'zod';
import type { RoomArchive } from '../../db/archive-format.ts';
import type { Store } from '../../db/store.ts';
import { fromStore, parseRequest } from '../problems.ts';
import { noSuchRoom } from './change.ts';
import { examine, type Finding } from './examine.ts';
import type { Desk, Job } from './operator.ts';
import { counter } from './progress.ts';
import { codeSchema } from './requests.ts';

export interface Verification {
  /** Whether no room is damaged. */
  ok: boolean;
  checked: number;
  /** Of the room that was named, or else of every room that is not plainly sound. */
  findings: Finding[];
}

export async function requireArchive(store: Store, code: string): Promise<RoomArchive> {
  const archive = await fromStore(store.readArchive(code));
  if (!archive) throw noSuchRoom(code);
  return archive;
}

export async function verifyRoom(store: Store, code: string): Promise<Finding> {
  return examine(await requireArchive(store, code));
}

export async function verifyRooms({ store }: Desk, request: unknown, job?: Job): Promise<Verification> {
  const { code } = parseRequest(z.object({ code: codeSchema.optional() }), request);
  if (code !== undefined) {
    const finding = await verifyRoom(store, code);
    return { ok: finding.ok, checked: 1, findings: [finding] };
  }
  const rows = await fromStore(store.roomRows());
  const count = counter(job, 'Verifying');
  const findings: Finding[] = [];
  let checked = 0;
  for (const [index, row] of rows.entries()) {
    count(index + 1, rows.length);
    const archive = await fromStore(store.readArchive(row.code));
    // It has been deleted since the list was made.
    if (!archive) continue;
    checked++;
    const finding = await examine(archive);
    if (finding.verdict !== 'sound') findings.push(finding);
  }
  return { ok: findings.every(({ ok }) => ok), checked, findings };
}
