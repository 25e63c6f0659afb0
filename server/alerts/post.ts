/** The one place where the server contacts an address that a player gave. */
import type { Delivery } from '../../shared/alerts.ts';
import { type HostRule, isAllowed } from './hosts.ts';

/** Shorter than the time that a stopping server has. */
const PATIENCE_MS = 5000;

export interface Parcel {
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface Attempt extends Delivery {
  /** How long the receiver asked to be left alone. */
  retryAfterMs: number;
}

function outcomeOf(status: number): Delivery['outcome'] {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  return status === 408 || status === 429 || status >= 500 ? 'failed' : 'refused';
}

/** The header holds seconds or a date. */
function retryAfter(header: string | null): number {
  if (header === null) return 0;
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? Math.ceil(ms) : 0;
}

/** It never fails. It follows no redirect, and reads nothing of the answer but its head. */
export async function post(rules: readonly HostRule[], address: string, parcel: Parcel): Promise<Attempt> {
  const unanswered = { status: null, retryAfterMs: 0 };
  try {
    const url = new URL(address);
    if (!isAllowed(rules, url)) return { at: Date.now(), outcome: 'not-allowed', ...unanswered };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { status, headers, body } = await fetch(url, { method: 'POST', ...parcel, redirect: 'manual', signal });
    body?.cancel().catch(() => undefined);
    return { at: Date.now(), outcome: outcomeOf(status), status, retryAfterMs: retryAfter(headers.get('retry-after')) };
  } catch {
    // The error may quote the address.
    return { at: Date.now(), outcome: 'failed', ...unanswered };
  }
}
