import type { FactionId } from '../../../shared/factions.ts';
import { NONE } from '../../../shared/forms.ts';
import { nameOf } from '../../../shared/names.ts';
import { extraValue } from '../../../shared/plan-extras.ts';
import type { BattlePlan } from '../../../shared/view.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { forecastOf } from './forecast.ts';
import { costOf, coveredSupport, type Planner, planNotes, plannerFor, type Slot } from './plan-rules.ts';
import { type Draft, solve, valuesOf, whyNot, withElement } from './solver.ts';
import { battlefield, sideFor } from './state.ts';

const LABELS: Readonly<Record<Slot, string>> = { leader: 'Leader', weapon: 'Weapon', defense: 'Defense' };

/** Asks for a leader or a card that fits the rest of the draft. Null is "none". */
function slotField<Key extends Slot>(
  form: Form,
  { space, rules }: Planner,
  draft: Draft,
  slot: Key,
  values: readonly BattlePlan[Key][],
): BattlePlan[Key] | undefined {
  return form.one({
    name: slot,
    label: LABELS[slot],
    items: values.map((value) => ({ id: value ?? NONE, value })),
    text: ({ id }) => (id === NONE ? 'None' : nameOf(id)),
    refuse: ({ value }) => whyNot(space, rules, withElement(draft, slot, value)),
  })?.value;
}

/** Asks for the dial or the support, out of the values that fit the rest of the draft. */
export function amountField(form: Form, planner: Planner, draft: Draft, name: 'dial' | 'support'): number | undefined {
  const { space, rules } = planner;
  const values = name === 'dial' ? [...space.dials.keys()] : (space.dials.get(draft.dial ?? 0) ?? []);
  const given = form.peek(name);
  if (typeof given === 'number' && values.includes(given)) {
    const refusal = whyNot(space, rules, withElement(draft, name, given));
    if (refusal) form.reject(refusal);
    // Listing the others is the dear part, and a check has no use for it.
    else if (!form.shows(name)) return form.number({ name, label: name, min: given, max: given, allowed: [given] });
  }
  const allowed = values.filter((value) => solve(space, rules, withElement(draft, name, value)));
  const [min = 0] = allowed;
  const max = allowed.at(-1) ?? 0;
  if (name === 'dial') return form.number({ name, label: 'Dial', min, max, allowed });
  return form.number({ name, label: 'Spice support', min, max, allowed, preset: min });
}

function givenSlot<Key extends Slot>(
  form: Form,
  { space, rules }: Planner,
  draft: Draft,
  slot: Key,
  values: readonly BattlePlan[Key][],
): BattlePlan[Key] | undefined {
  const value = values.find((item) => (item ?? NONE) === form.peek(slot));
  return value !== undefined && solve(space, rules, withElement(draft, slot, value)) ? value : undefined;
}

/** The slots that the answer fills, as far as they fit together, so that each can be judged against the others. */
function givenSlots(form: Form, planner: Planner): Draft {
  const draft: Draft = { extras: {} };
  draft.leader = givenSlot(form, planner, draft, 'leader', planner.space.leaders);
  draft.weapon = givenSlot(form, planner, draft, 'weapon', planner.space.weapons);
  draft.defense = givenSlot(form, planner, draft, 'defense', planner.space.defenses);
  return draft;
}

/** Asks for each extra and puts it in the draft. A plan leaves out those at 0. */
function extraFields(form: Form, { space, rules }: Planner, draft: Draft): BattlePlan['extras'] | undefined {
  const extras: BattlePlan['extras'] = {};
  for (const extra of space.extras) {
    const { name, label } = extra;
    const value = form.one({
      name,
      label,
      items: valuesOf(extra).map(String),
      text: (item) => extraValue(name, Number(item)),
      refuse: (item) => whyNot(space, rules, { ...draft, extras: { ...draft.extras, [name]: Number(item) } }),
      preset: '0',
    });
    if (value !== undefined) draft.extras[name] = Number(value);
    if (Number(value) > 0) extras[name] = Number(value);
  }
  return space.extras.every(({ name }) => draft.extras[name] !== undefined) ? extras : undefined;
}

export function planFields(form: Form, game: Game, faction: FactionId): BattlePlan | undefined {
  const planner = plannerFor(game, faction);
  const { space } = planner;
  const draft = givenSlots(form, planner);
  draft.leader = slotField(form, planner, draft, 'leader', space.leaders);
  draft.weapon = slotField(form, planner, draft, 'weapon', space.weapons);
  draft.defense = slotField(form, planner, draft, 'defense', space.defenses);
  const extras = extraFields(form, planner, draft);
  if (form.hasShownFocus) return undefined;
  draft.dial = amountField(form, planner, draft, 'dial');
  const { leader, weapon, defense, dial } = draft;
  const canSupport = [...space.dials.values()].some((amounts) => amounts.some((amount) => amount > 0));
  if (dial !== undefined) draft.support = canSupport ? amountField(form, planner, draft, 'support') : 0;
  const { support } = draft;
  if (form.showsAll) for (const text of planNotes.gather(game, { faction, draft })) form.note(text);
  if (form.explains) form.quote.forecast = forecastOf(game, faction, draft);
  if (dial === undefined || !extras) return undefined;
  if (leader === undefined || weapon === undefined || defense === undefined || support === undefined) return undefined;
  const cost = costOf(draft, coveredSupport(game, faction));
  if (canSupport || cost > 0) form.cost(cost);
  return { leader, weapon, defense, dial, support, extras };
}

export const sealPlan = defineDecision<BattlePlan>('battle.plan', {
  rule: 'BAT-6',
  seals: true,
  title: (game) => `Battle plan for ${battlefield(game).name}`,
  form(form, game, faction) {
    form.confirm('Seal plan');
    return planFields(form, game, faction);
  },
  resolve(game, faction, plan) {
    sideFor(game, faction).plan = plan;
    game.log('BAT-6', '{faction} seals its battle plan.', { faction });
  },
});
