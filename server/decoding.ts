/** Reading text that came from outside, or that may be damaged. */

/** By their byte-order marks. Windows PowerShell saves text as the first. */
const ENCODINGS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** For a `TextDecoder`, which drops the mark. */
export function encodingOf(bytes: Buffer): string {
  return ENCODINGS[bytes.toString('hex', 0, 2)] ?? 'utf-8';
}

/** Undefined for text that is not JSON. */
export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
