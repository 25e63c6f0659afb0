import { z } from 'zod';
import type { RoomRecord } from '../../db/archive-format.ts';
import { digestOf } from '../../db/chain.ts';
import { judgeRoom } from '../../db/rooms.ts';
import { plural } from '../../shared/names.ts';
import { parseRequest } from '../problems.ts';
import { planOf, wakeTime } from '../table/automatic.ts';
import { readable, type TableDocument } from '../table/document.ts';
import { changeOf } from '../table/ledger.ts';
import { refuse } from '../table/requirements.ts';
import { describePosition, rewindTable } from '../table/rewind.ts';
import { amendRoom, requireOpen } from './change.ts';
import type { Desk, Job, Operator } from './operator.ts';
import { Past, type Position } from './past.ts';
import { roomSchema } from './requests.ts';

const rewindSchema = roomSchema
  .extend({ version: z.int().min(1).optional(), turn: z.int().min(1).optional(), lastSound: z.boolean().optional() })
  .refine(
    ({ version, turn, lastSound }) => [version, turn, lastSound].filter(Boolean).length === 1,
    'Give exactly one of a version, a turn and the last sound version.',
  );
type Aim = Omit<z.output<typeof rewindSchema>, 'code'>;

function findTarget(past: Past, last: Position, { version, turn }: Aim): Position {
  const reach = past.fault ? ` Only versions up to ${past.entries.length} are sound: ${past.fault}.` : '';
  if (turn !== undefined) return past.startOf(turn) ?? refuse(`The game has no start of turn ${turn}.${reach}`);
  if (version === undefined) return last;
  if (version > past.entries.length)
    refuse(`There is no version ${version} to return to.${reach || ` The last is ${past.entries.length}.`}`);
  return past.at(version) ?? refuse(`Version ${version} was lost to damage, or cannot be opened.`);
}

/** The snapshot, if it agrees with its own digest. Even with the chain damaged, it knows best who holds the seats. */
function snapshotOf({ room: { snapshot, digest, format } }: RoomRecord): TableDocument | null {
  return digestOf(snapshot) === digest ? readable({ format, json: snapshot }) : null;
}

export async function rewindRoom(desk: Desk, request: unknown, job?: Job): ReturnType<Operator['rewind']> {
  const { code, ...aim } = parseRequest(rewindSchema, request);
  let to = 0;
  const changed = await amendRoom({ desk, job, action: 'rewind', code }, (record) => {
    const { room, chain, story } = record;
    job?.progress?.(`Checking ${plural(chain.length, 'version')}`);
    const past = new Past(record);
    const [end, last] = [past.entries.at(-1), past.last()];
    if (!end || !last)
      refuse(`No version of the room is sound${past.fault ? `: ${past.fault}` : ''}. Import a backup.`);
    const snapshot = snapshotOf(record);
    const mends = !snapshot || past.entries.length < chain.length || !judgeRoom(room, end).ok;
    const now = snapshot ?? last.document;
    // The row still tells of a closing whose entry is lost.
    if (room.status === 'closed') now.closed = true;
    if (!mends || !aim.lastSound) requireOpen(now);

    const target = findTarget(past, last, aim);
    to = target.version;
    if (!mends && to === room.version) {
      refuse(aim.lastSound ? 'The room is not damaged.' : `The room is at version ${to} already.`);
    }
    const { document, work } = rewindTable(now, target, (id) => past.lastSeat(id));
    const publicEntries = story.filter(({ audience }) => audience === null).length;
    const change = changeOf(document, work, publicEntries, wakeTime(document, planOf(document)?.delayMs ?? null));
    const { version, format, hash: head } = end;
    const base = { code, version, format, head, json: past.textAt(version), publicEntries, wakeAt: null };
    const what = `from version ${room.version} to ${to}: ${describePosition(document)}.`;
    return {
      commit: { base, change: { ...change, fullCopy: true }, mends },
      detail: mends ? `Recovered the damaged room ${what} The backup holds the damage.` : `Rewound ${what}`,
    };
  });
  return { ...changed, to };
}
