import { fromStore, parseRequest } from '../problems.ts';
import { exportBackup } from './backups.ts';
import { setBanner } from './banner.ts';
import { listRooms, showRoom } from './inventory.ts';
import type { Desk, Operator } from './operator.ts';
import { listSchema } from './requests.ts';
import { rewindRoom } from './rewind.ts';
import { exportRoom, importRoom } from './room-file.ts';
import { closeRoom, configureRoom, deleteRoom, pauseRoom, resumeRoom } from './room-states.ts';
import { handToBot, muteSeat, newSeatLink } from './seats.ts';
import { backUpService, restoreService } from './service.ts';
import { verifyRooms } from './verify.ts';

export type * from './operator.ts';

/** The operations, done on an open store. */
export function createOperator(desk: Desk): Operator {
  return {
    list: (request) => listRooms(desk, request),
    show: (request) => showRoom(desk, request),
    verify: (request, job) => verifyRooms(desk, request, job),
    export: (request, job) => exportRoom(desk, request, job),
    import: (request, job) => importRoom(desk, request, job),
    backup: (_request, job) => backUpService(desk, job),
    restore: (request, job) => restoreService(desk, request, job),
    rewind: (request, job) => rewindRoom(desk, request, job),
    configure: (request, job) => configureRoom(desk, request, job),
    pause: (request, job) => pauseRoom(desk, request, job),
    resume: (request, job) => resumeRoom(desk, request, job),
    close: (request, job) => closeRoom(desk, request, job),
    delete: (request, job) => deleteRoom(desk, request, job),
    handToBot: (request, job) => handToBot(desk, request, job),
    newSeatLink: (request, job) => newSeatLink(desk, request, job),
    mute: (request, job) => muteSeat(desk, request, job),
    setBanner: (request) => setBanner(desk, request),
    audit: async (request) => fromStore(desk.store.audit(parseRequest(listSchema, request))),
    backups: async (request) => fromStore(desk.store.backups(parseRequest(listSchema, request))),
    exportBackup: (request, job) => exportBackup(desk, request, job),
  };
}
