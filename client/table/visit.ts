import { DEFAULT_ORDERS, isWaived, type Orders } from '../../shared/orders.ts';
import type { Command, Problem, RequestFields } from '../../shared/protocol.ts';
import { readBanner, readTable, type SyncedState, type TableSnapshot } from '../../shared/sync.ts';
import type { ChatLine, LogLine } from '../../shared/table.ts';
import type { BattleView, DecisionPrompt } from '../../shared/view.ts';
import { Desk } from '../form/desk.ts';
import type { Complaint, Referee } from '../form/draft.ts';
import { Papers } from '../journal/papers.ts';
import { forgetSeat, saveSeat } from '../memory.ts';
import { connect } from '../net/dial.ts';
import { History } from '../net/history.ts';
import type { Line } from '../net/line.ts';
import { haltOf } from '../notices.ts';
import { Stopwatch } from './countdown.ts';
import { latestBattle } from './rewinds.ts';

function complaintOf({ message, rule }: Problem): Complaint {
  return { reason: message, rule };
}

function refereeOn(line: Line): Referee {
  return {
    async quote(decision, answer) {
      const reply = await line.query('quote', { decision, answer });
      return reply && (reply.ok ? reply.result : complaintOf(reply.error));
    },
    async act(decision, answer) {
      const problem = await line.command('act', { decision, answer });
      return problem && complaintOf(problem);
    },
  };
}

/** All that this page knows of its table, kept up to date. */
export class Visit {
  snapshot: TableSnapshot | null = null;
  papers: Papers | null = null;
  banner: string | null = null;
  /** Kept past the end of its turn, which against bots can come a second later. */
  lastBattle: BattleView | null = null;
  /** Why the latest command was refused. */
  complaint: Complaint | null = null;
  readonly code: string;
  readonly token: string;
  readonly line: Line;
  readonly desk: Desk;
  readonly log: History<LogLine>;
  readonly chat: History<ChatLine>;
  readonly stopwatch = new Stopwatch();
  readonly changed: () => void;
  /** Told of every change, for what is drawn outside the page's root. */
  readonly watchers = new Set<() => void>();
  /** Changes of orders that are on their way, so that a quick second change builds on the first. */
  private readonly ordering = new Set<Partial<Orders>>();
  private readonly sending = new Set<string>();
  /** The view that the desk last saw, so that chat and presence cost no quotes. */
  private quotedFor = '';
  private remembered = '';

  constructor(code: string, token: string, redraw: () => void) {
    const changed = (): void => {
      redraw();
      for (const watcher of this.watchers) watcher();
    };
    this.code = code;
    this.token = token;
    this.changed = changed;
    this.line = connect(
      `/api/games/${code}/join`,
      { token },
      {
        onState: (state) => this.see(state),
        onStatus: () => {
          this.quotedFor = '';
          if (this.line.state.status === 'lost') this.papers?.glance();
          changed();
        },
      },
    );
    this.desk = new Desk(refereeOn(this.line), changed);
    this.log = new History(async (before) => {
      const reply = await this.line.query('log', { before });
      return reply?.ok ? reply.result : null;
    }, changed);
    this.chat = new History(async (before) => {
      const reply = await this.line.query('chat-history', { before });
      return reply?.ok ? reply.result : null;
    }, changed);
  }

  isSending(type: Command['type']): boolean {
    return this.sending.has(type);
  }

  complain(reason: string): void {
    this.complaint = { reason };
    this.changed();
  }

  /** Says whether it was carried out; a refusal is left in `complaint`. */
  async send<Type extends Command['type']>(type: Type, fields: RequestFields<Type>): Promise<boolean> {
    this.sending.add(type);
    this.complaint = null;
    const problem = await this.line.command(type, fields);
    this.sending.delete(type);
    if (problem) this.complaint = complaintOf(problem);
    this.changed();
    return !problem;
  }

  /** The seat's decision, unless it is a window that will pass by itself and that the seat has no use for. */
  get summons(): DecisionPrompt | undefined {
    const { snapshot, desk } = this;
    if (haltOf(snapshot?.table)) return undefined;
    const decision = snapshot?.view?.seat?.decisions[0];
    if (decision?.manner !== 'window') return decision;
    if (isWaived(this.orders, decision.about)) return undefined;
    const canPlay = desk.prompt?.id === decision.id && desk.draft?.quote?.confirm;
    return !snapshot?.countdown || snapshot.standing?.holding || canPlay ? decision : undefined;
  }

  get orders(): Orders {
    return Object.assign({}, this.snapshot?.standing?.orders ?? DEFAULT_ORDERS, ...this.ordering);
  }

  async order(changes: Partial<Orders>): Promise<void> {
    this.ordering.add(changes);
    this.changed();
    await this.send('orders', changes);
    this.ordering.delete(changes);
    this.changed();
  }

  /** A page that has just connected did not see the countdown start. */
  private async askTimeLeft(): Promise<void> {
    const reply = await this.line.query('time-left', {});
    if (reply?.ok && reply.result !== null) this.stopwatch.set(reply.result);
    this.changed();
  }

  private see(state: SyncedState): void {
    const snapshot = readTable(state);
    if (!snapshot) return;
    const { view } = snapshot;
    const halted = haltOf(snapshot.table) !== null;
    this.banner = readBanner(state);
    this.remember(snapshot);
    this.lastBattle = latestBattle(snapshot, this.lastBattle, this.snapshot?.logLength ?? 0);
    this.snapshot = snapshot;
    this.stopwatch.see(snapshot.countdown);
    // Later, when the line has marked itself open.
    if (this.quotedFor === '' && snapshot.countdown) queueMicrotask(() => void this.askTimeLeft());
    if (this.papers?.you !== snapshot.you) this.papers = new Papers(this, snapshot);
    this.papers.see(snapshot);
    const seen = JSON.stringify([view, snapshot.logLength, halted]);
    if (seen !== this.quotedFor) this.desk.see(halted ? null : (view?.seat ?? null));
    this.quotedFor = seen;
    this.changed();
  }

  private remember({ table, you }: TableSnapshot): void {
    const seat = table.seats.find(({ id }) => id === you);
    const held = seat && { title: table.title, name: seat.name, faction: seat.faction, status: table.status };
    const summary = held ? JSON.stringify(held) : '';
    if (summary === this.remembered) return;
    this.remembered = summary;
    if (held) saveSeat(this.code, this.token, held);
    else forgetSeat(this.code, this.token);
  }
}
