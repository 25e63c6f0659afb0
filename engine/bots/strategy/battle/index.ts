import { CARDS, type CardId, isCardId } from '../../../../shared/cards.ts';
import { type Answer, NONE } from '../../../../shared/forms.ts';
import type { Repertoire } from '../../know.ts';
import { best } from '../../mind.ts';
import { isLegal } from '../../tactics.ts';
import type { Slot } from '../hands.ts';
import type { Strategist } from '../strategist.ts';
import { chooseBattle, chooseLosses } from './choices.ts';
import { type Means, type Plan, plansFor } from './planner.ts';
import { expectedPlans, type FoePlan, type Reading, readBattle } from './reading.ts';
import { stakesOf } from './stakes.ts';

/** How many plans are put to the form before the rest is left to chance. */
const PLANS_TRIED = 12;

function cardsOf(values: readonly string[]): (CardId | null)[] {
  return values.map((value) => (isCardId(value) ? value : null));
}

/** One card of each sort will do. Worthless cards are told apart by slot, so that two can be played. */
function distinct(mind: Strategist, offered: readonly (CardId | null)[], slot: Slot): (CardId | null)[] {
  const cards = slot === 'weapon' ? offered : offered.toReversed();
  const sortOf = (card: CardId | null): string | null =>
    card && (CARDS[card].named || Object.keys(mind.lore.card(card)).length > 0 ? card : CARDS[card].kinds.join());
  return cards.filter((card, index) => cards.findIndex((other) => sortOf(other) === sortOf(card)) === index);
}

function allowedDials(mind: Strategist): readonly number[] | undefined {
  const field = mind.field('dial');
  return field?.type === 'number' ? field.allowed : undefined;
}

/** What the open form offers for each slot, or else what the usual rules would. */
function meansOf(mind: Strategist, { territory }: Reading): Means {
  const { hand } = mind.own;
  const slot = (name: Slot): (CardId | null)[] => {
    const offered = mind.options(name);
    const usual = hand.filter((card) => CARDS[card].role === name || CARDS[card].role === 'worthless');
    return distinct(mind, offered.length > 0 ? cardsOf(offered) : [null, ...usual], name);
  };
  const offered = mind.options('leader').map((id) => (id === NONE ? null : id));
  const usual = [...mind.odds.leaders(mind.me, territory.id), ...mind.cards('hero')];
  return {
    leaders: offered.length > 0 ? offered : usual.length > 0 ? usual : [null],
    weapons: slot('weapon'),
    defenses: slot('defense'),
  };
}

/** The seat's plans for the open form, the best first. */
export function rankPlans(mind: Strategist, reading: Reading, foePlans: readonly FoePlan[]): Plan[] {
  return plansFor(mind, reading, stakesOf(mind, reading, allowedDials(mind)), meansOf(mind, reading), foePlans);
}

function planAnswer(mind: Strategist, reading: Reading, plan: Plan): Answer | undefined {
  const { leader, weapon, defense, commitment } = plan;
  const answer: Answer = { leader: leader ?? NONE, weapon: weapon ?? NONE, defense: defense ?? NONE };
  for (const { name, value } of reading.extras) if (mind.options(name, answer).includes(value)) answer[name] = value;
  answer.dial = commitment.dial;
  const field = mind.field('support', answer);
  if (field?.type === 'number')
    answer.support = best(field.allowed ?? [], (amount) => -Math.abs(amount - commitment.support)) ?? field.min;
  return isLegal(mind, answer) ? answer : undefined;
}

/** The best plan against these plans of the foe. */
export function bestPlan(mind: Strategist, reading: Reading, foePlans: readonly FoePlan[]): Answer {
  for (const plan of rankPlans(mind, reading, foePlans).slice(0, PLANS_TRIED)) {
    const answer = planAnswer(mind, reading, plan);
    if (answer) return answer;
  }
  return {};
}

/** Fixes the one element that the open form asks for, as it would be in the best plan. */
export function fixElement(mind: Strategist): Answer | undefined {
  const reading = readBattle(mind);
  const name = mind.seat.quote(mind.id).fields[0]?.name;
  const [plan] = reading ? rankPlans(mind, reading, expectedPlans(mind, reading)) : [];
  if (!plan) return undefined;
  const isSlot = name === 'leader' || name === 'weapon' || name === 'defense';
  return isSlot ? { [name]: plan[name] ?? NONE } : { dial: plan.commitment.dial };
}

function makePlan(mind: Strategist): Answer {
  const reading = readBattle(mind);
  return reading ? bestPlan(mind, reading, expectedPlans(mind, reading)) : {};
}

export const battle: Repertoire<Strategist> = {
  decisions: { 'battle.plan': makePlan, 'battle.choose': chooseBattle, 'battle.casualties': chooseLosses },
};
