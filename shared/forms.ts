import type { FactionId } from './factions.ts';
import type { ForceKind, PlaceId } from './forces.ts';
import type { Forecast } from './forecast.ts';

export interface Refusal {
  reason: string;
  rule: string;
}

export type AnswerValue = string | number | boolean | string[] | Record<string, number>;
/** Values by field name, or `PASS`. */
export type Answer = Record<string, AnswerValue>;
export const PASS: Answer = Object.freeze({ pass: true });
/** The option that stands for no leader or no card. */
export const NONE = 'none';

export interface Action {
  seat: FactionId;
  /** The id of a decision or an offer. */
  decision: string;
  answer: Answer;
}

export interface Option {
  /** For a faction, leader, card or place, its id. */
  value: string;
  label: string;
  disabled?: Refusal;
}

interface FieldOf<Type extends string, Value> {
  type: Type;
  name: string;
  label: string;
  /** What the answer would hold as it stands: the value given if it is legal, else a harmless preset, if any. */
  value?: Value;
}

export interface OneField extends FieldOf<'one', string> {
  options: Option[];
}

export interface SomeField extends FieldOf<'some', string[]> {
  options: Option[];
  min: number;
  max: number;
}

export interface NumberField extends FieldOf<'number', number> {
  min: number;
  max: number;
  /** Every legal value, when they are not simply the whole numbers from `min` to `max`. */
  allowed?: readonly number[];
}

export interface PlaceField extends FieldOf<'place', string> {
  scale: 'space' | 'territory';
  options: Option[];
}

export interface ForcesRow {
  key: string;
  faction: FactionId;
  place: PlaceId;
  kind: ForceKind;
  min: number;
  max: number;
}

/** Answered with a count for each row's key; `min` and `max` bound the sum. */
export interface ForcesField extends FieldOf<'forces', Record<string, number>> {
  rows: ForcesRow[];
  min: number;
  max: number;
  /** Where only some are paid for, how many come free. */
  free?: number;
}

export interface TextField extends FieldOf<'text', string> {
  maxLength: number;
}

export type Field = OneField | SomeField | NumberField | PlaceField | ForcesField | TextField;

/** A form as it stands for a partial answer. Later fields appear as earlier ones are filled. */
export interface Quote {
  fields: Field[];
  /** The button that sends the fields; null when passing is all there is to do. */
  confirm: string | null;
  /** The button that sends `PASS`. */
  pass: { label: string; disabled?: Refusal } | null;
  /** Whether the fields' values are a legal answer. */
  complete: boolean;
  /** The spice it would cost, once known. */
  cost: number | null;
  notes: string[];
  /** Why a value that was given is not accepted. */
  refusal: Refusal | null;
  /** In a person's quote for a battle plan. */
  forecast?: Forecast;
}

/** The answer that a quote's fields hold. */
export function answerOf(quote: Quote): Answer {
  const answer: Answer = {};
  for (const field of quote.fields) if (field.value !== undefined) answer[field.name] = field.value;
  return answer;
}
