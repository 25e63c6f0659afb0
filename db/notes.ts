import { and, eq } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { notes } from './schema.ts';
import type { StoredNotes } from './types.ts';

export async function readNotes(db: Database, code: string, seat: number): Promise<StoredNotes | null> {
  const [found] = await db
    .select({ revision: notes.revision, text: notes.text })
    .from(notes)
    .where(and(eq(notes.code, code), eq(notes.seat, seat)));
  return found ?? null;
}

export async function writeNotes(
  db: Database,
  code: string,
  seat: number,
  { revision, text }: StoredNotes,
): Promise<boolean> {
  const write =
    revision === 1
      ? db.insert(notes).values({ code, seat, revision, text }).onConflictDoNothing().returning()
      : db
          .update(notes)
          .set({ revision, text })
          .where(and(eq(notes.code, code), eq(notes.seat, seat), eq(notes.revision, revision - 1)))
          .returning();
  return (await write).length > 0;
}
