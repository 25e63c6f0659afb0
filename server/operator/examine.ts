/** Judges a room from its rows alone, so the same checks serve for a stored room and for a file. */
import type { RoomRecord } from '../../db/archive-format.ts';
import { verifyChain, verifyLinks } from '../../db/chain.ts';
import { judgeRoom } from '../../db/rooms.ts';
import type { Verdict } from '../../db/store.ts';
import { ENGINE_VERSION } from '../../engine/index.ts';
import { listOf } from '../../shared/names.ts';
import { parsed } from '../decoding.ts';
import { messageOf } from '../problems.ts';
import { isChatMessage } from '../table/chat.ts';
import { parseDocument } from '../table/document.ts';
import { fullSummarySchema, listingOf } from '../table/listing.ts';
import { isStoredEntry } from '../table/story.ts';
import { replay } from './replay.ts';

export interface Finding {
  code: string;
  /** False only for damage. */
  ok: boolean;
  /** `other-release`: all is sound, but the game was played under rules that this release no longer has. */
  verdict: 'sound' | 'other-release' | 'damaged';
  entries: number;
  /** The first log entry that is wrong or replays differently. Null if the fault is elsewhere, or there is none. */
  version: number | null;
  /** A broken invariant may be put in terms of the game's secrets. */
  cause: string | null;
}

interface Damage {
  version: number | null;
  cause: string;
}

function snapshotDamage({ room, chain }: RoomRecord): string | null {
  const loaded = judgeRoom(room, chain.at(-1) ?? null);
  if (!loaded.ok) return loaded.reason === 'damaged' ? loaded.cause : 'there is no such room';
  try {
    const document = parseDocument(loaded.room);
    if (document.code !== room.code) return 'the snapshot belongs to another room';
    const { status, isPublic, botsOnly } = listingOf(document);
    const listed = status === room.status && isPublic === room.isPublic && botsOnly === room.botsOnly;
    if (!listed) return "the room's status or visibility is not that of its snapshot";
  } catch (error) {
    return `the snapshot cannot be opened: ${messageOf(error).replace(/\.$/, '')}`;
  }
  return fullSummarySchema.safeParse(parsed(room.summary)).success ? null : "the room's summary cannot be read";
}

function firstRepeat<Row>(rows: Row[], keyOf: (row: Row) => unknown[] | null): number {
  const seen = new Set<string>();
  return rows.findIndex((row) => {
    const key = keyOf(row);
    return key !== null && seen.size === seen.add(JSON.stringify(key)).size;
  });
}

/** The rows that the chain does not cover. */
function sideDamage({ room, story, chat, receipts, notes }: RoomRecord): string | null {
  let publicEntries = 0;
  const firstBad: [number, string, string][] = [
    [firstRepeat(story, ({ version, place }) => [version, place]), 'story line', 'is repeated'],
    [
      story.findIndex(
        ({ entry, audience }) => !isStoredEntry(parsed(entry), audience, audience ? publicEntries : ++publicEntries),
      ),
      'story line',
      'is altered, or follows a gap',
    ],
    [
      firstRepeat(chat, (post) => (post.sender === null ? null : [post.sender, post.actionId])),
      'chat message',
      'is repeated',
    ],
    [
      chat.findIndex(({ message, audience }) => !isChatMessage(parsed(message), audience)),
      'chat message',
      'is altered',
    ],
    [firstRepeat(receipts, ({ sender, actionId }) => [sender, actionId]), 'receipt', 'is repeated'],
    [receipts.findIndex(({ answer }) => parsed(answer) === undefined), 'receipt', 'cannot be read'],
    [firstRepeat(notes, ({ seat }) => [seat]), 'page of notes', 'is repeated'],
  ];
  for (const [index, row, fault] of firstBad) if (index >= 0) return `${row} ${index + 1} ${fault}`;
  if (publicEntries === room.publicEntries) return null;
  return `the story has ${publicEntries} public lines, but the room counts ${room.publicEntries}`;
}

function damageIn(record: RoomRecord, chainVerdict: Verdict): Damage | null {
  if (!chainVerdict.ok) return { version: chainVerdict.version, cause: chainVerdict.cause };
  const next = chainVerdict.entries + 1;
  if (record.room.version >= next) return { version: next, cause: `log entry ${next} is missing` };
  const cause = snapshotDamage(record) ?? sideDamage(record);
  return cause === null ? null : { version: null, cause };
}

/** The cause of any damage that shows without rebuilding every version, which takes too long for a whole service. */
export function evidentDamage(record: RoomRecord): string | null {
  return damageIn(record, verifyLinks(record.room.code, record.chain))?.cause ?? null;
}

export async function examine(record: RoomRecord): Promise<Finding> {
  const { code } = record.room;
  const facts = { code, entries: record.chain.length };
  const damage = damageIn(record, verifyChain(code, record.chain));
  if (damage) return { ...facts, ok: false, verdict: 'damaged', ...damage };
  const divergence = await replay(record.chain);
  if (!divergence) return { ...facts, ok: true, verdict: 'sound', version: null, cause: null };
  const { version, cause, otherEngines } = divergence;
  if (otherEngines.length === 0) return { ...facts, ok: false, verdict: 'damaged', version, cause };
  const which = otherEngines.some((engine) => Number(engine) > ENGINE_VERSION) ? 'a later' : 'an earlier';
  const engines = `engine ${listOf(otherEngines)}; this is ${ENGINE_VERSION}`;
  const why = `the game was played under ${which} release (${engines}), and replays differently from log entry ${version}`;
  return { ...facts, ok: true, verdict: 'other-release', version, cause: why };
}
