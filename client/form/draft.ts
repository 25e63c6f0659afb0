import { type Answer, type AnswerValue, answerOf, type Field, type Quote, type Refusal } from '../../shared/forms.ts';

/** Why the server said no. Only the rules give a rule id. */
export interface Complaint {
  reason: string;
  rule?: string | undefined;
}

export interface Referee {
  /** Null when the connection was lost before the reply. */
  quote(decision: string, partial: Answer): Promise<Quote | Complaint | null>;
  /** Settles only when the server has answered, however many reconnections that takes. Null means accepted. */
  act(decision: string, answer: Answer): Promise<Complaint | null>;
}

export function sumOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}

function isCounts(value: AnswerValue | undefined): value is Record<string, number> {
  return typeof value === 'object' && !Array.isArray(value);
}

/** Whether a value is still on its way to being an answer, such as one of two ticks or a half-typed number. */
function isUnfinished(field: Field, value: AnswerValue): boolean {
  if (field.type === 'one' || field.type === 'place' || field.type === 'text') return false;
  if (field.type === 'number' && field.allowed) return !field.allowed.some((allowed) => allowed === value);
  let size = value;
  if (Array.isArray(value)) size = value.length;
  else if (isCounts(value)) size = sumOf(value);
  return typeof size !== 'number' || !Number.isInteger(size) || size < field.min || size > field.max;
}

/** Whether an unfinished value still speaks of this field's options or rows. */
function stillFits(field: Field | undefined, value: AnswerValue): boolean {
  if (field?.type === 'some' && Array.isArray(value)) {
    return value.every((chosen) => field.options.some((option) => option.value === chosen && !option.disabled));
  }
  if (field?.type === 'forces' && isCounts(value)) {
    return Object.entries(value).every(([key, count]) => field.rows.some((row) => row.key === key && count <= row.max));
  }
  return field?.type === 'number';
}

function same(one: AnswerValue | undefined, other: AnswerValue | undefined): boolean {
  if (isCounts(one) && isCounts(other)) {
    return Object.keys({ ...one, ...other }).every((key) => (one[key] ?? 0) === (other[key] ?? 0));
  }
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The answer being put together for one decision or offer. It knows no rules: it asks for a quote at every change. */
export class Draft {
  quote: Quote | null = null;
  status: 'open' | 'sending' | 'accepted' = 'open';
  /** The values the latest quote accepted, with any edits made since. */
  answer: Answer = {};
  /** Whether the player has put any work into it. */
  touched = false;
  private readonly decision: string;
  private readonly referee: Referee;
  private readonly changed: () => void;
  private unfinished: Answer = {};
  /** Kept apart so that words survive while their field is blank or out of sight. */
  private readonly words: Answer = {};
  /** The fields edited since the latest quote. */
  private readonly edited = new Set<string>();
  private objection: Complaint | null = null;
  private asking = false;
  private overtaken = false;

  constructor(decision: string, referee: Referee, changed: () => void) {
    this.decision = decision;
    this.referee = referee;
    this.changed = changed;
  }

  get complaint(): Complaint | null {
    return this.objection ?? this.quote?.refusal ?? null;
  }

  /** Whether the quote on show is for the values on show. */
  get settled(): boolean {
    return this.quote !== null && this.edited.size === 0;
  }

  get confirmable(): boolean {
    const { quote } = this;
    const whole = quote?.complete === true && !quote.refusal && Object.keys(this.unfinished).length === 0;
    return whole && this.settled && this.status === 'open';
  }

  shown({ name }: Field): AnswerValue | undefined {
    return this.words[name] ?? this.unfinished[name] ?? this.answer[name];
  }

  ticked(field: Field): string[] {
    const value = this.shown(field);
    return Array.isArray(value) ? value : [];
  }

  counts(field: Field): Record<string, number> {
    const value = this.shown(field);
    return isCounts(value) ? value : {};
  }

  set(field: Field, value: AnswerValue): void {
    if (this.status !== 'open') return;
    const { name } = field;
    if (field.type === 'text') this.words[name] = value;
    delete this.unfinished[name];
    delete this.answer[name];
    if (isUnfinished(field, value)) this.unfinished[name] = value;
    else this.answer[name] = value;
    this.edited.add(name);
    this.touched = true;
    this.objection = null;
    this.changed();
    void this.refresh();
  }

  /** One request is out at a time. A reply that an edit or a new view has overtaken is dropped, and we ask again. */
  async refresh(): Promise<void> {
    this.overtaken = true;
    if (this.asking) return;
    this.asking = true;
    while (this.overtaken && this.status === 'open') {
      this.overtaken = false;
      const reply = await this.referee.quote(this.decision, { ...this.words, ...this.answer });
      if (this.overtaken || !reply) continue;
      if ('reason' in reply) this.objection = reply;
      else this.adopt(reply);
      this.changed();
    }
    this.asking = false;
  }

  async send(answer: Answer): Promise<void> {
    if (this.status !== 'open') return;
    this.status = 'sending';
    this.changed();
    this.objection = await this.referee.act(this.decision, answer);
    this.status = this.objection ? 'open' : 'accepted';
    this.changed();
    await this.refresh();
  }

  private adopt(quote: Quote): void {
    const given = this.answer;
    this.answer = answerOf(quote);
    const dropped = quote.fields.filter(({ name, value }) => name in given && !same(given[name], value));
    this.unfinished = Object.fromEntries(
      Object.entries(this.unfinished).filter(([name, value]) => {
        const field = quote.fields.find((candidate) => candidate.name === name);
        return field && stillFits(field, value) && isUnfinished(field, value);
      }),
    );
    if (quote.refusal && dropped.length > 0) this.askWithout(dropped, quote.refusal);
    else {
      if (!this.quote) this.objection = null;
      this.quote = quote;
      this.edited.clear();
    }
  }

  /** A later value that gives way to an edit needs no comment; a refused edit, or a value the game overtook, does. */
  private askWithout(dropped: Field[], refusal: Refusal): void {
    if (this.edited.size === 0 || dropped.some(({ name }) => this.edited.has(name))) this.objection = refusal;
    this.overtaken = true;
  }
}
