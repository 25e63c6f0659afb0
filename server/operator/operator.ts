import type { Amended, AuditEntry, AuditSource, BackupEntry, Store } from '../../db/store.ts';
import type { Restored } from '../../db/vault-types.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { SeatId } from '../../shared/table.ts';
import type { RoomDetails, RoomList, RoomListRequest } from './inventory.ts';
import type { Exported, Imported } from './room-file.ts';
import type { Contents } from './service.ts';
import type { Verification } from './verify.ts';

/** What an operation may use besides its request. All of it also works through a running server. */
export interface Job {
  progress?(line: string): void;
  /** The file that the operation reads. Each call starts it again. */
  input?(): AsyncIterable<Uint8Array>;
  /** Appends to the file that the operation writes. Awaiting it keeps a large file out of memory. */
  output?(chunk: string | Uint8Array): Promise<void>;
}

/** What every operation works with. */
export interface Desk {
  store: Store;
  source: AuditSource;
}

export interface RoomRequest {
  /** In any form that a player may type. */
  code: string;
}

export interface SeatRequest extends RoomRequest {
  seat: SeatId;
}

/** Exactly one of `version`, `turn` and `lastSound`. */
export interface RewindRequest extends RoomRequest {
  version?: number | undefined;
  turn?: number | undefined;
  lastSound?: boolean | undefined;
}

export interface ConfigureRequest extends RoomRequest {
  expectedVersion: number;
  rules?: string | undefined;
  modules?: string[] | undefined;
}

export interface ListRequest {
  code?: string | undefined;
  /** Only ids below this. */
  before?: number | undefined;
  limit?: number | undefined;
}

export type Changed = Amended;

/**
 * Everything that an operator can do. Requests and results are plain JSON, and each operation checks its own request.
 * A refusal is a `ProblemError` that names the cause.
 */
export interface Operator {
  list(request: RoomListRequest, job?: Job): Promise<RoomList>;
  show(request: RoomRequest, job?: Job): Promise<RoomDetails>;
  /** Every room, without a code. Damage is a result and not a refusal. */
  verify(request: { code?: string | undefined }, job?: Job): Promise<Verification>;
  export(request: RoomRequest, job?: Job): Promise<Exported>;
  import(request: { replace?: boolean | undefined; maxMb?: number | undefined }, job?: Job): Promise<Imported>;
  backup(request: object, job?: Job): Promise<Contents & { bytes: number }>;
  restore(request: { replace?: boolean | undefined }, job?: Job): Promise<Contents & Restored>;

  rewind(request: RewindRequest, job?: Job): Promise<Changed & { to: number }>;
  configure(request: ConfigureRequest, job?: Job): Promise<Changed>;
  pause(request: RoomRequest, job?: Job): Promise<Changed>;
  resume(request: RoomRequest, job?: Job): Promise<Changed>;
  close(request: RoomRequest, job?: Job): Promise<Changed>;
  delete(request: RoomRequest, job?: Job): Promise<Changed>;

  handToBot(request: SeatRequest & { level?: BotLevel | undefined }, job?: Job): Promise<Changed>;
  /** `path` is the new personal link, less the server's address. Nothing keeps the token. */
  newSeatLink(request: SeatRequest, job?: Job): Promise<Changed & { token: string; path: string }>;
  mute(request: SeatRequest & { muted: boolean }, job?: Job): Promise<Changed>;
  /** Null clears it. */
  setBanner(request: { text: string | null }, job?: Job): Promise<{ text: string | null }>;

  /** Newest first, like `backups`. */
  audit(request: ListRequest, job?: Job): Promise<AuditEntry[]>;
  backups(request: ListRequest, job?: Job): Promise<BackupEntry[]>;
  /** Writes a backup to the job's output, as a file for `import`. */
  exportBackup(request: { id: number }, job?: Job): Promise<BackupEntry>;
}
