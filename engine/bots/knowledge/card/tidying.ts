import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { heldWorth } from '../../strategy/worth.ts';
import { ABOUT_POISON, actorOf, cards, isHandFull } from './base.ts';

/** A Truthtrance that is in the way goes before the auctions. */
function playTrance(mind: Strategist): Answer | undefined {
  const isInTheWay =
    mind.talents.tidies &&
    mind.table.phase === 'bidding' &&
    mind.own.hand.includes('truthtrance') &&
    heldWorth(mind, 'truthtrance') < 0;
  return isInTheWay ? {} : cards.offers?.truthtrance?.(mind);
}

/** With no foe to ask, any rival will do. */
function askTrance(mind: Strategist): Answer | undefined {
  const target = mind.talents.tidies && mind.table.stormOrder.find((id) => !mind.isFriend(id));
  return cards.decisions?.['truthtrance.ask']?.(mind) ?? (target ? { target, ...ABOUT_POISON } : undefined);
}

function isKaramaInTheWay(mind: Strategist): boolean {
  return mind.talents.tidies && mind.own.hand.includes('karama') && heldWorth(mind, 'karama') < 0;
}

/** Uses for cards that keep better ones out of the hand, for a level that `tidies`. */
export const tidying: Know = {
  planned: {
    decisions: { 'truthtrance.ask': askTrance },
    offers: {
      truthtrance: playTrance,
      'karama.take': (mind) => (isKaramaInTheWay(mind) ? {} : cards.offers?.['karama.take']?.(mind)),
    },
    reactions: {
      'karama-rate': (mind) =>
        isKaramaInTheWay(mind) && isHandFull(mind) && mind.isFriend(actorOf(mind, 'shipment')) ? {} : undefined,
    },
  },
};
