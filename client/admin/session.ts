import { CONSOLE_API } from '../../shared/console.ts';
import type { Outcome } from '../../shared/protocol.ts';
import { attempt } from '../memory.ts';
import { get, post } from '../net/http.ts';

const KEY = 'sietch.admin';

/** Holds the admin token, for this tab only, and sends it with each request. */
export class Session {
  /** Why the token was not taken. */
  refusal: string | null = null;
  readonly changed: () => void;
  private token = attempt(() => sessionStorage.getItem(KEY)) ?? null;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  get signedIn(): boolean {
    return this.token !== null;
  }

  async signIn(token: string): Promise<void> {
    const outcome = await get(`${CONSOLE_API}/session`, bearer(token));
    if (!outcome.ok) return this.signOut(outcome.error.message);
    this.token = token;
    this.refusal = null;
    attempt(() => sessionStorage.setItem(KEY, token));
    this.changed();
  }

  signOut(refusal: string | null = null): void {
    this.token = null;
    this.refusal = refusal;
    attempt(() => sessionStorage.removeItem(KEY));
    this.changed();
  }

  /** With a body it is a POST. */
  async ask<Result>(path: string, body?: object): Promise<Outcome<Result>> {
    const { token } = this;
    if (token === null) return { ok: false, error: { code: 'forbidden', message: 'You are signed out.' } };
    const url = CONSOLE_API + path;
    const outcome = await (body ? post<Result>(url, body, bearer(token)) : get<Result>(url, bearer(token)));
    // Asking on with a token that has been replaced would use up this address's guesses.
    if (!outcome.ok && outcome.error.code === 'forbidden' && token === this.token) this.signOut(outcome.error.message);
    return outcome;
  }
}

function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
