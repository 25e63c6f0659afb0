/** A handover link that this tab has opened and not yet used. */
import { newToken, tablePath, tokenInLink } from '../../shared/codes.ts';
import { attempt } from '../memory.ts';

const CLAIM = 'sietch.claim.';

export interface Claim {
  key: string;
  /** Made for this claim alone: the giver may know any token that this browser has already. */
  token: string;
}

/** Takes the key out of the address. The tab keeps it, so that a reload does not lose it. */
export function pendingClaim(code: string): Claim | null {
  if (tokenInLink(location.hash)) endClaim(code);
  const kept = attempt((): Claim | null => JSON.parse(sessionStorage.getItem(CLAIM + code) ?? 'null')) ?? null;
  if (!location.hash.startsWith('#handover=')) return kept;
  // A link that was cut short has no key, which the page then says.
  const key = tokenInLink(location.hash, 'handover') ?? '';
  const claim = kept?.key === key ? kept : { key, token: newToken() };
  attempt(() => sessionStorage.setItem(CLAIM + code, JSON.stringify(claim)));
  history.replaceState(null, '', tablePath(code));
  return claim;
}

export function endClaim(code: string): void {
  attempt(() => sessionStorage.removeItem(CLAIM + code));
}
