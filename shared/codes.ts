/** No 0, 1, I, L or O, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const TOKEN = /^[0-9a-f]{64}$/;

/** The table code in what a person typed or pasted: any letter case, with spaces or dashes, or a link. */
export function parseCode(text: string): string | null {
  const linked = /\/t\/([^/?#]+)/i.exec(text)?.[1]?.replaceAll('%20', '');
  const code = (linked ?? text).replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** A code as it is shown, such as `ABCD-2345`. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/**
 * A new seat token. The client makes it, one for each table, and saves it before first sending it,
 * so a lost reply cannot strand a seat.
 */
export function newToken(): string {
  return randomHex(32);
}

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** An id for a request. Sending the request again with the same id is safe. */
export function newRequestId(): string {
  return randomHex(8);
}

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** The invitation link's path. It holds no token. */
export function tablePath(code: string): string {
  return `/t/${code}`;
}

/** The personal link's path. The token is in the fragment, which browsers never send. */
export function seatPath(code: string, token: string): string {
  return `${tablePath(code)}#seat=${token}`;
}

/** The one-time link that hands a seat to somebody else. */
export function handoverPath(code: string, key: string): string {
  return `${tablePath(code)}#handover=${key}`;
}

/** The token in a personal link or its fragment or, if asked, the key in a handover link. */
export function tokenInLink(link: string, kind: 'seat' | 'handover' = 'seat'): string | null {
  const token = new RegExp(`#${kind}=(\\w+)`).exec(link)?.[1];
  return token !== undefined && isToken(token) ? token : null;
}
