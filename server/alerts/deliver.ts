/** Sends one alert down one channel, and records how that went. */
import { z } from 'zod';
import type { Channel } from '../../db/store.ts';
import { DELIVERY_OUTCOMES, type Delivery } from '../../shared/alerts.ts';
import { tablePath } from '../../shared/codes.ts';
import { fromStore } from '../problems.ts';
import type { Services } from '../services.ts';
import { type Address, hostsFor, readColumn } from './address.ts';
import { type Attempt, type Parcel, post } from './post.ts';
import { pushKeysOf, pushParcel } from './push.ts';
import { webhookParcel } from './webhook.ts';

export type Needs = Pick<Services, 'settings' | 'store' | 'metrics'>;

export interface Alert {
  /** The table's. */
  title: string;
  lines: string[];
}

const deliverySchema = z.object({ at: z.int(), outcome: z.enum(DELIVERY_OUTCOMES), status: z.int().nullable() });

export function lastDelivery({ last }: Channel): Delivery | null {
  return readColumn(deliverySchema, last);
}

async function wrap(
  { settings, store }: Needs,
  channel: Channel,
  to: Address,
  { title, lines }: Alert,
): Promise<Parcel> {
  const origin = settings.siteUrl ?? channel.origin;
  const path = tablePath(channel.code);
  if (to.kind === 'webhook') return webhookParcel(to.style, title, lines, origin && origin + path);
  const keys = await fromStore(pushKeysOf(store));
  return pushParcel({ endpoint: to.url, keys: to.keys }, { title, body: lines.join('\n'), path }, keys, origin);
}

export async function deliver(needs: Needs, channel: Channel, to: Address, alert: Alert): Promise<Attempt> {
  const { settings, store, metrics } = needs;
  const attempt = await post(hostsFor(to.kind, settings), to.url, await wrap(needs, channel, to, alert));
  const { at, outcome, status } = attempt;
  metrics.alerts.inc({ kind: to.kind, outcome });
  const gone = outcome === 'gone';
  // A webhook's row stays, so that the host can read what became of it.
  if (gone && to.kind === 'push') await fromStore(store.removeChannel(channel));
  else await fromStore(store.noteDelivery(channel, JSON.stringify({ at, outcome, status }), gone));
  return attempt;
}
