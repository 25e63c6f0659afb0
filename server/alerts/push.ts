/** An alert as a browser's push service takes it. */
import { createECDH } from 'node:crypto';
import type * as WebPush from 'web-push';
import { digestOf } from '../../db/chain.ts';
import type { PushKeys, Store } from '../../db/store.ts';
import type { PushAlert } from '../../shared/alerts.ts';
import type { Parcel } from './post.ts';

/** Loaded for the first push. A name keeps it out of the bundle, which could not hold its optional native parts. */
const LIBRARY = 'web-push';
const PRIVATE_KEY_BYTES = 32;
const KEPT_SECONDS = 86_400;
const TOPIC_LENGTH = 32;
const NO_CONTACT = 'mailto:sietch@example.invalid';

/** A VAPID pair is a plain P-256 pair, so a start need not load the library. */
function newKeys(): PushKeys {
  const curve = createECDH('prime256v1');
  const publicKey = curve.generateKeys('base64url');
  const digits = curve.getPrivateKey('hex').padStart(2 * PRIVATE_KEY_BYTES, '0');
  return { publicKey, privateKey: Buffer.from(digits, 'hex').toString('base64url') };
}

/** Makes the keys if there are none. They are read each time, since a restore may bring others. */
export async function pushKeysOf(store: Store): Promise<PushKeys> {
  return (await store.pushKeys()) ?? store.offerPushKeys(newKeys());
}

/** A push service wants to know who is sending, and takes only a public HTTPS address or a mail address. */
function contactFor(origin: string | null): string {
  return origin?.startsWith('https:') && new URL(origin).hostname !== 'localhost' ? origin : NO_CONTACT;
}

export async function pushParcel(
  subscription: WebPush.PushSubscription,
  alert: PushAlert,
  keys: PushKeys,
  origin: string | null,
): Promise<Parcel> {
  const { generateRequestDetails }: typeof WebPush = await import(LIBRARY);
  const { headers, body } = generateRequestDetails(subscription, JSON.stringify(alert), {
    vapidDetails: { subject: contactFor(origin), ...keys },
    TTL: KEPT_SECONDS,
    urgency: 'high',
    // A device that was off gets only a table's latest alert. The service cannot work the table out from this.
    topic: digestOf(subscription.keys.auth + alert.path).slice(0, TOPIC_LENGTH),
  });
  return { headers, body };
}
