import { and, desc, eq, isNotNull, lt, lte, ne, notInArray, or, type SQL, sql } from 'drizzle-orm';
import type { Channel, ChannelKey, ChannelProgress, NewChannel, PushKeys } from './alert-types.ts';
import type { Database } from './connection.ts';
import { alertChannels as channels, pushKeys, rooms } from './schema.ts';

/** The id of the one row of keys. */
export const KEYS_ID = 1;

export async function readPushKeys(db: Database): Promise<PushKeys | null> {
  const [keys] = await db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys);
  return keys ?? null;
}

export async function offerPushKeys(db: Database, keys: PushKeys): Promise<PushKeys> {
  await db
    .insert(pushKeys)
    .values({ id: KEYS_ID, ...keys })
    .onConflictDoNothing();
  return (await readPushKeys(db)) ?? keys;
}

function named({ code, name }: ChannelKey): SQL | undefined {
  return and(eq(channels.code, code), eq(channels.name, name));
}

export function readChannels(db: Database, code: string): Promise<Channel[]> {
  return db.select().from(channels).where(eq(channels.code, code));
}

export async function saveChannel(db: Database, channel: NewChannel, most: number): Promise<void> {
  const { code, name, holder } = channel;
  const row = {
    ...channel,
    createdAt: Date.now(),
    seenVersion: 0,
    dueAt: null,
    leasedUntil: 0,
    memory: null,
    last: null,
  };
  await db
    .insert(channels)
    .values(row)
    .onConflictDoUpdate({ target: [channels.code, channels.name], set: row });
  if (holder === null) return;
  const others = and(eq(channels.code, code), eq(channels.holder, holder), ne(channels.name, name));
  const newest = db
    .select({ name: channels.name })
    .from(channels)
    .where(others)
    .orderBy(desc(channels.createdAt))
    .limit(most - 1);
  await db.delete(channels).where(and(others, notInArray(channels.name, newest)));
}

export async function removeChannel(db: Database, key: ChannelKey): Promise<void> {
  await db.delete(channels).where(named(key));
}

export function claimChannels(db: Database, now: number, until: number, limit: number): Promise<Channel[]> {
  // A look-up for each channel, where a join might read every room.
  const room = eq(rooms.code, channels.code);
  const version = db.select({ version: rooms.version }).from(rooms).where(room);
  const status = db.select({ status: rooms.status }).from(rooms).where(room);
  const wanted = db
    .select({ code: channels.code, name: channels.name })
    .from(channels)
    .where(
      and(
        // A dead webhook's row stays for the host to read, until the game is over.
        or(isNotNull(channels.address), sql`${status} in ('finished', 'closed')`),
        lt(channels.leasedUntil, now),
        or(lte(channels.dueAt, now), ne(channels.seenVersion, version)),
      ),
    )
    .limit(limit)
    .for('update', { skipLocked: true });
  return db
    .update(channels)
    .set({ leasedUntil: until })
    .where(sql`(${channels.code}, ${channels.name}) in ${wanted}`)
    .returning();
}

export async function releaseChannel(db: Database, claimed: Channel, progress: ChannelProgress | null): Promise<void> {
  const held = and(named(claimed), eq(channels.leasedUntil, claimed.leasedUntil));
  await (progress ? db.update(channels).set(progress).where(held) : db.delete(channels).where(held));
}

export async function noteDelivery(db: Database, channel: Channel, last: string, gone: boolean): Promise<void> {
  if (channel.address === null) return;
  await db
    .update(channels)
    .set(gone ? { last, address: null } : { last })
    .where(and(named(channel), eq(channels.address, channel.address)));
}
