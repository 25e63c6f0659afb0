/** Far deeper than any request. */
const MOST_DEPTH = 16;
const UNDEFINED_EXTENSION = 0x00;
const RECORD_EXTENSION = 0x72;

/**
 * Reads JSON-like values in MessagePack, with the records that colyseus.js writes for objects. Colyseus's own decoder
 * allocates whatever length an array claims, so 40 bytes can exhaust the process's memory. This one builds only what
 * the bytes hold. It throws on anything else, and at the end of the bytes.
 */
export class MessageReader {
  readonly #bytes: Buffer;
  #offset = 0;
  /** The keys of each record defined so far, by the byte that stands for it. */
  readonly #records = new Map<number, string[]>();

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  read(depth = 0): unknown {
    if (depth > MOST_DEPTH) throw new Error('The value is nested too deeply.');
    const tag = this.#uint(1);
    const keys = this.#records.get(tag);
    if (keys) return this.#record(keys, depth);
    if (tag < 0x80) return tag;
    if (tag < 0x90) return this.#map(tag - 0x80, depth);
    if (tag < 0xa0) return this.#list(tag - 0x90, depth);
    if (tag < 0xc0) return this.#text(tag - 0xa0);
    if (tag >= 0xe0) return tag - 0x100;
    if (tag === 0xc0) return null;
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    if (tag === 0xca) return this.#bytes.readFloatBE(this.#skip(4));
    if (tag === 0xcb) return this.#bytes.readDoubleBE(this.#skip(8));
    if (tag >= 0xcc && tag <= 0xce) return this.#uint(2 ** (tag - 0xcc));
    if (tag >= 0xd0 && tag <= 0xd2) return this.#bytes.readIntBE(this.#skip(2 ** (tag - 0xd0)), 2 ** (tag - 0xd0));
    if (tag === 0xd4) return this.#extension(depth);
    if (tag >= 0xd9 && tag <= 0xdb) return this.#text(this.#uint(2 ** (tag - 0xd9)));
    if (tag === 0xdc || tag === 0xdd) return this.#list(this.#uint(tag === 0xdc ? 2 : 4), depth);
    if (tag === 0xde || tag === 0xdf) return this.#map(this.#uint(tag === 0xde ? 2 : 4), depth);
    throw new Error('The value is not one that JSON has.');
  }

  /** Steps over bytes, and gives their offset. */
  #skip(length: number): number {
    const start = this.#offset;
    this.#offset += length;
    if (this.#offset > this.#bytes.length) throw new Error('The message ends too soon.');
    return start;
  }

  #text(length: number): string {
    return this.#bytes.toString('utf8', this.#skip(length), this.#offset);
  }

  #uint(length: number): number {
    return this.#bytes.readUIntBE(this.#skip(length), length);
  }

  #list(length: number, depth: number): unknown[] {
    const items: unknown[] = [];
    while (items.length < length) items.push(this.read(depth + 1));
    return items;
  }

  #map(size: number, depth: number): object {
    const entries: [string, unknown][] = [];
    while (entries.length < size) entries.push([keyOf(this.read(depth + 1)), this.read(depth + 1)]);
    return Object.fromEntries(entries);
  }

  #record(keys: readonly string[], depth: number): object {
    return Object.fromEntries(keys.map((key) => [key, this.read(depth + 1)]));
  }

  #extension(depth: number): unknown {
    const type = this.#uint(1);
    const tag = this.#uint(1);
    if (type === UNDEFINED_EXTENSION) return undefined;
    const list = type === RECORD_EXTENSION && this.read(depth + 1);
    if (!Array.isArray(list)) throw new Error('The value is not one that JSON has.');
    const keys = list.map(keyOf);
    this.#records.set(tag, keys);
    return this.#record(keys, depth);
  }
}

function keyOf(value: unknown): string {
  if (typeof value !== 'string') throw new Error('A key is not text.');
  return value;
}
