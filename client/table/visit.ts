import { awaitsWord, VOTE_TITLES } from '../../shared/motions.ts';
import { DEFAULT_ORDERS, isWaived, type Orders } from '../../shared/orders.ts';
import type { Command, Problem, RequestFields } from '../../shared/protocol.ts';
import { readBanner, readTable, type SyncedState, type TableSnapshot } from '../../shared/sync.ts';
import type { ChatLine, LogLine, TableSeat } from '../../shared/table.ts';
import type { BattleView, DecisionPrompt } from '../../shared/view.ts';
import { Desk } from '../form/desk.ts';
import type { Complaint, Referee } from '../form/draft.ts';
import { Papers } from '../journal/papers.ts';
import { forgetSeat } from '../memory.ts';
import { connect } from '../net/dial.ts';
import { History } from '../net/history.ts';
import type { Line } from '../net/line.ts';
import { Timekeeper } from '../net/timekeeper.ts';
import { haltOf, isStill } from '../notices.ts';
import { Stopwatch } from './countdown.ts';
import type { Keyring } from './keyring.ts';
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
  /** The token that the snapshot was sent to. While another is being tried, its seat may be gone. */
  seenAs: string | null = null;
  papers: Papers | null = null;
  banner: string | null = null;
  /** Kept past the end of its turn, which against bots can come a second later. */
  lastBattle: BattleView | null = null;
  /** Why the latest command was refused. */
  complaint: Complaint | null = null;
  readonly code: string;
  readonly keys: Keyring;
  readonly time: Timekeeper;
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

  constructor(keys: Keyring, redraw: () => void) {
    const changed = (): void => {
      redraw();
      for (const watcher of this.watchers) watcher();
    };
    this.code = keys.code;
    this.keys = keys;
    this.time = new Timekeeper(changed);
    this.changed = changed;
    this.line = connect(`/api/games/${keys.code}/join`, () => ({ token: keys.token }), {
      onState: (state) => this.see(state),
      onStatus: () => {
        this.quotedFor = '';
        if (this.line.state.status === 'open') this.askTime();
        if (this.line.state.status === 'lost') this.papers?.glance();
        changed();
      },
    });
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

  get token(): string {
    return this.keys.token;
  }

  get ownSeat(): TableSeat | undefined {
    return this.snapshot?.table.seats.find(({ id }) => id === this.snapshot?.you);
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

  /** For a button: a second press while the first is on its way does nothing. */
  async sendOnce<Type extends Command['type']>(type: Type, fields: RequestFields<Type>): Promise<boolean> {
    return !this.isSending(type) && this.send(type, fields);
  }

  /** Moves the seat to a new token and carries on under it. Says whether that was done. */
  async replaceLink(): Promise<boolean> {
    const token = this.keys.prepare();
    const problem = await this.line.command('replace-link', { token });
    // The state tells first, and the command is then sent again under the new token, to be refused.
    if (!problem || this.token === token) return true;
    forgetSeat(this.code, token);
    this.complain(problem.message);
    return false;
  }

  /** What the table wants of this seat: a vote, or else its decision. */
  get call(): string | undefined {
    const { snapshot } = this;
    const you = snapshot?.you;
    if (!you || haltOf(snapshot.table)) return undefined;
    const motion = snapshot.table.motions?.find((each) => awaitsWord(each, you));
    return motion ? VOTE_TITLES[motion.kind] : this.summons?.title;
  }

  /** The seat's decision, unless it is a window that will pass by itself and that the seat has no use for. */
  get summons(): DecisionPrompt | undefined {
    const { snapshot, desk } = this;
    if (isStill(snapshot?.table)) return undefined;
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

  private askTime(): void {
    void this.time.set(async () => {
      const reply = await this.line.query('time', {});
      return reply?.ok ? reply.result : null;
    });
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
    if (this.keys.see(snapshot)) {
      this.line.rejoin();
      return;
    }
    const { view } = snapshot;
    const halted = isStill(snapshot.table);
    this.banner = readBanner(state);
    this.lastBattle = latestBattle(snapshot, this.lastBattle, this.snapshot?.logLength ?? 0);
    this.snapshot = snapshot;
    this.seenAs = this.token;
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
}
