/** Where a channel's alerts go. Whoever has an address can write to it, so it is never shown or logged. */
import { ECDH } from 'node:crypto';
import { z } from 'zod';
import type { Channel } from '../../db/store.ts';
import { LONGEST_ALERT_URL, WEBHOOK_STYLES } from '../../shared/alerts.ts';
import type { Settings } from '../settings.ts';
import type { HostRule } from './hosts.ts';

const POINT_BYTES = 65;
const AUTH_BYTES = 16;

/** It gives the URL as a parser writes it, so that what is checked is what is contacted. */
export const urlSchema = z
  .string()
  .max(LONGEST_ALERT_URL)
  .refine(
    (text) => /^\s*https?:\/\//i.test(text) && URL.canParse(text),
    'That is not a web address. It should begin with https://.',
  )
  .transform((text) => new URL(text).href);

function bytes(length: number, what: string): z.ZodString {
  return z
    .string()
    .refine(
      (text) => /^[\w-]+={0,2}$/.test(text) && Buffer.from(text, 'base64url').length === length,
      `${what} is ${length} bytes in URL-safe base64.`,
    );
}

function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

export const deviceKeysSchema = z.strictObject({
  p256dh: bytes(POINT_BYTES, 'The key p256dh').refine(isOnCurve, 'The key p256dh is not a point of P-256.'),
  auth: bytes(AUTH_BYTES, 'The key auth'),
});

const addressSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('push'), url: z.string(), keys: deviceKeysSchema }),
  z.object({ kind: z.literal('webhook'), url: z.string(), style: z.enum(WEBHOOK_STYLES) }),
]);
export type Address = z.output<typeof addressSchema>;

/** A channel's JSON column. Damage reads as nothing, since the parser's error would quote the text. */
export function readColumn<Value>(schema: z.ZodType<Value>, json: string | null): Value | null {
  try {
    return schema.parse(JSON.parse(json ?? ''));
  } catch {
    return null;
  }
}

export function addressOf({ address }: Channel): Address | null {
  return readColumn(addressSchema, address);
}

export function hostsFor(kind: Address['kind'], settings: Settings): HostRule[] {
  return kind === 'push' ? settings.pushHosts : settings.webhookHosts;
}
