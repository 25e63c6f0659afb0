import type { TableSnapshot } from '../../shared/sync.ts';
import { type ChatLine, compareLines, type LogLine } from '../../shared/table.ts';
import { h, type Piece } from '../dom.ts';
import { LOG_START } from './absence.ts';
import { chatDigest, logDigest } from './digest.ts';

/** The least time between two announcements. */
export const BREATH_MS = 4000;

type News = Pick<TableSnapshot, 'log' | 'chat' | 'privateChat' | 'you'>;

function after<Line extends ChatLine>(lines: readonly Line[], known: readonly Line[]): Line[] {
  return lines.filter(({ index }) => index > (known.at(-1)?.index ?? 0));
}

/** Tells a screen reader of new log lines and messages. What comes in a burst is gathered and told in brief. */
export class Herald {
  private known: News | undefined;
  private events: LogLine[] = [];
  private messages: ChatLine[] = [];
  private sentences: string[] = [];
  private told = 0;
  private resting = false;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** What the page finds when it opens is not news. */
  see(news: News): void {
    const { known = news } = this;
    this.known = news;
    const last = known.log.at(-1) ?? LOG_START;
    this.events.push(...news.log.filter((line) => compareLines(line, last) > 0));
    const messages = [...after(news.chat, known.chat), ...after(news.privateChat, known.privateChat)];
    this.messages.push(...messages.filter(({ seat }) => seat !== news.you));
    if (!this.resting) this.speak();
  }

  /** New elements each time, so that the same words said again are read again. */
  draw(): Piece {
    const sentences = this.sentences.map((text) => h('p', { key: String(this.told) }, text));
    return h('div.unseen.herald', { 'aria-live': 'polite' }, sentences);
  }

  private speak(): void {
    const sentences = [...chatDigest(this.messages), ...logDigest(this.events)];
    this.messages = [];
    this.events = [];
    this.resting = sentences.length > 0;
    if (this.resting) setTimeout(() => this.speak(), BREATH_MS);
    else if (this.sentences.length === 0) return;
    this.sentences = sentences;
    this.told++;
    this.changed();
  }
}
