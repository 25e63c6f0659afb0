import type { TableSnapshot } from '../../shared/sync.ts';
import type { SeatId } from '../../shared/table.ts';
import { History } from '../net/history.ts';
import type { Visit } from '../table/visit.ts';
import { Absence } from './absence.ts';
import { Conversations } from './conversations.ts';
import { Herald } from './herald.ts';
import { Notebook } from './notebook.ts';
import { Shelf } from './shelf.ts';

/** What one seat reads and writes beside the game. They are made anew if the page's seat changes. */
export class Papers {
  readonly you: SeatId | null;
  readonly conversations: Conversations;
  readonly notebook: Notebook;
  readonly absence: Absence;
  readonly herald: Herald;
  private readonly visit: Visit;

  constructor(visit: Visit, { you, notes }: TableSnapshot) {
    const { line, chat, changed } = visit;
    const shelf = new Shelf(visit.code, you);
    const privateChat = new History(async (before) => {
      const reply = await line.query('private-chat-history', { before });
      return reply?.ok ? reply.result : null;
    }, changed);
    const send = (text: string, to?: SeatId): Promise<boolean> => visit.send('chat', to ? { text, to } : { text });
    this.visit = visit;
    this.you = you;
    this.conversations = new Conversations(you, { chat, privateChat, send, changed }, shelf);
    this.notebook = new Notebook(notes, (text, base) => line.command('notes', { text, base }), shelf, changed);
    this.absence = new Absence(shelf);
    this.herald = new Herald(changed);
  }

  see(snapshot: TableSnapshot): void {
    const { absence, visit } = this;
    absence.see(snapshot.log.at(-1), !document.hidden);
    void visit.log.follow(snapshot.log, absence.missed?.after.index);
    this.conversations.see(snapshot);
    this.notebook.see(snapshot.notes);
    this.herald.see(snapshot);
  }

  /** To be called when the page is hidden or shown, and when its connection is lost. */
  glance(): void {
    const { snapshot, line, changed } = this.visit;
    // A phone drops the socket of a hidden page, and what was missed is known only from the next state.
    if (line.state.status !== 'open') this.absence.see(undefined, false);
    else if (snapshot) this.absence.see(snapshot.log.at(-1), !document.hidden);
    changed();
  }
}
