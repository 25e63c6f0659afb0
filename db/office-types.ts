/** What the store keeps for operators: the audit log, backups of rooms and the banner. */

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
