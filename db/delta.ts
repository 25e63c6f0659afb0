/**
 * Makes deltas in Fossil's format, which `applyDelta` of `fossil-delta` reads. That package's `createDelta` works byte by
 * byte on plain arrays, at several times the cost. This is the same search, on four bytes at a time.
 */

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~';
/** The source is indexed in blocks of this size, and no shorter run is copied. */
const BLOCK = 16;
const HASH_BITS = 10;
/** How many blocks with one hash are tried, so that a text that repeats itself takes no quadratic time. */
const MOST_TRIES = 32;

function digits(value: number): string {
  return (value < 64 ? '' : digits(value >>> 6)) + DIGITS.charAt(value & 63);
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The sum of its big-endian words, the last of them filled with zeros. */
function checksum(bytes: DataView): number {
  const length = bytes.byteLength;
  let sum = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) sum = (sum + bytes.getInt32(at)) | 0;
  for (let shift = 24; at < length; at++, shift -= 8) sum = (sum + (bytes.getUint8(at) << shift)) | 0;
  return sum >>> 0;
}

/** Of a block's first and last words. */
function hashAt(bytes: DataView, at: number): number {
  const mixed = Math.imul(bytes.getInt32(at, true), 31) ^ bytes.getInt32(at + BLOCK - 4, true);
  return Math.imul(mixed, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** Chains of blocks by hash, numbered from 1 so that 0 is none. */
function indexOf(source: DataView): { first: number[]; next: number[] } {
  const blocks = Math.floor(source.byteLength / BLOCK);
  const first = new Array<number>(2 ** HASH_BITS).fill(0);
  const next = new Array<number>(blocks + 1).fill(0);
  for (let block = blocks; block > 0; block--) {
    const hash = hashAt(source, (block - 1) * BLOCK);
    next[block] = first[hash] ?? 0;
    first[hash] = block;
  }
  return { first, next };
}

function sharedLength(source: DataView, from: number, target: DataView, at: number): number {
  const most = Math.min(source.byteLength - from, target.byteLength - at);
  let length = 0;
  while (length + 4 <= most && source.getInt32(from + length, true) === target.getInt32(at + length, true)) length += 4;
  while (length < most && source.getUint8(from + length) === target.getUint8(at + length)) length++;
  return length;
}

export function deltaBetween(before: Buffer, after: Buffer): Buffer {
  const [source, target] = [viewOf(before), viewOf(after)];
  const { first, next } = indexOf(source);
  // Each character stands for one byte.
  let delta = `${digits(after.length)}\n`;
  let done = 0;
  const insertUpTo = (end: number): void => {
    if (end > done) delta += `${digits(end - done)}:${after.toString('latin1', done, end)}`;
  };
  for (let at = 0; at + BLOCK <= after.length; at++) {
    let from = 0;
    let length = 0;
    let block = first[hashAt(target, at)] ?? 0;
    for (let tries = 0; block > 0 && tries < MOST_TRIES; tries++, block = next[block] ?? 0) {
      const shared = sharedLength(source, (block - 1) * BLOCK, target, at);
      if (shared <= length) continue;
      from = (block - 1) * BLOCK;
      length = shared;
    }
    if (length < BLOCK) continue;
    for (; at > done && from > 0 && before[from - 1] === after[at - 1]; at--, from--) length++;
    insertUpTo(at);
    delta += `${digits(length)}@${digits(from)},`;
    done = at + length;
    at = done - 1;
  }
  insertUpTo(after.length);
  return Buffer.from(`${delta}${digits(checksum(target))};`, 'latin1');
}
