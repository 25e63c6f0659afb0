import { sql } from 'drizzle-orm';
import {
  claimChannels,
  noteDelivery,
  offerPushKeys,
  readChannels,
  readPushKeys,
  releaseChannel,
  removeChannel,
  saveChannel,
} from './alerts.ts';
import { amend } from './amend.ts';
import { readArchive } from './archive.ts';
import { listBackups, readBackup } from './backups.ts';
import type { Connection } from './connection.ts';
import { driverError } from './errors.ts';
import { readActions, readCopies, readEntries, readRun, rebuild, verifyRoom } from './history.ts';
import { expireLobbies, touchLobbies } from './lobbies.ts';
import { readNotes, writeNotes } from './notes.ts';
import { readAudit, readBanner, writeAudit, writeBanner } from './office.ts';
import {
  appendChat,
  CHAT,
  hasChat,
  PRIVATE_CHAT,
  readPage,
  readStoryInForce,
  readStoryOf,
  readWholeStory,
  STORY,
} from './pages.ts';
import { countRunningBotGames, dueRooms, findReceipt, listPublic, loadRoom, roomRows, setWake } from './rooms.ts';
import { readService } from './service-reader.ts';
import { importRoom, writeService } from './service-writer.ts';
import { sendSignal } from './signals.ts';
import type { Store, StoreOptions } from './types.ts';
import { createWriter } from './writer.ts';

export type * from './alert-types.ts';
export type * from './office-types.ts';
export type * from './types.ts';

function report(error: Error): void {
  console.error(error.message);
}

/** Opens the database and brings its schema up to date. Only the driver in use is loaded. */
export async function connect({ databaseUrl, dataDir, onError = report }: StoreOptions): Promise<Connection> {
  return databaseUrl
    ? (await import('./postgres.ts')).connectPostgres(databaseUrl, onError)
    : (await import('./embedded.ts')).connectEmbedded(dataDir, onError);
}

export function storeOn(connection: Connection): Store {
  const { db } = connection;
  const writer = createWriter(db);
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function call<Result>(access: 'read' | 'write', job: () => Promise<Result>): Promise<Result> {
    if (closing) throw new Error('The store is closed');
    const result = job().finally(() => connection.after?.(access));
    running.add(result);
    try {
      return await result;
    } catch (error) {
      throw driverError(error);
    } finally {
      running.delete(result);
    }
  }

  return {
    kind: connection.kind,
    lock: connection.lock,
    create: (code, change) => call('write', () => writer.create(code, change)),
    load: (code) => call('read', () => loadRoom(db, code)),
    commit: (base, change) => call('write', () => writer.commit(base, change)),
    findReceipt: (code, key) => call('read', () => findReceipt(db, code, key)),
    listPublic: (limit, statuses = ['lobby', 'playing']) => call('read', () => listPublic(db, limit, statuses)),
    countRunningBotGames: () => call('read', () => countRunningBotGames(db)),
    dueRooms: (now, limit) => call('read', () => dueRooms(db, now, limit)),
    setWake: (code, wakeAt, version) => call('write', () => setWake(db, code, wakeAt, version)),
    touchLobbies: (codes, before) => call('write', () => touchLobbies(db, codes, before)),
    expireLobbies: (before, limit) => call('write', () => expireLobbies(db, before, limit)),
    entries: (code) => call('read', () => readEntries(db, code)),
    run: (code, first, last) => call('read', () => readRun(db, code, first, last)),
    actions: (code) => call('read', () => readActions(db, code)),
    copies: (code) => call('read', () => readCopies(db, code)),
    rebuild: (code, version) => call('read', () => rebuild(db, code, version)),
    verify: (code) => call('read', () => verifyRoom(db, code)),
    story: (code, viewer, page) => call('read', () => readPage(db, STORY, code, viewer, page)),
    storyInForce: (code, viewer, start, end) => call('read', () => readStoryInForce(db, code, viewer, start, end)),
    wholeStory: (code, version) => call('read', () => readWholeStory(db, code, version)),
    storyOf: (code, versions) => call('read', () => readStoryOf(db, code, versions)),
    appendChat: (code, post) => call('write', () => appendChat(db, code, post)),
    chat: (code, viewer, page) => call('read', () => readPage(db, CHAT, code, viewer, page)),
    privateChat: (code, viewer, page) => call('read', () => readPage(db, PRIVATE_CHAT, code, viewer, page)),
    hasChat: (code, key) => call('read', () => hasChat(db, code, key)),
    notes: (code, seat) => call('read', () => readNotes(db, code, seat)),
    saveNotes: (code, seat, notes) => call('write', () => writeNotes(db, code, seat, notes)),
    readArchive: (code) => call('read', () => readArchive(db, code)),
    amend: (code, decide) => call('write', () => amend(connection, code, decide)),
    backups: (query) => call('read', () => listBackups(db, query)),
    readBackup: (id) => call('read', () => readBackup(db, id)),
    writeAudit: (note) => call('write', () => writeAudit(db, note)),
    audit: (query) => call('read', () => readAudit(db, query)),
    banner: () => call('read', () => readBanner(db)),
    setBanner: (text, note) => call('write', () => writeBanner(db, text, note)),
    signal: (signal) => call('read', () => sendSignal(db, signal)),
    listen: (listener) => call('read', () => connection.listen(listener)),
    roomRows: () => call('read', () => roomRows(db)),
    importRoom: (record, replace, note) => call('write', () => importRoom(db, record, replace, note)),
    readService: (visit) => call('read', () => readService(connection, visit)),
    writeService: (pieces, order) => call('write', () => writeService(db, pieces, order)),
    pushKeys: () => call('read', () => readPushKeys(db)),
    offerPushKeys: (keys) => call('write', () => offerPushKeys(db, keys)),
    channels: (code) => call('read', () => readChannels(db, code)),
    saveChannel: (channel, most) => call('write', () => saveChannel(db, channel, most)),
    removeChannel: (key) => call('write', () => removeChannel(db, key)),
    // Most claims find nothing, and must not bring on the upkeep of an idle database.
    claimChannels: (now, until, limit) => call('read', () => claimChannels(db, now, until, limit)),
    releaseChannel: (claimed, progress) => call('write', () => releaseChannel(db, claimed, progress)),
    noteDelivery: (channel, last, gone) => call('write', () => noteDelivery(db, channel, last, gone)),
    ping: () => call('read', async () => void (await db.execute(sql`select 1`))),
    close() {
      closing ??= Promise.allSettled(running).then(() => connection.close());
      return closing;
    },
  };
}

export async function openStore(options: StoreOptions): Promise<Store> {
  return storeOn(await connect(options));
}
