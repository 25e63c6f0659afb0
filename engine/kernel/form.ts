import { countOf, type Stack } from '../../shared/forces.ts';
import type { Answer, AnswerValue, Field, ForcesRow, Option, Quote, Refusal } from '../../shared/forms.ts';
import { nameOf } from '../../shared/names.ts';

interface Labelled {
  name: string;
  label: string;
}

type Choosable = string | { id: string };

export interface ChoiceSpec<Item> extends Labelled {
  items: readonly Item[];
  /** Needed unless the items are factions, leaders, cards or places. */
  text?: (item: Item) => string;
  refuse?: (item: Item) => Refusal | undefined;
  preset?: Item;
}

export interface NumberSpec extends Labelled {
  min: number;
  max: number;
  allowed?: readonly number[];
  preset?: number;
}

export interface ForcesSpec extends Labelled {
  /** The most that may be taken from each stack, and any least. */
  stacks: readonly (Stack & { min?: number })[];
  min: number;
  max?: number;
  /** How many to suggest, taken from the first stacks. */
  preset?: number;
  /** Where only some are paid for, how many come free. */
  free?: number;
}

/** Which fields to describe: all, none (to check an answer), or one by name. */
export type Focus = boolean | string;

function idOf(item: Choosable): string {
  return typeof item === 'string' ? item : item.id;
}

function rowKey({ place, kind }: Stack): string {
  return `${place}/${kind}`;
}

function optionsOf<Item extends Choosable>({ items, text, refuse }: ChoiceSpec<Item>): Option[] {
  return items.map((item) => {
    const value = idOf(item);
    const label = text ? text(item) : nameOf(value);
    const disabled = refuse?.(item);
    return disabled ? { value, label, disabled } : { value, label };
  });
}

function onlyLegal<Item>({ items, refuse }: ChoiceSpec<Item>): Item | undefined {
  let only: Item | undefined;
  for (const item of items) {
    if (refuse?.(item)) continue;
    if (only !== undefined) return undefined;
    only = item;
  }
  return only;
}

/** The first `count` forces of these stacks. */
export function firstOf(stacks: readonly Stack[], count: number): Stack[] {
  const group: Stack[] = [];
  for (const { faction, place, kind, count: held } of stacks) {
    const taken = Math.min(held, count - countOf(group));
    if (taken > 0) group.push({ faction, place, kind, count: taken });
  }
  return group;
}

/**
 * A decision's form is a function that asks this object for one field after another. Each call describes the field
 * for a quote and returns its checked value, or undefined while it has none. So one piece of code is the screen, the
 * bots' menu and the referee.
 */
export class Form {
  readonly quote: Quote = {
    fields: [],
    confirm: 'Confirm',
    pass: null,
    complete: false,
    cost: null,
    notes: [],
    refusal: null,
  };
  /** Whether a person will read the quote, so that figures which no bot or check needs are worth working out. */
  readonly explains: boolean;
  private readonly answer: Answer;
  private readonly rule: string;
  private readonly focus: Focus;
  private readonly read: string[] = [];
  private missing: string | undefined;

  constructor(answer: Answer, rule: string, focus: Focus, explains = false) {
    this.explains = explains;
    this.answer = answer;
    this.rule = rule;
    this.focus = focus;
  }

  /** A value as it was given, unchecked, for fields that depend on later ones. */
  peek(name: string): AnswerValue | undefined {
    return Object.hasOwn(this.answer, name) ? this.answer[name] : undefined;
  }

  /** Whether this field is being described, and not merely checked. */
  shows(name: string): boolean {
    return this.focus === true || this.focus === name;
  }

  get showsAll(): boolean {
    return this.focus === true;
  }

  /** Whether the one field that was wanted is described, so that the form may stop. */
  get hasShownFocus(): boolean {
    return typeof this.focus === 'string' && this.quote.fields.length > 0;
  }

  /** Offers to pass, and says whether the seat does. */
  passes(label: string, disabled?: Refusal): boolean {
    this.quote.pass = disabled ? { label, disabled } : { label };
    if (this.peek('pass') !== true) return false;
    this.read.push('pass');
    if (disabled) this.reject(disabled);
    return !disabled;
  }

  confirm(label: string): void {
    this.quote.confirm = label;
  }

  /** Ends a form in which passing is all that is left. */
  onlyPass(why: Refusal): undefined {
    this.quote.confirm = null;
    if (this.focus === false) this.reject(why);
    else this.note(why.reason);
    return undefined;
  }

  cost(spice: number): void {
    this.quote.cost = spice;
  }

  note(text: string): void {
    this.quote.notes.push(text);
  }

  reject(refusal: Refusal): undefined {
    this.quote.refusal ??= refusal;
    return undefined;
  }

  one<Item extends Choosable>(spec: ChoiceSpec<Item>): Item | undefined {
    const item = this.chosen(spec);
    if (this.shows(spec.name))
      this.show({ type: 'one', name: spec.name, label: spec.label, options: optionsOf(spec) }, item && idOf(item));
    return item;
  }

  place(scale: 'space' | 'territory', spec: ChoiceSpec<string>): string | undefined {
    const place = this.chosen(spec);
    if (this.shows(spec.name))
      this.show({ type: 'place', name: spec.name, label: spec.label, scale, options: optionsOf(spec) }, place);
    return place;
  }

  some<Item extends Choosable>(spec: ChoiceSpec<Item>, min: number, max: number): Item[] | undefined {
    const all = min === spec.items.length ? spec.items.map(idOf) : undefined;
    const given = this.take(spec) ?? (min === 0 ? [] : all);
    const items = given === undefined ? this.lack(spec) : this.checkSome(spec, given, min, max);
    if (this.shows(spec.name))
      this.show(
        { type: 'some', name: spec.name, label: spec.label, options: optionsOf(spec), min, max },
        items?.map(idOf),
      );
    return items;
  }

  /** A box to tick, unticked by default. */
  flag(name: string, label: string, disabled?: Refusal): boolean {
    const spec: ChoiceSpec<string> = { name, label, items: ['yes'], text: () => label, refuse: () => disabled };
    return this.some(spec, 0, 1)?.length === 1;
  }

  number(spec: NumberSpec): number | undefined {
    const { label, min, max, allowed } = spec;
    const given = this.take(spec);
    let value = min === max ? min : spec.preset;
    if (typeof given === 'number' && (allowed?.includes(given) ?? isWhole(given, min, max))) value = given;
    else if (given !== undefined) {
      this.invalid(
        `${label} must be ${allowed ? `one of ${allowed.join(', ')}` : `a whole number from ${min} to ${max}`}.`,
      );
    }
    if (this.shows(spec.name))
      this.show({ type: 'number', name: spec.name, label: spec.label, min, max, ...(allowed && { allowed }) }, value);
    return value ?? this.lack(spec);
  }

  forces(spec: ForcesSpec): Stack[] | undefined {
    const { stacks, min } = spec;
    const held = countOf(stacks);
    const max = Math.min(spec.max ?? held, held);
    const given = this.take(spec);
    const forced = min === max && (stacks.length === 1 || min === held);
    const preset = forced ? min : (spec.preset ?? (min === 0 ? 0 : undefined));
    const group =
      (given === undefined ? undefined : this.checkForces(spec, given, max)) ??
      (preset === undefined ? undefined : firstOf(stacks, preset));
    if (this.shows(spec.name)) {
      const terms = { min, max, ...(spec.free !== undefined && { free: spec.free }) };
      this.show(
        { type: 'forces', name: spec.name, label: spec.label, rows: stacks.map(rowOf), ...terms },
        group && countsOf(group),
      );
    }
    return group ?? this.lack(spec);
  }

  text(spec: Labelled, maxLength: number): string | undefined {
    const given = this.take(spec);
    let text: string | undefined;
    if (typeof given === 'string' && given.length <= maxLength) text = given.trim() === '' ? undefined : given;
    else if (given !== undefined) this.invalid(`${spec.label} must be text of at most ${maxLength} characters.`);
    if (this.shows(spec.name)) this.show({ type: 'text', name: spec.name, label: spec.label, maxLength }, text);
    return text ?? this.lack(spec);
  }

  get lacksAnything(): boolean {
    return this.missing !== undefined;
  }

  /** Why the answer cannot be applied, once the form has run. */
  verdict(finished: boolean): Refusal | undefined {
    if (this.quote.refusal) return this.quote.refusal;
    for (const name in this.answer) {
      if (name === 'pass' && !this.read.includes(name)) return { rule: this.rule, reason: 'You cannot pass here.' };
      if (finished && !this.read.includes(name))
        return { rule: this.rule, reason: `This form has no field "${name}".` };
    }
    if (finished && !this.missing) return undefined;
    return {
      rule: this.rule,
      reason: `The answer is incomplete${this.missing ? `: "${this.missing}" is missing` : ''}.`,
    };
  }

  private take({ name }: Labelled): AnswerValue | undefined {
    this.read.push(name);
    return this.peek(name);
  }

  private lack({ label }: Labelled): undefined {
    this.missing ??= label;
    return undefined;
  }

  private invalid(reason: string): undefined {
    return this.reject({ rule: this.rule, reason });
  }

  private show<Shown extends Field>(field: Shown, value: Shown['value']): void {
    if (value !== undefined) field.value = value;
    this.quote.fields.push(field);
  }

  private chosen<Item extends Choosable>(spec: ChoiceSpec<Item>): Item | undefined {
    if (this.hasShownFocus) return this.lack(spec);
    const given = this.take(spec);
    const item = given === undefined ? undefined : this.checkOne(spec, given);
    if (item !== undefined) return item;
    if (spec.preset !== undefined && !spec.refuse?.(spec.preset)) return spec.preset;
    return onlyLegal(spec) ?? this.lack(spec);
  }

  private checkOne<Item extends Choosable>(spec: ChoiceSpec<Item>, given: AnswerValue): Item | undefined {
    const item = spec.items.find((candidate) => idOf(candidate) === given);
    if (item === undefined) return this.invalid(`${JSON.stringify(given)} is not an option for "${spec.label}".`);
    const refusal = spec.refuse?.(item);
    return refusal ? this.reject(refusal) : item;
  }

  private checkSome<Item extends Choosable>(
    spec: ChoiceSpec<Item>,
    given: AnswerValue,
    min: number,
    max: number,
  ): Item[] | undefined {
    if (!Array.isArray(given) || new Set(given).size !== given.length || given.length < min || given.length > max) {
      return this.invalid(`"${spec.label}" takes ${min === max ? min : `${min} to ${max}`} different options.`);
    }
    const items = given.map((value) => this.checkOne(spec, value)).filter((item) => item !== undefined);
    return items.length === given.length ? items : undefined;
  }

  private checkForces({ label, stacks, min }: ForcesSpec, given: AnswerValue, max: number): Stack[] | undefined {
    if (typeof given !== 'object' || !given || Array.isArray(given))
      return this.invalid(`"${label}" takes a count for each row.`);
    const keys = stacks.map(rowKey);
    const stray = Object.keys(given).find((key) => !keys.includes(key));
    if (stray !== undefined) return this.invalid(`"${label}" has no row "${stray}".`);
    const group: Stack[] = [];
    for (const stack of stacks) {
      const { faction, place, kind, min: least = 0 } = stack;
      const count = given[rowKey(stack)] ?? 0;
      if (!isWhole(count, least, stack.count)) {
        return this.invalid(`"${label}" takes ${least} to ${stack.count} from ${nameOf(place)}.`);
      }
      if (count > 0) group.push({ faction, place, kind, count });
    }
    if (isWhole(countOf(group), min, max)) return group;
    return this.invalid(`"${label}" takes ${min === max ? `exactly ${min}` : `${min} to ${max}`} in all.`);
  }
}

function countsOf(group: readonly Stack[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const stack of group) counts[rowKey(stack)] = stack.count;
  return counts;
}

function rowOf(stack: Stack & { min?: number }): ForcesRow {
  const { faction, place, kind, count, min = 0 } = stack;
  return { key: rowKey(stack), faction, place, kind, min, max: count };
}

function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
