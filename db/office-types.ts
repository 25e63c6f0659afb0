/** What the store keeps for operators: the audit log, backups of rooms and the banner. */

import type { RoomRecord } from './archive-format.ts';
import type { Change, StoredRoom } from './types.ts';

export const AUDIT_SOURCES = ['command line', 'console', 'server'] as const;
export type AuditSource = (typeof AUDIT_SOURCES)[number];

export const AUDIT_OUTCOMES = ['done', 'refused', 'failed'] as const;

export interface AuditNote {
  source: AuditSource;
  action: string;
  code: string | null;
  outcome: (typeof AUDIT_OUTCOMES)[number];
  /** What was done, or why not. It holds no secret of a game and no token. */
  detail: string;
}

export interface AuditEntry extends AuditNote {
  id: number;
  at: number;
}

/** How long the backup before a change is kept, at least. */
export const BACKUP_DAYS = 30;
/** The action of a backup that holds a room's damage. Those are kept for good. */
export const RECOVERY = 'recover';

export interface Amendment {
  note: AuditNote;
  /** Null deletes the room. With `mends`, `base` is its last sound version, and all that follows that is replaced. */
  commit: { base: StoredRoom; change: Change; mends?: boolean } | null;
}

export interface Amended {
  code: string;
  /** The room's version after the change. For a deleted room, its last. */
  version: number;
  /** The id of the backup that was made first. */
  backup: number;
  /** What was done, as the audit log has it. */
  detail: string;
}

export interface BackupEntry {
  id: number;
  at: number;
  code: string;
  /** The room's version when it was backed up. */
  version: number;
  /** The operation that followed. */
  action: string;
}

/** The newest `limit` rows, newest first, of one room or of all, with ids below `before`. */
export interface OfficeQuery {
  code?: string | undefined;
  before?: number | undefined;
  limit: number;
}

/** What processes tell each other through the database. `missed`: the listener was deaf for a while. */
export type Signal = { kind: 'room'; code: string } | { kind: 'banner' } | { kind: 'missed' };

export interface Office {
  /**
   * Holds a room still, backs it up, makes the change that `decide` gives, audits it and tells every process: all of
   * that or none. Null, and nothing is written, if there is no such room or `decide` gives null.
   */
  amend(code: string, decide: (record: RoomRecord) => Amendment | null): Promise<Amended | null>;
  backups(query: OfficeQuery): Promise<BackupEntry[]>;
  /** `file` is the room's archive as JSON. */
  readBackup(id: number): Promise<{ entry: BackupEntry; file: Buffer } | null>;
  writeAudit(note: AuditNote): Promise<void>;
  audit(query: OfficeQuery): Promise<AuditEntry[]>;
  banner(): Promise<string | null>;
  /** Null clears it. The note is written and every process is told, or nothing happens. */
  setBanner(text: string | null, note: AuditNote): Promise<void>;
  /** Tells every listening process, this one included. */
  signal(signal: Signal): Promise<void>;
  /** Resolves to a function that stops listening. */
  listen(listener: (signal: Signal) => void): Promise<() => Promise<void>>;
}
