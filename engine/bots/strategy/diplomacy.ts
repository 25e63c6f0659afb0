import { type FactionId, isFactionId } from '../../../shared/factions.ts';
import { TANKS } from '../../../shared/forces.ts';
import type { Answer } from '../../../shared/forms.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { Repertoire } from '../know.ts';
import { best } from '../mind.ts';
import { sizeOf } from './armies.ts';
import { bestSortie, countsUpTo } from './movement.ts';
import { strengthOfLeader } from './odds.ts';
import type { Strategist } from './strategist.ts';
import { truceWith } from './truce.ts';
import { spendingCost } from './worth.ts';

const ALL_FORCES = 20;
/** What a claim to the last turn's victory adds to a faction's strength, on that turn. */
const INHERITANCE = 40;

/** What a faction would bring to an alliance. */
function mightOf(mind: Strategist, id: FactionId): number {
  const { strongholds = [], extraStrongholds = 0, handSize = 0 } = mind.faction(id) ?? {};
  const [first, second] = mind.odds.leaders(id);
  const heirs = mind.talents.schemes ? mind.consult((reads) => reads.heir?.(mind)) : [];
  const isHeir = best(heirs, ({ rank }) => rank)?.faction === id;
  return (
    7 * (strongholds.length + extraStrongholds) +
    0.7 * (ALL_FORCES - mind.forcesAt(TANKS, id)) +
    0.4 * Math.min(25, mind.purse(id)) +
    1.2 * Math.min(4, handSize) +
    0.5 * (strengthOfLeader(first) + strengthOfLeader(second)) +
    mind.traits(id).partner +
    (isHeir ? INHERITANCE * (mind.table.turn / LAST_TURN) ** 4 : 0)
  );
}

/** The strongest of these that is free, if it is worth half of a win. */
function partnerAmong(mind: Strategist, factions: readonly string[]): FactionId | undefined {
  const free = factions.filter(isFactionId).filter((id) => id !== mind.me && !mind.faction(id)?.ally);
  return best(free, (id) => mightOf(mind, id), mightOf(mind, mind.me) * mind.weights.partner);
}

function proposals(mind: Strategist): { faction?: FactionId; other?: FactionId }[] {
  return mind.table.notes.filter(({ topic }) => topic === 'alliance-proposal').map(({ facts }) => facts);
}

function accept(mind: Strategist): Answer | undefined {
  const faction = partnerAmong(mind, mind.options('faction'));
  return faction && { faction };
}

/** It courts one faction at a time, and another only once that one is taken. */
function propose(mind: Strategist): Answer | undefined {
  const courted = proposals(mind).find(({ faction }) => faction === mind.me)?.other;
  if (courted && !mind.faction(courted)?.ally) return undefined;
  const faction = partnerAmong(mind, mind.options('faction'));
  return faction && { faction };
}

/** It leaves a far weaker ally, once a Nexus at most, and only if a far better one is free. */
function leave(mind: Strategist): Answer | undefined {
  const { ally, recall, weights } = mind;
  if (
    !ally ||
    !recall ||
    recall.thisPhase.some(({ rule, facts }) => rule === 'ALL-1' && [facts.faction, facts.other].includes(mind.me))
  )
    return undefined;
  const better = partnerAmong(mind, mind.table.stormOrder);
  return better && mightOf(mind, better) > mightOf(mind, ally) * weights.fickleness ? {} : undefined;
}

/** What the seat gives up by leaving a faction alone: the gain of its best shipment against it, over any other. */
function priceOfPeace(mind: Strategist, payer: FactionId): number {
  const { position, board } = mind;
  const { layout, survey } = position;
  const { army } = mind.threats.shipment(mind.me);
  const { shipRate } = mind.traits();
  let [attack, other] = [position.worth(layout), position.worth(layout)];
  for (const id of [...board.strongholds.map(({ spaces }) => spaces[0] ?? ''), ...Object.keys(mind.table.spice)]) {
    const to = survey.at(id);
    if (to.inStorm || to.isBarred || survey.isFull(to.territory)) continue;
    const price = (count: number): number => count * shipRate * (to.prize > 0 ? 1 : 2);
    const { worth = other } = bestSortie(mind, layout, { from: null, army }, to, countsUpTo(sizeOf(army)), price) ?? {};
    if (to.foes.some(({ faction }) => faction === payer)) attack = Math.max(attack, worth);
    else other = Math.max(other, worth);
  }
  return Math.max(0, attack - other);
}

/** It cannot read terms, so it pays nothing, and takes a bribe as the price of a truce that it can afford. */
function answerDeal(mind: Strategist): Answer {
  const [deal = ''] = mind.options('deal');
  const offers = mind.own.notes.filter(({ topic }) => topic === 'deal-proposal');
  const { faction: payer, other: payee, amount = 0 } = offers[0]?.facts ?? {};
  const isBribe = payer && payee === mind.me && !truceWith(mind) && mind.lacking(payer) > 1;
  const accepts = isBribe && -spendingCost(mind, -amount) > priceOfPeace(mind, payer);
  return { deal, reply: accepts && mind.options('reply', { deal }).includes('accept') ? 'accept' : 'decline' };
}

export const diplomacy: Repertoire<Strategist> = {
  offers: { 'nexus.accept': accept, 'nexus.propose': propose, 'nexus.leave': leave, 'deal.answer': answerDeal },
};
