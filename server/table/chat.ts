import { z } from 'zod';
import type { ActionKey, PageRequest, Store } from '../../db/store.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ChatLine } from '../../shared/table.ts';
import { fromStore } from '../problems.ts';
import type { Seat } from './document.ts';
import { tailOf } from './tail.ts';

const TAIL = { lines: LIMITS.chatTail, bytes: 24 * 1024 };

const messageSchema = z.object({
  seat: z.int(),
  name: z.string(),
  faction: z.enum(FACTION_IDS).nullable(),
  text: z.string(),
  at: z.number(),
});

/** A table's chat: the tail in memory, and older pages from the store. */
export class Chat {
  readonly #store: Store;
  readonly #code: string;
  #tail: ChatLine[] = [];

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  get tail(): readonly ChatLine[] {
    return this.#tail;
  }

  async load(): Promise<void> {
    this.#tail = tailOf(await this.#read({ limit: TAIL.lines }), TAIL);
  }

  async post({ id, name, faction }: Seat, text: string, key: ActionKey): Promise<void> {
    const message: z.output<typeof messageSchema> = { seat: id, name, faction, text, at: Date.now() };
    await fromStore(this.#store.appendChat(this.#code, { message, key }));
    await this.load();
  }

  page(before: number): Promise<ChatLine[]> {
    return this.#read({ before, limit: LIMITS.chatPage });
  }

  async #read(request: PageRequest): Promise<ChatLine[]> {
    const page = await fromStore(this.#store.chat(this.#code, null, request));
    return page.map(({ n, item }) => ({ index: n, ...messageSchema.parse(item) }));
  }
}
