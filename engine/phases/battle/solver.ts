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

/** A box to tick that a faction or module adds to the plan. */
export interface Extra {
  name: string;
  label: string;
}

/** Everything a side could put in a plan, before any rule about combinations. */
export interface PlanSpace {
  leaders: readonly (LeaderId | CardId | null)[];
  weapons: readonly (CardId | null)[];
  defenses: readonly (CardId | null)[];
  extras: readonly Extra[];
  dials: ReadonlyMap<number, readonly number[]>;
}

/** Finds a whole plan that keeps the fixed elements and obeys the rules. Voice, Prescience and promises all use it. */
export function solve(space: PlanSpace, rules: readonly PlanRule[], fixed: Draft = { extras: {} }): Draft | undefined {
  const draft: Draft = { ...fixed, extras: { ...fixed.extras } };

  function holds(): boolean {
    for (const rule of rules) if (!rule.allows(draft)) return false;
    return true;
  }

  function fill<Holder, Key extends keyof Holder>(
    holder: Partial<Holder>,
    key: Key,
    values: Iterable<Holder[Key]>,
    rest: () => boolean,
  ): boolean {
    const given = holder[key];
    for (const value of values) {
      if (given !== undefined && value !== given) continue;
      holder[key] = value;
      if (holds() && rest()) return true;
    }
    holder[key] = given;
    return false;
  }

  function fillExtras(index: number): boolean {
    const extra = space.extras[index];
    if (extra)
      return fill<Record<string, number>, string>(draft.extras, extra.name, [0, 1], () => fillExtras(index + 1));
    return fill(draft, 'dial', space.dials.keys(), () =>
      fill(draft, 'support', space.dials.get(draft.dial ?? 0) ?? [], () => true),
    );
  }

  const solved = fill(draft, 'leader', space.leaders, () =>
    fill(draft, 'weapon', space.weapons, () => fill(draft, 'defense', space.defenses, () => fillExtras(0))),
  );
  return solved ? draft : undefined;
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
