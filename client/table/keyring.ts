import { newToken } from '../../shared/codes.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import { forgetSeat, type HeldSeat, savedSeat, savedTokens, saveSeat } from '../memory.ts';
import { whyLost } from './lost-seat.ts';

const LOST = 'You no longer have your seat.';
const DEAD_LINK = 'That link opens no seat.';

/**
 * Which token this page plays under. It tries the link's and then the saved ones until one holds a seat, so neither a
 * dead link nor a lost reply costs a good token.
 */
export class Keyring {
  readonly code: string;
  token: string;
  /** Words for the player, until they are dismissed or a seat is held again. */
  news: { lead: string; words: string } | null = null;
  /** Whether the token is wanted and the browser would not store it. */
  unsaved = false;
  /** The token of the link that opened the page, until a seat has been found. */
  private linked: string | null;
  private untried: string[];
  /** Tokens that have held a seat and no longer do. */
  private readonly dead = new Set<string>();
  /** Whether the token is only for watching, or for a seat yet to be taken. */
  private idle: boolean;
  private held: HeldSeat | undefined;
  /** What to say if no token holds a seat. */
  private loss: Keyring['news'] = null;
  private successor: string | undefined;

  constructor(code: string, linked: string | null) {
    const [first, ...rest] = new Set([...(linked ? [linked] : []), ...savedTokens(code)]);
    this.code = code;
    this.linked = linked;
    this.token = first ?? newToken();
    this.idle = first === undefined;
    this.untried = rest;
    if (linked) this.unsaved = !saveSeat(code, linked);
  }

  /** Takes each state. True means that the token has changed, and the table must be joined again. */
  see({ table, you }: Pick<TableSnapshot, 'table' | 'you'>): boolean {
    const seat = table.seats.find(({ id }) => id === you);
    if (seat) this.keep({ title: table.title, name: seat.name, faction: seat.faction, status: table.status });
    if (seat || this.idle) return false;
    const { code, token, held: live } = this;
    const held = live ?? savedSeat(code, token)?.held;
    const why = held && whyLost(held, table);
    this.held = undefined;
    this.unsaved = false;
    if (why) {
      this.dead.add(token);
      this.loss = { lead: LOST, words: why };
    } else if (held || token === this.linked) forgetSeat(code, token);
    if (live && !why) {
      this.idle = true;
      return false;
    }
    if (live) this.untried = this.heirsOf(live);
    else if (!why && token === this.linked) {
      this.loss = { lead: DEAD_LINK, words: 'It may have been replaced. Ask whoever sent it, or the operator.' };
    }
    const next = this.untried.shift();
    this.idle = next === undefined;
    if (this.idle) this.news = this.loss;
    // Never the dead token, or whoever has that link would share any seat that is taken from here.
    this.token = next ?? newToken();
    return true;
  }

  /** A token for the seat to move to. It is saved first, so the seat is found whether or not the reply arrives. */
  prepare(): string {
    this.successor = newToken();
    saveSeat(this.code, this.successor);
    return this.successor;
  }

  dismiss(): void {
    for (const token of this.dead) forgetSeat(this.code, token);
    this.news = null;
    this.loss = null;
  }

  /** The tokens that this seat may have moved to, here or in another tab. */
  private heirsOf({ name }: HeldSeat): string[] {
    const saved = savedTokens(this.code).filter((token) => (savedSeat(this.code, token)?.held?.name ?? name) === name);
    const heirs = new Set([...(this.successor ? [this.successor] : []), ...saved]);
    return [...heirs].filter((token) => !this.dead.has(token));
  }

  private keep(held: HeldSeat): void {
    if (JSON.stringify(held) === JSON.stringify(this.held)) return;
    if (!this.held) {
      const fellBack = !this.idle && this.linked !== null && this.linked !== this.token;
      const words = `You are here as ${held.name}, whose seat this browser already had.`;
      this.dismiss();
      if (fellBack) this.news = { lead: DEAD_LINK, words };
      this.linked = null;
    }
    this.held = held;
    this.idle = false;
    this.unsaved = !saveSeat(this.code, this.token, held);
  }
}
