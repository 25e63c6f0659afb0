/** What the store does with rooms as wholes, and with the whole service. */
import type { RoomArchive, RoomRecord } from './archive-format.ts';
import type { AuditNote } from './office-types.ts';
import type { Piece } from './service-format.ts';

/** A room's row as lists need it. Nothing in it has been checked. */
export type RoomRow = Pick<RoomRecord['room'], 'code' | 'status' | 'isPublic' | 'summary' | 'createdAt'>;

/** `rooms` is how many there are to visit. */
export type ServiceVisitor = (piece: Piece, rooms: number) => Promise<void>;

export interface Restored {
  /** Rooms that had the code of one in the backup. Each was backed up first. */
  replaced: number;
  /** Rooms that the backup does not have. */
  kept: number;
}

export interface RestoreOrder {
  replace: boolean;
  note(restored: Restored): AuditNote;
}

export interface Vault {
  /** Every room, newest first. */
  roomRows(): Promise<RoomRow[]>;
  /** Every row of a room as it was at one moment, damaged or not. Null if there is no such room. */
  readArchive(code: string): Promise<RoomArchive | null>;
  /**
   * Writes a room as given, its audit entry and its signal in one transaction. A room with the same code is backed up and
   * replaced or, without `replace`, left alone: the result is then null.
   */
  importRoom(
    record: RoomRecord,
    replace: boolean,
    note: (backup: number | null) => AuditNote,
  ): Promise<{ backup: number | null } | null>;
  /** Visits all that is stored. Each room is read at one moment, and on PostgreSQL so is the whole. */
  readService(visit: ServiceVisitor): Promise<void>;
  /**
   * Writes all the pieces or, if anything fails, none. It adds to the audit log and the backups, and leaves a banner
   * that is up. Null, and nothing is written, if there are rooms and `replace` is not set.
   */
  writeService(pieces: AsyncIterable<Piece>, order: RestoreOrder): Promise<Restored | null>;
}
