import { and, arrayContains, desc, eq, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Database } from './connection.ts';
import { chat, story } from './schema.ts';
import type { ActionKey, ChatPost, Page, PageRequest } from './types.ts';
import { jsonOf } from './writer.ts';

/** A table of JSON items, each with an audience. */
interface Feed {
  table: typeof story | typeof chat;
  item: PgColumn;
  order: PgColumn[];
  only?: SQL;
}

export const STORY: Feed = { table: story, item: story.entry, order: [story.version, story.place] };
export const CHAT: Feed = { table: chat, item: chat.message, order: [chat.id] };
export const PRIVATE_CHAT: Feed = { ...CHAT, only: isNotNull(chat.audience) };

export async function readPage<Item>(
  db: Database,
  { table, item, order, only }: Feed,
  code: string,
  viewer: string | null,
  { before, limit }: PageRequest,
): Promise<Page<Item>> {
  // Numbering comes after filtering: a gap in a stored number would let the viewer count what it may not read.
  const readable = db
    .select({
      n: sql<number>`(row_number() over (order by ${sql.join(order, sql`, `)}))::integer`.as('n'),
      json: sql<string>`${item}`.as('item'),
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
    .where(before === undefined ? undefined : sql`${readable.n} < ${before}::float8`)
    .orderBy(desc(readable.n))
    // Drizzle reads a negative limit as none.
    .limit(Math.max(0, limit));
  return rows.reverse().map(({ n, json }) => ({ n, item: JSON.parse(json) }));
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
