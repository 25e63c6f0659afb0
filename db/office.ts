import { and, desc, eq, lt, type SQL } from 'drizzle-orm';
import type { Database } from './connection.ts';
import type { AuditEntry, AuditNote, OfficeQuery } from './office-types.ts';
import { audit, notices, type roomBackups } from './schema.ts';
import { sendSignal } from './signals.ts';

const BANNER = 'banner';

export function matching(table: typeof audit | typeof roomBackups, { code, before }: OfficeQuery): SQL | undefined {
  return and(
    code === undefined ? undefined : eq(table.code, code),
    before === undefined ? undefined : lt(table.id, before),
  );
}

export async function writeAudit(db: Database, note: AuditNote): Promise<void> {
  await db.insert(audit).values({ ...note, at: Date.now() });
}

export function readAudit(db: Database, query: OfficeQuery): Promise<AuditEntry[]> {
  return db.select().from(audit).where(matching(audit, query)).orderBy(desc(audit.id)).limit(query.limit);
}

export async function readBanner(db: Database): Promise<string | null> {
  const [found] = await db.select().from(notices).where(eq(notices.name, BANNER));
  return found?.text ?? null;
}

export function writeBanner(db: Database, text: string | null, note: AuditNote): Promise<void> {
  return db.transaction(async (tx) => {
    if (text === null) await tx.delete(notices).where(eq(notices.name, BANNER));
    else
      await tx
        .insert(notices)
        .values({ name: BANNER, text })
        .onConflictDoUpdate({ target: notices.name, set: { text } });
    await writeAudit(tx, note);
    await sendSignal(tx, { kind: 'banner' });
  });
}
