import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Change, CommitResult, CreateResult, Listing, StoredRoom } from '../../db/store.ts';
import type { LogEntry } from '../../shared/log.ts';

export const HOSTILE = `nul\u0000 lone\ud800 \udfff '"; drop table rooms; -- \\u0000 \\ $1 {a,b} \u2028\ufeff\r\n🐛`;

export const newCode = () => randomBytes(4).toString('hex').toUpperCase();

export const listing = (fields: Partial<Listing> = {}): Listing => ({
  status: 'playing',
  isPublic: false,
  botsOnly: false,
  summary: {},
  ...fields,
});

export const change = (fields: Partial<Change> = {}): Change => ({
  document: {},
  format: 1,
  engineVersion: '1.0.0',
  actions: [],
  listing: listing(),
  wakeAt: null,
  ...fields,
});

export const line = (text: string, audience: LogEntry['audience'] = null): LogEntry => ({
  rule: 'SET-1',
  template: '{text}',
  facts: { text },
  turn: 1,
  phase: 'storm',
  audience,
});

export async function must(writing: Promise<CommitResult | CreateResult>): Promise<StoredRoom> {
  const result = await writing;
  if (!result.ok) throw new Error(`The store refused: ${result.reason}`);
  return result.room;
}

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'sietch-db-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
