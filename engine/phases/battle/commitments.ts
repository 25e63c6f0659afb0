import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import type { BattlePlan } from '../../../shared/view.ts';
import { committedSpice } from '../../core/spice.ts';
import { cardGuard, without } from '../../core/treachery.ts';
import { pauseFor, reopen } from '../../kernel/decisions.ts';
import { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { planFields, sealPlan } from './plan-form.ts';
import {
  costOf,
  costsAtMost,
  coveredSupport,
  meansOf,
  plannerFor,
  planOrders,
  planPromises,
  planSpace,
} from './plan-rules.ts';
import { solve, whyNot } from './solver.ts';
import { battles, cardsIn, findSide, knowsPlan, sidesOf, unseenPlan } from './state.ts';

/** Whether a side has yet to seal its plan. */
export function isPlanning(game: Game, faction: FactionId): boolean {
  return findSide(game, faction)?.plan === null;
}

function isBound(game: Game, faction: FactionId): boolean {
  return (
    isPlanning(game, faction) && planOrders.gather(game, faction).length + planPromises.gather(game, faction).length > 0
  );
}

/** Whether a battle is being fought whose support is still to be paid. */
export function isUnpaid(game: Game): boolean {
  const stage = battles(game).current?.stage;
  return stage === 'planning' || stage === 'revealed';
}

/** The plan whose cards and spice are still to be given up. */
function unpaidPlan(game: Game, faction: FactionId): BattlePlan | undefined {
  return isUnpaid(game) ? (findSide(game, faction)?.plan ?? undefined) : undefined;
}

function spareCards(game: Game, faction: FactionId, plan: BattlePlan): CardId[] {
  return cardsIn(plan).reduce(without, game.faction(faction).hand);
}

function leastCost(game: Game, faction: FactionId): number {
  const means = meansOf(game, faction);
  const covered = coveredSupport(game, faction);
  const { space, rules } = plannerFor(game, faction, means);
  let cost = 0;
  while (cost < means.spice - covered && !solve(space, [costsAtMost(cost, covered), ...rules])) cost += 1;
  return cost;
}

/** What a side could no longer keep to, if its own play set these marks and so changed its strength (ATR-6, TRE-17). */
export function brokenByMarks(game: Game, faction: FactionId, setMarks: (game: Game) => void): Refusal | undefined {
  if (!isBound(game, faction)) return undefined;
  const { marks } = game.state;
  const after = new Game(
    { ...game.state, marks: { ...marks, turn: { ...marks.turn }, battle: { ...marks.battle } } },
    game.ruleset,
  );
  setMarks(after);
  return whyNot(planSpace(after, faction, meansOf(game, faction)), plannerFor(game, faction).rules, { extras: {} });
}

/** A side cannot spend what its sealed plan holds, nor its means to keep its word (BAT-6, TRE-17). */
export const planCommitments: Plugin = [
  cardGuard.add((game, { faction, card }) => {
    const plan = unpaidPlan(game, faction);
    if (plan)
      return spareCards(game, faction, plan).includes(card) ? undefined : refuse('BAT-6', 'That card is in your plan.');
    if (!isBound(game, faction)) return undefined;
    const means = meansOf(game, faction);
    const poorer = planSpace(game, faction, { ...means, hand: without(means.hand, card) });
    return whyNot(poorer, plannerFor(game, faction, means).rules, { extras: {} });
  }),
  committedSpice.add((game, amount, { faction, purpose }) => {
    if (purpose === 'support' || !battles(game).current) return amount;
    if (isBound(game, faction)) return amount + leastCost(game, faction);
    const plan = unpaidPlan(game, faction);
    return plan ? amount + costOf(plan, coveredSupport(game, faction)) : amount;
  }),
  unseenPlan.add((game, { deal, side }) => {
    side.plan = null;
    const { faction } = side;
    // A plan that someone has been shown cannot be taken back.
    const isPrivate = game.order.every((seat) => seat === faction || !knowsPlan(game, seat, side));
    if (deal.guide?.reopens && isPrivate && pauseFor(game, sealPlan)?.asked.includes(faction))
      reopen(game, sealPlan, [faction]);
    else side.plan = deal.choose((form) => planFields(form, game, faction)).choice;
  }),
  knownPieces.add((game, viewer) =>
    sidesOf(game).flatMap((side) => {
      const { faction, plan } = side;
      if (!plan || !knowsPlan(game, viewer, side)) return [];
      return [plan.leader, plan.weapon, plan.defense].flatMap((piece) => (piece ? [{ faction, piece }] : []));
    }),
  ),
  invariants.add((game) =>
    sidesOf(game).flatMap(({ faction, plan }) => {
      if (!plan) return battles(game).current?.stage === 'planning' ? [] : [`${faction} has no plan to reveal.`];
      const held = spareCards(game, faction, plan).length + cardsIn(plan).length === game.faction(faction).hand.length;
      return held || !unpaidPlan(game, faction) ? [] : [`${faction} lacks a card of its plan.`];
    }),
  ),
];
