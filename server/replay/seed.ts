import { digestOf } from '../../db/chain.ts';

/** The SHA-256 of a seed's 64 digits as text, so that `printf %s SEED | sha256sum` checks it. */
export function seedHashOf(seed: string): string {
  return digestOf(seed);
}
