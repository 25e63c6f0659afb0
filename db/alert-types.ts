/** Where a room's alerts go, and the keys that sign pushes. */
import type { z } from 'zod';
import type { channelRowSchema, pushKeysSchema } from './service-format.ts';

/** `schema.ts` describes the fields. */
export type Channel = z.output<typeof channelRowSchema>;
export type ChannelKey = Pick<Channel, 'code' | 'name'>;
export type NewChannel = ChannelKey & Pick<Channel, 'holder' | 'host' | 'address' | 'origin'>;
export type ChannelProgress = Pick<Channel, 'seenVersion' | 'dueAt' | 'memory' | 'leasedUntil'>;
export type PushKeys = z.output<typeof pushKeysSchema>;

export interface AlertStore {
  pushKeys(): Promise<PushKeys | null>;
  /** Keeps these unless there are keys already, and gives those in force. */
  offerPushKeys(keys: PushKeys): Promise<PushKeys>;

  channels(code: string): Promise<Channel[]>;
  /** Starts afresh any channel of that name. The holder's oldest are dropped, so that it has `most`. */
  saveChannel(channel: NewChannel, most: number): Promise<void>;
  removeChannel(key: ChannelKey): Promise<void>;
  /** Leases channels that are due or whose room has moved on, and whose last lease ended before `now`. */
  claimChannels(now: number, until: number, limit: number): Promise<Channel[]>;
  /** Writes nothing if the channel has been replaced, or claimed again. Null removes it. */
  releaseChannel(claimed: Channel, progress: ChannelProgress | null): Promise<void>;
  /** Writes nothing if the channel has another address by now. A receiver that is `gone` loses its address. */
  noteDelivery(channel: Channel, delivery: string, gone: boolean): Promise<void>;
}
