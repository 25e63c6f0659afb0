import type { Records } from '../../shared/records.ts';
import { type Child, h } from '../dom.ts';
import type { Visit } from '../table/visit.ts';

interface Fetched {
  records?: Records;
  fault?: string | undefined;
  /** The newest log line when they were asked for. */
  askedAt: string;
  asking: boolean;
}

const fetched = new WeakMap<Visit, Fetched>();

async function ask(visit: Visit, latest: Fetched): Promise<void> {
  latest.asking = true;
  const reply = await visit.line.query('records', {});
  latest.asking = false;
  // The reconnection draws the page, and so asks again.
  if (!reply) {
    latest.askedAt = '';
    return;
  }
  if (reply.ok) latest.records = reply.result;
  latest.fault = reply.ok ? undefined : reply.error.message;
  visit.changed();
}

/** Draws from the server's records, which are fetched again whenever the log has grown. */
export function withRecords(visit: Visit, draw: (records: Records) => Child): Child {
  const latest = fetched.get(visit) ?? { askedAt: '', asking: false };
  fetched.set(visit, latest);
  const line = visit.log.lines.at(-1);
  const now = `${line?.index}.${line?.aside}`;
  if (!latest.asking && latest.askedAt !== now) {
    latest.askedAt = now;
    void ask(visit, latest);
  }
  const { records, fault } = latest;
  return h(
    'div.records',
    { tabindex: 0 },
    fault && h('p.refusal', { role: 'alert' }, `The record could not be brought up to date. ${fault}`),
    records ? draw(records) : !fault && h('p.hint', {}, 'Reading the log…'),
  );
}
