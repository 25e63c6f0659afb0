import { z } from 'zod';
import type { ActionKey, PageRequest, Store } from '../../db/store.ts';
import { publicView } from '../../engine/index.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Addressee, allyOfSeat, type ChatLine, type PrivateChatLine, type SeatId } from '../../shared/table.ts';
import { fromStore, ProblemError } from '../problems.ts';
import type { Seat, TableDocument } from './document.ts';
import { CLOSED } from './requirements.ts';
import { tailOf } from './tail.ts';

const TAIL = { lines: LIMITS.chatTail, bytes: 24 * 1024 };
const PRIVATE_TAIL = { lines: LIMITS.chatTail, bytes: 8 * 1024 };

const messageSchema = z.object({
  seat: z.int(),
  name: z.string(),
  faction: z.enum(FACTION_IDS).nullable(),
  text: z.string(),
  at: z.number(),
});
const privateSchema = messageSchema.extend({ to: z.int(), allied: z.boolean() });

/** Whether a stored message can be shown to the audience that it is stored for. */
export function isChatMessage(json: unknown, audience: readonly string[] | null): boolean {
  const addressed = privateSchema.safeParse(json).data;
  if (addressed) return audience?.join() === [addressed.seat, addressed.to].join();
  return audience === null && messageSchema.safeParse(json).success;
}

type Address = Pick<PrivateChatLine, 'to' | 'allied'>;

function silenceOf({ closed }: TableDocument, { muted }: Seat): string | undefined {
  return closed ? CLOSED : muted && 'The operator has muted your seat.';
}

/** Whom a message is for as the table now stands, or why it cannot be sent. */
function addressOf({ seats, game }: TableDocument, writer: Seat, to: Addressee): Address | string {
  const ally = allyOfSeat(seats, game && publicView(game.state), writer.id);
  const reader = seats.find(({ id }) => id === (to === 'ally' ? ally : to));
  if (!reader) return to === 'ally' ? 'You have no ally to write to.' : 'That seat is not at the table.';
  if (reader.id === writer.id) return 'A private message goes to another seat. Use your notes for yourself.';
  if (reader.bot) return 'That seat is played by a bot, which reads no messages.';
  return { to: reader.id, allied: reader.id === ally };
}

/**
 * A table's chat: the tails in memory, and older pages from the store. The table's lines have one numbering, and each
 * seat's private lines another, so neither tells of the other.
 */
export class Chat {
  readonly #store: Store;
  readonly #code: string;
  #tail: ChatLine[] = [];
  readonly #privateTails = new Map<SeatId, PrivateChatLine[]>();

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  get tail(): readonly ChatLine[] {
    return this.#tail;
  }

  privateTail(seat: SeatId): readonly PrivateChatLine[] {
    return this.#privateTails.get(seat) ?? [];
  }

  /** Reads back the table's tail, and the private ones of these seats. */
  async load(seats: readonly SeatId[]): Promise<void> {
    this.#tail = tailOf(await this.#read({ limit: TAIL.lines }), TAIL);
    for (const seat of seats) {
      this.#privateTails.set(seat, tailOf(await this.#readPrivate(seat, { limit: PRIVATE_TAIL.lines }), PRIVATE_TAIL));
    }
  }

  async post(
    document: TableDocument,
    writer: Seat,
    { text, to }: { text: string; to?: Addressee | undefined },
    key: ActionKey,
  ): Promise<void> {
    const address = silenceOf(document, writer) ?? (to === undefined ? undefined : addressOf(document, writer, to));
    if (typeof address === 'string') {
      // The first copy of a retry may have been delivered before the cause of the refusal arose.
      if (await fromStore(this.#store.hasChat(this.#code, key))) return;
      throw new ProblemError('refused', address);
    }
    const { id, name, faction } = writer;
    const message: z.output<typeof messageSchema> = { seat: id, name, faction, text, at: Date.now(), ...address };
    const readers = address && [id, address.to];
    await fromStore(this.#store.appendChat(this.#code, { message, audience: readers?.map(String), key }));
    await this.load(readers ?? []);
  }

  page(before: number): Promise<ChatLine[]> {
    return this.#read({ before, limit: LIMITS.chatPage });
  }

  privatePage(seat: SeatId, before: number): Promise<PrivateChatLine[]> {
    return this.#readPrivate(seat, { before, limit: LIMITS.chatPage });
  }

  async #read(request: PageRequest): Promise<ChatLine[]> {
    const page = await fromStore(this.#store.chat(this.#code, null, request));
    return page.map(({ n, item }) => ({ index: n, ...messageSchema.parse(item) }));
  }

  async #readPrivate(seat: SeatId, request: PageRequest): Promise<PrivateChatLine[]> {
    const page = await fromStore(this.#store.privateChat(this.#code, String(seat), request));
    return page.map(({ n, item }) => ({ index: n, ...privateSchema.parse(item) }));
  }
}
