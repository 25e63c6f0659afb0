import { type CardId, isCardId } from '../../../shared/cards.ts';
import { FORCE_KINDS, RESERVES } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { Repertoire } from '../know.ts';
import { best, extended, strengthOf, takeForces } from '../mind.ts';
import { surplus, withAllyShare } from './funds.ts';
import { kept } from './kept.ts';
import type { Strategist } from './strategist.ts';
import { cardWorth, forceWorth, spendingCost } from './worth.ts';

/** With this many in reserve, another force will not be shipped soon. */
const AMPLE_RESERVES = 8;
const PRESSING_NEED = 2.2;

/** The worth of the card on auction, or of the average card that it may be. */
function lotWorth(mind: Strategist): number {
  const seen = mind.table.auction?.lot?.card ?? mind.note('auction-card')?.facts.card;
  const cards: readonly CardId[] = seen ? [seen] : mind.hands.unseen;
  const worths = new Map<CardId, number>();
  let sum = 0;
  for (const card of cards) sum += worths.get(card) ?? kept(worths, card, cardWorth(mind, card));
  const mean = sum / Math.max(1, cards.length);
  return mean * mind.traits().cardNeed;
}

/** The most that the seat would pay for the card on auction. */
export function priceLimit(mind: Strategist): number {
  const { spice, allyPledge } = mind.own;
  const worth = lotWorth(mind);
  const idle =
    (mind.forcesAt(RESERVES) / AMPLE_RESERVES) * mind.traits().shipRate * Math.exp(-spice / mind.weights.comfort);
  const felt = (1 + idle * mind.weights.thrift) * (1 - (mind.ally ? mind.traits(mind.ally).rebate : 0));
  let limit = 0;
  while (
    limit < spice + allyPledge &&
    felt * spendingCost(mind, limit + 1 - Math.min(limit + 1, allyPledge) / 2) <= worth
  )
    limit += 1;
  return limit;
}

export function bidUpTo(mind: Strategist, limit: number): Answer {
  const field = mind.field('amount');
  if (field?.type !== 'number' || field.min > limit) return PASS;
  const amount = Math.min(field.max, Math.max(field.min, Math.round(limit * mind.weights.opening)));
  return withAllyShare(mind, { amount });
}

/** Takes the free forces, and pays for more while each is worth its price. */
function revive(mind: Strategist): Answer {
  const answer: Answer = {};
  const lack = Math.max(0, 1 - mind.forcesAt(RESERVES) / AMPLE_RESERVES);
  const each = forceWorth(mind) * (1 + lack * (PRESSING_NEED - 1));
  for (let index = 0; ; index++) {
    const field = mind.seat.quote(mind.id, answer).fields[index];
    if (field?.type !== 'forces') return answer;
    const stars = field.rows.reduce((sum, { kind, max }) => sum + (FORCE_KINDS[kind].starred ? max : 0), 0);
    const gain = (count: number): number => {
      const { cost } = mind.seat.quote(mind.id, extended(answer, { [field.name]: takeForces(field, count) }), false);
      return each * (count + Math.min(count, stars)) - spendingCost(mind, cost ?? 0);
    };
    const least = Math.max(field.min, Math.min(field.max, field.free ?? 0));
    const counts = Array.from({ length: field.max - least + 1 }, (_, more) => least + more);
    answer[field.name] = takeForces(field, (counts.length > 1 ? best(counts, gain) : least) ?? least);
  }
}

function reviveLeader(mind: Strategist): Answer | undefined {
  const [first, second] = mind.odds.leaders(mind.me).map(strengthOf);
  const gain = (id: string): number => {
    const strength = strengthOf(id);
    const need = first === undefined ? strength + 3 : Math.max(strength - first, (strength - (second ?? 0)) / 2);
    return 2 * need * mind.weights.leader - spendingCost(mind, strength);
  };
  const leader = best(mind.options('leader'), gain, 0);
  return leader ? { leader } : undefined;
}

/** It raises its pledge as spice comes in: up to and during the auctions, at Revival, and once it has shipped. */
function pledge(mind: Strategist): Answer | undefined {
  const kind = mind.seat.decision?.kind;
  if (kind !== 'charity.claim' && kind !== 'auction.bid' && kind !== 'revival.ready' && kind !== 'shipment.move')
    return undefined;
  const amount = surplus(mind);
  const isLastChance = mind.table.turn === LAST_TURN && kind === 'shipment.move';
  return amount >= mind.own.pledge + (isLastChance ? 1 : 3) ? { amount } : undefined;
}

export const economy: Repertoire<Strategist> = {
  decisions: {
    'auction.bid': (mind) => bidUpTo(mind, priceLimit(mind)),
    'revival.ready': revive,
    'battle.discard': (mind) => ({
      cards: mind.options('cards').filter((card) => isCardId(card) && cardWorth(mind, card, []) <= 0),
    }),
  },
  offers: { 'revival.leader': reviveLeader, 'alliance.pledge': pledge },
};
