import { and, between, eq, getTableColumns, isNotNull, lte, max, type SQL } from 'drizzle-orm';
import { documentAfter, verifyChain } from './chain.ts';
import type { Database } from './connection.ts';
import { failure } from './errors.ts';
import type { Link } from './line.ts';
import { loadRoom } from './rooms.ts';
import { chain } from './schema.ts';
import type { ChainEntry, Verdict } from './types.ts';

const { code: _code, ...entryColumns } = getTableColumns(chain);
const MAX_VERSION = 2 ** 31 - 1;

export function readEntries(db: Database, code: string, filter?: SQL): Promise<ChainEntry[]> {
  return db
    .select(entryColumns)
    .from(chain)
    .where(and(eq(chain.code, code), filter))
    .orderBy(chain.version);
}

export function readRun(db: Database, code: string, first: number, last: number): Promise<ChainEntry[]> {
  return readEntries(db, code, between(chain.version, first, last));
}

export function readActions(db: Database, code: string): Promise<Link[]> {
  const { version, actions } = chain;
  return db.select({ version, actions }).from(chain).where(eq(chain.code, code)).orderBy(version);
}

export function readCopies(db: Database, code: string): Promise<ChainEntry[]> {
  return readEntries(db, code, isNotNull(chain.copy));
}

export async function rebuild(db: Database, code: string, version: number): Promise<string | null> {
  if (!Number.isInteger(version) || version < 1 || version > MAX_VERSION) return null;
  const [lastCopy] = await db
    .select({ version: max(chain.version) })
    .from(chain)
    .where(and(eq(chain.code, code), lte(chain.version, version), isNotNull(chain.copy)));
  const run = await readRun(db, code, lastCopy?.version ?? 1, version);
  if (run.at(-1)?.version !== version) return null;
  try {
    return documentAfter(run);
  } catch (error) {
    throw failure(`Cannot rebuild version ${version} of room ${code}`, error);
  }
}

export async function verifyRoom(db: Database, code: string): Promise<Verdict> {
  const loaded = await loadRoom(db, code);
  if (!loaded.ok && loaded.reason === 'missing') return { ok: false, version: 1, cause: 'there is no such room' };
  const verdict = verifyChain(code, await readEntries(db, code));
  return verdict.ok && !loaded.ok ? { ok: false, version: verdict.entries, cause: loaded.cause } : verdict;
}
