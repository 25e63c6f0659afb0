import { CARDS } from '../../../shared/cards.ts';
import { RESERVES } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import type { Know } from '../know.ts';
import { buysForNothing } from '../knowledge/module/nexus-emperor.ts';
import { best, type Mind, strengthOf, takeForces } from '../mind.ts';

const KEPT_FOR_SHIPPING = 3;
const RICH = 15;

function cardWorth(mind: Mind): number {
  const card = mind.note('auction-card')?.facts.card;
  if (!card) return mind.cards('weapon').length > 0 && mind.cards('defense').length > 0 ? 2 : 3;
  const { role } = CARDS[card];
  if (role === 'weapon' || role === 'defense') return mind.cards(role).length === 0 ? 5 : 2;
  return role === 'worthless' ? 0 : 2;
}

/** The most that the bot would pay for the card on auction. */
export function bidLimit(mind: Mind): number {
  const { spice, allyPledge } = mind.own;
  const worth = cardWorth(mind);
  if (worth > 0 && buysForNothing(mind)) return spice;
  return Math.min(worth + (worth > 0 ? Math.floor(spice / 10) : 0), spice + allyPledge - KEPT_FOR_SHIPPING);
}

function bid(mind: Mind): Answer {
  const field = mind.field('amount');
  if (field?.type !== 'number' || field.min > bidLimit(mind)) return PASS;
  // Opening near the limit keeps an auction short.
  return { amount: Math.min(field.max, Math.max(field.min, bidLimit(mind) - mind.chance.between(1, 2))) };
}

function revive(mind: Mind): Answer {
  if (mind.own.spice < (mind.forcesAt(RESERVES) < 6 ? 8 : RICH)) return {};
  const [field] = mind.seat.quote(mind.id).fields;
  return field?.type === 'forces'
    ? { [field.name]: takeForces(field, Math.min(field.max, Math.floor(mind.own.spice / 2))) }
    : {};
}

function keepTraitor(mind: Mind): Answer | undefined {
  const isOwn = (id: string): boolean => isLeaderId(id) && LEADERS[id].faction === mind.me;
  const traitor = best(mind.options('traitor'), (id) => strengthOf(id) - (isOwn(id) ? 10 : 0));
  return traitor ? { traitor } : undefined;
}

export const economy: Know = {
  decisions: { 'auction.bid': bid, 'charity.claim': () => ({}), 'revival.ready': revive, 'setup.traitor': keepTraitor },
  offers: {
    'revival.leader': (mind) => {
      const leader = best(mind.options('leader'), strengthOf);
      return leader ? { leader } : undefined;
    },
    'alliance.pledge': (mind) => {
      if (mind.seat.decision?.kind !== 'charity.claim') return undefined;
      const { spice, pledge } = mind.own;
      return spice >= RICH && pledge === 0 ? { amount: Math.floor(spice / 3) } : undefined;
    },
  },
};
