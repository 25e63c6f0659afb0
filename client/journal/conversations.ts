import type { TableSnapshot } from '../../shared/sync.ts';
import type { ChatLine, PrivateChatLine, SeatId } from '../../shared/table.ts';
import type { History } from '../net/history.ts';
import type { Shelf } from './shelf.ts';

/**
 * The table, or one other seat. An ally is addressed by its seat too, so neither a draft nor a message that waits for
 * the connection can reach the next ally.
 */
export type Channel = SeatId | 'table';

export interface Post {
  chat: History<ChatLine>;
  privateChat: History<PrivateChatLine>;
  /** Says whether it was delivered. */
  send(text: string, to: SeatId | undefined): Promise<boolean>;
  changed(): void;
}

/** How far back lines are fetched unasked, to count the unread and fill each conversation. */
const REACH = { table: 100, private: 300 };

/** One seat's side of the chat: the channel in use, and each channel's draft and unread lines. */
export class Conversations {
  private chosen: Channel;
  private readonly you: SeatId | null;
  private readonly post: Post;
  private readonly shelf: Shelf;
  private readonly drafts = new Map<Channel, string>();
  private readonly marks = new Map<Channel, number>();
  private readonly outbox = new Set<{ channel: Channel; text: string }>();

  constructor(you: SeatId | null, post: Post, shelf: Shelf) {
    this.you = you;
    this.post = post;
    this.shelf = shelf;
    this.chosen = shelf.read<Channel>('channel') ?? 'table';
  }

  get channel(): Channel {
    return this.chosen;
  }

  see({ chat, privateChat }: Pick<TableSnapshot, 'chat' | 'privateChat'>): void {
    const unreadAfter = Math.max(this.mark('table'), (chat.at(-1)?.index ?? 0) - REACH.table);
    void this.post.chat.follow(chat, unreadAfter + 1);
    void this.post.privateChat.follow(privateChat, (privateChat.at(-1)?.index ?? 0) - REACH.private);
  }

  choose(channel: Channel): void {
    this.chosen = channel;
    this.shelf.write('channel', channel);
    this.post.changed();
  }

  history(channel: Channel): History<ChatLine> | History<PrivateChatLine> {
    return channel === 'table' ? this.post.chat : this.post.privateChat;
  }

  lines(channel: Channel): readonly (ChatLine | PrivateChatLine)[] {
    const { chat, privateChat } = this.post;
    return channel === 'table' ? chat.lines : privateChat.lines.filter(({ seat, to }) => [seat, to].includes(channel));
  }

  /** Whatever came before one's own last line counts as read, also on a device that has never shown it. */
  unread(channel: Channel): number {
    const lines = this.lines(channel);
    const read = Math.max(this.mark(channel), lines.findLast(({ seat }) => seat === this.you)?.index ?? 0);
    return lines.filter(({ index }) => index > read).length;
  }

  markRead(channel: Channel): void {
    const latest = this.lines(channel).at(-1)?.index ?? 0;
    if (latest <= this.mark(channel)) return;
    this.marks.set(channel, latest);
    this.shelf.write(`read.${channel}`, latest);
  }

  draft(channel: Channel): string {
    return this.drafts.get(channel) ?? this.shelf.read<string>(`draft.${channel}`) ?? '';
  }

  write(channel: Channel, text: string): void {
    this.drafts.set(channel, text);
    this.shelf.write(`draft.${channel}`, text || null);
    this.post.changed();
  }

  /** Sent, but not yet confirmed. */
  pending(channel: Channel): string[] {
    return [...this.outbox].filter((message) => message.channel === channel).map(({ text }) => text);
  }

  async send(channel: Channel): Promise<void> {
    const message = { channel, text: this.draft(channel) };
    if (message.text.trim() === '') return;
    this.outbox.add(message);
    this.write(channel, '');
    const delivered = await this.post.send(message.text, channel === 'table' ? undefined : channel);
    this.outbox.delete(message);
    if (!delivered) this.write(channel, `${message.text} ${this.draft(channel)}`.trimEnd());
    this.post.changed();
  }

  private mark(channel: Channel): number {
    const mark = this.marks.get(channel) ?? this.shelf.read<number>(`read.${channel}`) ?? 0;
    this.marks.set(channel, mark);
    return mark;
  }
}
