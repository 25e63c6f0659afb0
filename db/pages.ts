import {
  and,
  arrayContains,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  like,
  lte,
  notBetween,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Database } from './connection.ts';
import { abandonedRuns, keptBy, lineInForce, REWIND_PREFIX } from './line.ts';
import { chain, chat, story } from './schema.ts';
import type { ActionKey, ChatPost, Page, PageRequest, Store } from './types.ts';
import { jsonOf } from './writer.ts';

/** A table of JSON items, each with an audience. */
interface Feed {
  table: typeof story | typeof chat;
  item: PgColumn;
  order: PgColumn[];
  only?: SQL;
  /** Items that fail this keep their numbers, and are left out. */
  shown?: SQL | undefined;
}

export const STORY: Feed = { table: story, item: story.entry, order: [story.version, story.place] };
export const CHAT: Feed = { table: chat, item: chat.message, order: [chat.id] };
export const PRIVATE_CHAT: Feed = { ...CHAT, only: isNotNull(chat.audience) };

export async function readPage<Item>(
  db: Database,
  { table, item, order, only, shown }: Feed,
  code: string,
  viewer: string | null,
  { before, after = 0, limit }: PageRequest & { after?: number },
): Promise<Page<Item>> {
  // Numbering comes after filtering: a gap in a stored number would let the viewer count what it may not read.
  const readable = db
    .select({
      n: sql<number>`(row_number() over (order by ${sql.join(order, sql`, `)}))::integer`.as('n'),
      json: sql<string>`${item}`.as('item'),
      shown: sql<boolean>`${shown ?? sql`true`}`.as('shown'),
    })
    .from(table)
    .where(
      and(
        eq(table.code, code),
        only,
        or(isNull(table.audience), viewer === null ? undefined : arrayContains(table.audience, [viewer])),
      ),
    )
    .as('readable');
  const rows = await db
    .select()
    .from(readable)
    .where(
      and(
        sql`${readable.shown} and ${readable.n} > ${after}`,
        before === undefined ? undefined : sql`${readable.n} < ${before}::float8`,
      ),
    )
    .orderBy(desc(readable.n))
    // Drizzle reads a negative limit as none.
    .limit(Math.max(0, limit));
  return rows.reverse().map(({ n, json }) => ({ n, item: parseItem(n, json) }));
}

/** The parser's own words would quote the item, which may be private. */
function parseItem<Item>(n: number, json: string): Item {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`Line ${n} of a room's story or chat is not JSON.`);
  }
}

/** Picks the story's entries that no rewind has abandoned, now or by the version given. */
async function inForce(db: Database, code: string, version?: number): Promise<SQL | undefined> {
  const madeBy = version === undefined ? undefined : lte(chain.version, version);
  const rewinds = await db
    .select({ version: chain.version, actions: chain.actions })
    .from(chain)
    .where(and(eq(chain.code, code), like(chain.actions, `${REWIND_PREFIX}%`), madeBy))
    .orderBy(chain.version);
  const onLine = and(...abandonedRuns(rewinds).map(({ first, last }) => notBetween(story.version, first, last)));
  return onLine && or(onLine, inArray(story.version, lineInForce(rewinds).flatMap(keptBy)));
}

export async function readStoryInForce(
  db: Database,
  code: string,
  viewer: string | null,
  start: number,
  end: number,
): ReturnType<Store['storyInForce']> {
  const shown = await inForce(db, code);
  return readPage(db, { ...STORY, shown }, code, viewer, { after: start, before: end + 1, limit: end - start });
}

export async function readWholeStory(db: Database, code: string, version: number): ReturnType<Store['wholeStory']> {
  return readLines(db, code, and(lte(story.version, version), await inForce(db, code, version)));
}

export function readStoryOf(db: Database, code: string, versions: readonly number[]): ReturnType<Store['storyOf']> {
  return readLines(db, code, inArray(story.version, versions));
}

async function readLines(db: Database, code: string, filter: SQL | undefined): ReturnType<Store['storyOf']> {
  const rows = await db
    .select({ json: story.entry })
    .from(story)
    .where(and(eq(story.code, code), filter))
    .orderBy(...STORY.order);
  return rows.map(({ json }, index) => parseItem(index + 1, json));
}

export async function appendChat(db: Database, code: string, { message, audience, key }: ChatPost): Promise<boolean> {
  const added = await db
    .insert(chat)
    .values({
      code,
      audience: audience ? [...audience] : null,
      message: jsonOf(message),
      sender: key?.sender,
      actionId: key?.actionId,
    })
    .onConflictDoNothing({ target: [chat.code, chat.sender, chat.actionId] })
    .returning({ id: chat.id });
  return added.length > 0;
}

export async function hasChat(db: Database, code: string, { sender, actionId }: ActionKey): Promise<boolean> {
  return (await db.$count(chat, and(eq(chat.code, code), eq(chat.sender, sender), eq(chat.actionId, actionId)))) > 0;
}
