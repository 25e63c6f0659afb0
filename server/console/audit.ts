import { type AuditPage, CONSOLE_PAGE_SIZE } from '../../shared/console.ts';
import type { ListRequest, Operator } from '../operator/index.ts';

/** The words of any other action, such as a rewind, may name a version, which counts secret answers. */
const TOLD_IN_FULL = new Set(['pause', 'resume', 'close', 'hand-to-bot', 'new-seat-link', 'mute', 'unmute', 'banner']);

export async function auditPage(operator: Operator, request: Omit<ListRequest, 'limit'>): Promise<AuditPage> {
  const entries = await operator.audit({ ...request, limit: CONSOLE_PAGE_SIZE + 1 });
  const items = entries.slice(0, CONSOLE_PAGE_SIZE).map(({ id, at, source, action, code, outcome, detail }) => {
    return { id, at, source, action, code, outcome, detail: TOLD_IN_FULL.has(action) ? detail : '' };
  });
  return { items, older: entries.length > items.length ? (items.at(-1)?.id ?? null) : null };
}
