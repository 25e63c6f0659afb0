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
import { horizon, spendingCost } from './worth.ts';

const ALL_FORCES = 20;
/** What a claim to the last turn's victory adds to a faction's strength, on that turn. */
const INHERITANCE = 40;

function heirOf(mind: Strategist): FactionId | undefined {
  const heirs = mind.talents.schemes ? mind.consult((reads) => reads.heir?.(mind)) : [];
  return best(heirs, ({ usual, rank }) => usual - rank / 10)?.faction;
}

/** What a faction would bring to an alliance. */
function mightOf(mind: Strategist, id: FactionId): number {
  const { strongholds = [], extraStrongholds = 0, handSize = 0 } = mind.faction(id) ?? {};
  const [first, second] = mind.odds.leaders(id);
  return (
    7 * (strongholds.length + extraStrongholds) +
    0.7 * (ALL_FORCES - mind.forcesAt(TANKS, id)) +
    0.4 * Math.min(25, mind.purse(id)) +
    1.2 * Math.min(4, handSize) +
    0.5 * (strengthOfLeader(first) + strengthOfLeader(second)) +
    mind.traits(id).partner +
    (heirOf(mind) === id ? INHERITANCE * (mind.table.turn / LAST_TURN) ** 4 : 0)
  );
}

/** Whether one faction would give half of a win for another. As time runs out, all but an heir grow less choosy. */
function wouldHave(mind: Strategist, faction: FactionId, other: FactionId): boolean {
  const patience = heirOf(mind) === faction ? 1 : horizon(mind);
  return mightOf(mind, other) > mightOf(mind, faction) * mind.weights.partner * patience;
}

/** The strongest of these that is free and worth having. */
function partnerAmong(mind: Strategist, factions: readonly string[]): FactionId | undefined {
  const free = factions.filter(isFactionId).filter((id) => !mind.faction(id)?.ally && wouldHave(mind, mind.me, id));
  return best(free, (id) => mightOf(mind, id));
}

function proposals(mind: Strategist): { faction?: FactionId; other?: FactionId }[] {
  return mind.table.notes.filter(({ topic }) => topic === 'alliance-proposal').map(({ facts }) => facts);
}

function accept(mind: Strategist): Answer | undefined {
  const faction = partnerAmong(mind, mind.options('faction'));
  return faction && { faction };
}

/** It courts one faction at a time, of those that might say yes, and another only once that one is taken. */
function propose(mind: Strategist): Answer | undefined {
  const courted = proposals(mind).find(({ faction }) => faction === mind.me)?.other;
  if (courted && !mind.faction(courted)?.ally) return undefined;
  const willing = mind.options('faction').filter((id) => isFactionId(id) && wouldHave(mind, id, mind.me));
  const faction = partnerAmong(mind, willing);
  return faction && { faction };
}

/** It leaves an ally only for a far stronger faction that is free and would have it, and once a Nexus at most. */
function leave(mind: Strategist): Answer | undefined {
  const { ally, recall, me } = mind;
  const hasActed = recall?.thisPhase.some(
    ({ rule, facts }) => rule === 'ALL-1' && (facts.faction === me || facts.other === me),
  );
  if (!ally || hasActed !== false) return undefined;
  const better = partnerAmong(
    mind,
    mind.table.stormOrder.filter((id) => wouldHave(mind, id, me)),
  );
  return better && mightOf(mind, better) > mightOf(mind, ally) * mind.weights.fickleness ? {} : undefined;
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
