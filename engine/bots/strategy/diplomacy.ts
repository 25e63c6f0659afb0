import { type FactionId, isFactionId } from '../../../shared/factions.ts';
import type { Answer } from '../../../shared/forms.ts';
import type { Repertoire, Tactic } from '../know.ts';
import { best } from '../mind.ts';
import { sizeOf } from './armies.ts';
import { mightOf, standings, wouldHave } from './might.ts';
import { bestSortie, countsUpTo } from './movement.ts';
import type { Strategist } from './strategist.ts';
import { truceWith } from './truce.ts';
import { spendingCost } from './worth.ts';

/** The strongest of these that is free and worth having. Unless they have asked, they must be likely to say yes. */
function partnerAmong(mind: Strategist, factions: readonly string[], haveAsked: boolean): FactionId | undefined {
  const { me } = mind;
  const free = factions.filter(isFactionId).filter((id) => id !== me && !mind.faction(id)?.ally);
  if (free.length === 0) return undefined;
  const mights = standings(mind);
  const matches = free.filter(
    (id) => wouldHave(mind, mights, me, id) && (haveAsked || wouldHave(mind, mights, id, me)),
  );
  return best(matches, (id) => mights.get(id) ?? 0);
}

function accept(mind: Strategist): Answer | undefined {
  const faction = partnerAmong(mind, mind.options('faction'), true);
  return faction && { faction };
}

/** It courts one faction at a time, and another only once that one is taken. */
function propose(mind: Strategist): Answer | undefined {
  const proposal = mind.table.notes.find(
    ({ topic, facts }) => topic === 'alliance-proposal' && facts.faction === mind.me,
  );
  const courted = proposal?.facts.other;
  if (courted && !mind.faction(courted)?.ally) return undefined;
  const faction = partnerAmong(mind, mind.options('faction'), false);
  return faction && { faction };
}

/** It leaves an ally only for a far stronger faction, and once a Nexus at most. */
function leave(mind: Strategist): Answer | undefined {
  const { ally, recall, me } = mind;
  const hasActed = recall?.thisPhase.some(
    ({ rule, facts }) => rule === 'ALL-1' && (facts.faction === me || facts.other === me),
  );
  if (!ally || hasActed !== false) return undefined;
  const suitors = mind.table.notes.flatMap(
    ({ topic, facts }) => (topic === 'alliance-proposal' && facts.other === me && facts.faction) || [],
  );
  const better = partnerAmong(mind, suitors, true);
  return better && mightOf(mind, better) > mightOf(mind, ally) + mind.weights.fickleness ? {} : undefined;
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
  const terms = mind.own.notes.find(({ topic, facts }) => topic === 'deal-proposal' && facts.use === deal);
  const { faction: payer, other: payee, amount = 0 } = terms?.facts ?? {};
  const isBribe = payer && payee === mind.me && !truceWith(mind) && mind.lacking(payer) > 1;
  const accepts = isBribe && -spendingCost(mind, -amount) > priceOfPeace(mind, payer);
  return { deal, reply: accepts && mind.options('reply', { deal }).includes('accept') ? 'accept' : 'decline' };
}

function byRule(tactic: Tactic<Strategist>): Tactic<Strategist> {
  return (mind) => (mind.talents.courts && mind.recall ? undefined : tactic(mind));
}

export const diplomacy: Repertoire<Strategist> = {
  offers: {
    'nexus.accept': byRule(accept),
    'nexus.propose': byRule(propose),
    'nexus.leave': byRule(leave),
    'deal.answer': answerDeal,
  },
};
