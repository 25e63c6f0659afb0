import { createHash } from 'node:crypto';
import { applyDelta } from 'fossil-delta';
import { deltaBetween } from './delta.ts';
import type { ChainEntry, Change, StoredRoom, Verdict } from './types.ts';

// Patches are made on the document's bytes, not on its structure. A rebuilt document then has its keys in the first
// order and so matches its digest, and an item taken from the front of a list costs no more than one from the end.

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A copy needs no place in the hash: it must match the digest, which has one. */
export function hashOf(code: string, previousHash: string | null, entry: Omit<ChainEntry, 'hash'>): string {
  const { version, at, format, engineVersion, actions, patch, digest } = entry;
  return digestOf(JSON.stringify([code, previousHash, version, at, format, engineVersion, actions, patch, digest]));
}

/** Gives a text's bytes, which last until the next call. That spares an allocation and a pass to measure the text. */
function reusingEncoder(): (text: string) => Buffer {
  const room = Buffer.alloc(128 * 1024);
  // A UTF-16 unit takes three bytes at most.
  return (text) => (text.length * 3 > room.length ? Buffer.from(text) : room.subarray(0, room.write(text)));
}

const [encodeOld, encodeNew] = [reusingEncoder(), reusingEncoder()];

/** The entry that leads from `base`, or from nothing, to the document `json`. */
export function nextEntry(code: string, base: StoredRoom | null, json: string, change: Change): ChainEntry {
  const bytes = encodeNew(json);
  const entry = {
    version: (base?.version ?? 0) + 1,
    at: Date.now(),
    format: change.format,
    engineVersion: change.engineVersion,
    actions: JSON.stringify(change.actions),
    patch: base && deltaBetween(encodeOld(base.json), bytes).toString('base64'),
    copy: base === null || change.fullCopy ? json : null,
    digest: digestOf(bytes),
  };
  return Object.assign(entry, { hash: hashOf(code, base?.head ?? null, entry) });
}

function patched(document: Uint8Array, patch: string): Uint8Array | null {
  try {
    return applyDelta<Uint8Array>(document, Buffer.from(patch, 'base64'));
  } catch {
    return null;
  }
}

/** The document after an entry, or what is wrong with the entry. */
function advance(before: Uint8Array | null, entry: ChainEntry): Uint8Array | string {
  const copy = entry.copy === null ? null : Buffer.from(entry.copy);
  if (copy && digestOf(copy) !== entry.digest) return 'has a copy that does not match its digest';
  if (before === null) return copy ?? 'has no full copy to start from';
  const after = entry.patch === null ? null : patched(before, entry.patch);
  return after && digestOf(after) === entry.digest ? after : 'has a patch that does not lead to its digest';
}

function fault(version: number, what: string): Verdict & { ok: false } {
  return { ok: false, version, cause: `log entry ${version} ${what}` };
}

/** Checks the order, hashes and copies of a chain, but applies no patch. */
export function verifyLinks(code: string, entries: readonly ChainEntry[]): Verdict {
  if (entries.length === 0) return fault(1, 'is missing');
  let head: string | null = null;
  for (const [index, entry] of entries.entries()) {
    const version = index + 1;
    if (entry.version >= 1 && entry.version < version) return fault(entry.version, 'is repeated');
    if (entry.version !== version) {
      return fault(version, entries.some((other) => other.version === version) ? 'is out of order' : 'is missing');
    }
    if (hashOf(code, head, entry) !== entry.hash) return fault(version, 'does not match its hash');
    const start = entry.copy === null && version > 1 ? null : advance(null, entry);
    if (typeof start === 'string') return fault(version, start);
    head = entry.hash;
  }
  return { ok: true, entries: entries.length };
}

/** Checks a room's chain from its first entry. It needs no database, so it serves for a downloaded game too. */
export function verifyChain(code: string, entries: readonly ChainEntry[]): Verdict {
  const links = verifyLinks(code, entries);
  let document: Uint8Array | null = null;
  for (const entry of links.ok ? entries : entries.slice(0, links.version - 1)) {
    const after = advance(document, entry);
    if (typeof after === 'string') return fault(entry.version, after);
    document = after;
  }
  return links;
}

function* replayPatches(entries: readonly ChainEntry[]): Generator<Uint8Array> {
  let document: Uint8Array | null = null;
  let version = entries[0]?.version ?? 1;
  for (const entry of entries) {
    const after: Uint8Array | string = entry.version === version ? advance(document, entry) : 'is missing';
    if (typeof after === 'string') throw new Error(fault(version, after).cause);
    document = after;
    version++;
    yield after;
  }
}

/** The document's text after each of a run of entries, the first of which has a full copy. */
export function* documentsOf(entries: readonly ChainEntry[]): Generator<string> {
  for (const document of replayPatches(entries)) yield Buffer.from(document).toString();
}

/** The document's text after the last of such a run. */
export function documentAfter(entries: readonly ChainEntry[]): string {
  let document: Uint8Array | null = null;
  for (const after of replayPatches(entries)) document = after;
  if (document === null) throw new Error(fault(1, 'is missing').cause);
  return Buffer.from(document).toString();
}
