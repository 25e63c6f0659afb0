import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, RESERVES, type Stack, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { forcesAt, forcesIn, isToken, killForces } from '../../core/forces.ts';
import { worldsOf } from '../../core/worlds.ts';
import { firstOf } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { pending } from '../../kernel/steps.ts';
import { totalTerms } from '../../phases/battle/judge.ts';
import { resultKnown } from '../../phases/battle/phase.ts';
import { planLimits, planNotes } from '../../phases/battle/plan-rules.ts';
import type { Draft, PlanRule } from '../../phases/battle/solver.ts';
import { battlefield, battles, fightersOf, planOf } from '../../phases/battle/state.ts';
import { dialsOf } from '../../phases/battle/strength.ts';
import { holds, playerOf, slotCard } from './slot-card.ts';

const card = 'reinforcements';
const BONUS = 2;
const COST = 3;
const paid = new Mark('reinforcements-paid', 'battle');

/** The ways to pay, by rising number of starred forces (REI-17). Each kind comes from the first Homeworld first (REI-22). */
function payments(game: Game, faction: FactionId): Stack[][] {
  const places: readonly string[] = worldsOf(game);
  const reserves = forcesAt(game, RESERVES, faction).sort((a, b) => places.indexOf(a.place) - places.indexOf(b.place));
  const plain = reserves.filter(({ kind }) => !FORCE_KINDS[kind].starred);
  const starred = reserves.filter(({ kind }) => FORCE_KINDS[kind].starred);
  const due = Math.min(COST, countOf(reserves));
  return Array.from({ length: due + 1 }, (_, stars) => [
    ...firstOf(plain, due - stars),
    ...firstOf(starred, stars),
  ]).filter((payment) => countOf(payment) === due);
}

/** Gives for a plan the first payment that leaves forces enough for its dial, which matters on the own Homeworld. */
function costFinder(game: Game, faction: FactionId): (plan: Pick<Draft, 'dial' | 'support'>) => Stack[] | undefined {
  const { spaces } = battlefield(game);
  const ways = payments(game, faction).map((payment) => {
    const fighters = payment.filter(({ place }) => spaces.includes(place));
    const spice = countOf(fightersOf(game, faction));
    const dials = fighters.length > 0 ? dialsOf(game, faction, spice, troopsOf(fighters)) : undefined;
    return { payment, dials };
  });
  return ({ dial = 0, support }) =>
    ways.find(({ dials }) => !dials || dials.get(dial)?.some((amount) => amount === (support ?? amount)))?.payment;
}

function leavesTheDial(game: Game, faction: FactionId): PlanRule {
  const costOf = costFinder(game, faction);
  return {
    refusal: refuse('REI-22', `The ${COST} forces that Reinforcements costs would leave too few for that dial.`),
    allows: (draft) => !holds(draft, card) || draft.dial === undefined || costOf(draft) !== undefined,
  };
}

/** The reserves that are not needed to fill a face-down token in this battle (REI-23). */
function spareReserves(game: Game, faction: FactionId): number {
  const present = forcesIn(game, battlefield(game), faction);
  const toCome = present.some(isToken)
    ? countOf(fightersOf(game, faction)) - countOf(present.filter((stack) => !isToken(stack)))
    : 0;
  return countOf(forcesAt(game, RESERVES, faction)) - toCome;
}

const ONE_OR_THE_OTHER: PlanRule = {
  refusal: refuse('REI-3', 'Reinforcements and Harass & Withdraw cannot share a plan.'),
  allows: (draft) => !holds(draft, card) || !holds(draft, 'harass-and-withdraw'),
};

function needsReserves(game: Game, faction: FactionId): PlanRule {
  const reserves = spareReserves(game, faction);
  const isFilling = reserves < countOf(forcesAt(game, RESERVES, faction));
  return {
    refusal: refuse(
      isFilling ? 'REI-23' : 'REI-12',
      `Reinforcements needs ${COST} forces in reserves, and you have ${reserves}${isFilling ? ' once your token is filled' : ''}.`,
    ),
    allows: (draft) => reserves >= COST || !holds(draft, card),
  };
}

export const reinforcements: Plugin = [
  ...slotCard(card),
  planLimits.add((game, faction) =>
    game.faction(faction).hand.includes(card)
      ? [ONE_OR_THE_OTHER, needsReserves(game, faction), leavesTheDial(game, faction)]
      : undefined,
  ),
  planNotes.add((game, { faction, draft }) => {
    if (!game.faction(faction).hand.includes(card) || spareReserves(game, faction) < COST) return undefined;
    const cost = costFinder(game, faction)(draft);
    if (!cost) return undefined;
    return [
      `Reinforcements adds ${BONUS}, and sends ${troopsName(troopsOf(cost))} from your reserves to the Tanks whatever happens.`,
    ];
  }),
  totalTerms.add((_game, side) =>
    holds(planOf(side), card) ? [{ label: 'Reinforcements', amount: BONUS }] : undefined,
  ),
  resultKnown.add((game) => {
    const side = playerOf(game, card);
    if (!side) return;
    paid.add(game);
    const cost = costFinder(game, side.faction)(planOf(side));
    if (!cost) throw new Error(`${side.faction} cannot pay for Reinforcements.`);
    killForces(game, cost, RESERVES, 'battle', 'REI-13');
  }),
  invariants.add((game) => {
    const stage = battles(game).current?.stage;
    const isOwed = stage !== undefined && stage !== 'planning' && playerOf(game, card) !== undefined;
    const settled = paid.count(game) + (isOwed ? pending(game, resultKnown.step) : 0);
    return settled === Number(isOwed) ? [] : ['Reinforcements would not be paid for exactly once.'];
  }),
];
