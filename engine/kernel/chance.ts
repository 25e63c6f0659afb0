import { chacha20 } from '@noble/ciphers/chacha';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';

export interface ChanceState {
  /** 256 bits, in hex. */
  seed: string;
  /** How many 32-bit words of the stream are spent. */
  drawn: number;
}

const WORDS_A_BLOCK = 16;
const WORDS_A_PAGE = 16 * WORDS_A_BLOCK;
const NONCE = new Uint8Array(12);
const BLANK_PAGE = new Uint8Array(WORDS_A_PAGE * 4);

/** A seed made from any text, for runs that must repeat. */
export function seedFrom(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Draws from the ChaCha20 stream of a seed, and keeps its position in the state it was given. */
export class Chance {
  private readonly state: ChanceState;
  private page: { number: number; words: DataView } | undefined;

  constructor(state: ChanceState) {
    this.state = state;
  }

  static from(text: string): Chance {
    return new Chance({ seed: seedFrom(text), drawn: 0 });
  }

  private word(): number {
    const index = this.state.drawn++;
    const number = Math.floor(index / WORDS_A_PAGE);
    if (this.page?.number !== number) {
      const block = (number * WORDS_A_PAGE) / WORDS_A_BLOCK;
      const bytes = chacha20(hexToBytes(this.state.seed), NONCE, BLANK_PAGE, undefined, block);
      this.page = { number, words: new DataView(bytes.buffer, bytes.byteOffset) };
    }
    return this.page.words.getUint32((index % WORDS_A_PAGE) * 4, true);
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    if (!(bound >= 1)) throw new Error('There is nothing to draw from.');
    // Words past the last whole multiple would favour the small results.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    let word = this.word();
    while (word >= limit) word = this.word();
    return word % bound;
  }

  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  happens(probability: number): boolean {
    return this.word() < probability * 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error('There is nothing to draw from.');
    return item;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    const result: T[] = [];
    while (left.length > 0) result.push(...left.splice(this.below(left.length), 1));
    return result;
  }
}
