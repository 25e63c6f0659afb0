/** What a seat may do with its table's alerts. */
import { digestOf } from '../../db/chain.ts';
import type { Channel, Store } from '../../db/store.ts';
import type { AlertStatus } from '../../shared/alerts.ts';
import { listOf } from '../../shared/names.ts';
import { fromStore, ProblemError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import type { Holder, TableDocument } from '../table/document.ts';
import { refuse, requireHost, requireSeat, requireUnclosed, requireUnfinished } from '../table/requirements.ts';
import { type Address, addressOf, hostsFor } from './address.ts';
import { deliver, lastDelivery, type Needs } from './deliver.ts';
import { isAllowed } from './hosts.ts';
import { pushKeysOf } from './push.ts';

const WEBHOOK = 'webhook';
const MOST_DEVICES = 5;
const TESTS = {
  push: 'This is a test. Alerts reach this device.',
  webhook: 'This is a test. Alerts reach this channel.',
};

/** Whoever sent a request. */
export interface Caller {
  table: TableDocument;
  holder: Holder;
  /** The device's, if the request names one. */
  endpoint: string | undefined;
  origin: string | null;
}

function deviceName({ holder, endpoint }: Caller): string {
  return digestOf(`${holder} ${endpoint}`);
}

/** The name of the channel of this kind that the caller may change. */
function ownName(caller: Caller, kind: Address['kind']): string {
  if (kind === 'push') return deviceName(caller);
  requireHost(caller.table, requireSeat(caller.table, caller.holder));
  return WEBHOOK;
}

async function find(store: Store, { table }: Caller, name: string): Promise<Channel | undefined> {
  return (await fromStore(store.channels(table.code))).find((channel) => channel.name === name);
}

function requireAllowed(settings: Settings, kind: Address['kind'], url: URL): void {
  const rules = hostsFor(kind, settings);
  if (isAllowed(rules, url)) return;
  const what = kind === 'push' ? 'push alerts' : 'webhooks';
  if (rules.length === 0) throw new ProblemError('forbidden', `The operator of this server has not allowed ${what}.`);
  if (url.username || url.password) throw new ProblemError('malformed', 'The address cannot hold a user or password.');
  const allowed = listOf(rules.map(({ text }) => text));
  throw new ProblemError('forbidden', `The operator allows ${what} only to ${allowed}, and not to ${url.origin}.`);
}

export async function openChannel({ settings, store }: Needs, caller: Caller, to: Address): Promise<void> {
  const { table, holder, origin } = caller;
  const name = ownName(caller, to.kind);
  const url = new URL(to.url);
  requireUnclosed(table);
  requireUnfinished(table);
  requireAllowed(settings, to.kind, url);
  const channel = { code: table.code, name, holder: to.kind === 'push' ? holder : null, origin };
  await fromStore(store.saveChannel({ ...channel, host: url.host, address: JSON.stringify(to) }, MOST_DEVICES));
}

export async function closeChannel({ store }: Needs, caller: Caller, kind: Address['kind']): Promise<void> {
  await fromStore(store.removeChannel({ code: caller.table.code, name: ownName(caller, kind) }));
}

export async function testChannel(needs: Needs, caller: Caller, kind: Address['kind']): Promise<void> {
  const channel = await find(needs.store, caller, ownName(caller, kind));
  const address = channel && addressOf(channel);
  if (!address) refuse(kind === 'push' ? 'Alerts are not on for this device.' : 'This table has no webhook.');
  await deliver(needs, channel, address, { title: caller.table.title, lines: [TESTS[kind]] });
}

export async function alertStatus({ settings, store }: Needs, caller: Caller): Promise<AlertStatus> {
  const { table, holder } = caller;
  const device = await find(store, caller, deviceName(caller));
  const webhook = await find(store, caller, WEBHOOK);
  const isHost = requireSeat(table, holder).id === table.host;
  return {
    pushKey: settings.pushHosts.length > 0 ? (await fromStore(pushKeysOf(store))).publicKey : null,
    device: device ? { last: lastDelivery(device) } : null,
    webhookHosts: settings.webhookHosts.map(({ text }) => text),
    webhook: webhook
      ? { host: webhook.host, gone: webhook.address === null, last: isHost ? lastDelivery(webhook) : null }
      : null,
  };
}
