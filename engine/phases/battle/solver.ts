import type { CardId } from '../../../shared/cards.ts';
import type { Refusal } from '../../../shared/forms.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import type { BattlePlan } from '../../../shared/view.ts';

/** A plan with some elements still open. */
export interface Draft extends Partial<Omit<BattlePlan, 'extras'>> {
  extras: Partial<Record<string, number>>;
}

export interface PlanRule {
  refusal: Refusal;
  /** False only if no way of filling the open elements could satisfy the rule; exact once none is open. */
  allows(draft: Draft): boolean;
  /** A rule that binds only if it can be obeyed together with the rules before it. */
  ifAble?: boolean;
}

/** A box to tick, or an amount, that a faction or module adds to the plan. */
export interface Extra {
  name: string;
  label: string;
  /** The highest value. 1 unless given. */
  most?: number;
  /** Further cards that it lets into the weapon slot. */
  admits?(card: CardId): boolean;
}

export function valuesOf({ most = 1 }: Extra): number[] {
  return Array.from({ length: most + 1 }, (_, value) => value);
}

/** Everything a side could put in a plan, before any rule about combinations. */
export interface PlanSpace {
  leaders: readonly (LeaderId | CardId | null)[];
  weapons: readonly (CardId | null)[];
  defenses: readonly (CardId | null)[];
  extras: readonly Extra[];
  dials: ReadonlyMap<number, readonly number[]>;
}

function holds(rules: readonly PlanRule[], draft: Draft): boolean {
  for (const rule of rules) if (!rule.allows(draft)) return false;
  return true;
}

/** Tries each value for an open element, or only the one that is fixed, and undoes a try that leads nowhere. */
function fill<Holder, Key extends keyof Holder>(
  holder: Partial<Holder>,
  key: Key,
  values: Iterable<Holder[Key]>,
  leadsToPlan: (isNew: boolean) => boolean,
): boolean {
  const given = holder[key];
  for (const value of values) {
    if (given !== undefined && value !== given) continue;
    holder[key] = value;
    if (leadsToPlan(given === undefined)) return true;
  }
  holder[key] = given;
  return false;
}

/** Fills the draft from this depth on: the three slots, the dial and the support. The rules have allowed it so far. */
function search(space: PlanSpace, rules: readonly PlanRule[], draft: Draft, depth: number): boolean {
  const goOn = (isNew: boolean): boolean => (!isNew || holds(rules, draft)) && search(space, rules, draft, depth + 1);
  if (depth === 0) return fill(draft, 'leader', space.leaders, goOn);
  if (depth === 1) return fill(draft, 'weapon', space.weapons, goOn);
  if (depth === 2) return fill(draft, 'defense', space.defenses, goOn);
  if (depth === 3 && draft.dial !== undefined) return space.dials.has(draft.dial) && goOn(false);
  if (depth === 3) return fill(draft, 'dial', space.dials.keys(), goOn);
  return depth > 4 || fill(draft, 'support', space.dials.get(draft.dial ?? 0) ?? [], goOn);
}

/** The extras are filled before any rule is asked, so a rule may read a missing one as 0, as in a sealed plan. */
function searchExtras(space: PlanSpace, rules: readonly PlanRule[], draft: Draft, index: number): boolean {
  const extra = space.extras[index];
  if (!extra) return holds(rules, draft) && search(space, rules, draft, 0);
  return fill<Record<string, number>, string>(draft.extras, extra.name, valuesOf(extra), () =>
    searchExtras(space, rules, draft, index + 1),
  );
}

/** Finds a whole plan that keeps the fixed elements and obeys the rules. Orders, disclosures and promises all use it. */
export function solve(space: PlanSpace, rules: readonly PlanRule[], fixed: Draft = { extras: {} }): Draft | undefined {
  const { leader, weapon, defense, dial, support, extras } = fixed;
  const draft: Draft = {
    leader,
    weapon,
    defense,
    dial,
    support,
    extras: space.extras.length > 0 ? { ...extras } : extras,
  };
  return searchExtras(space, rules, draft, 0) ? draft : undefined;
}

/** A copy of a draft with one element set. */
export function withElement<Key extends keyof Draft>(draft: Draft, element: Key, value: Draft[Key]): Draft {
  const { leader, weapon, defense, dial, support, extras } = draft;
  const copy: Draft = { leader, weapon, defense, dial, support, extras };
  copy[element] = value;
  return copy;
}

/** Drops each `ifAble` rule that cannot be obeyed together with those kept before it. */
export function bindingRules(space: PlanSpace, rules: readonly PlanRule[]): PlanRule[] {
  const binding = rules.filter((rule) => !rule.ifAble);
  for (const rule of rules) if (rule.ifAble && solve(space, [...binding, rule])) binding.push(rule);
  return binding;
}

/** The first rule that, with those before it, leaves no plan with these elements. */
export function whyNot(space: PlanSpace, rules: readonly PlanRule[], fixed: Draft): Refusal | undefined {
  if (solve(space, rules, fixed)) return undefined;
  const culprit = rules.find((_, index) => !solve(space, rules.slice(0, index + 1), fixed));
  return culprit?.refusal ?? { rule: 'BAT-6', reason: 'No legal plan has that.' };
}
