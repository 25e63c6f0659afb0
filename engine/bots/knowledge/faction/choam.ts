import { CARDS, isCardId, isWorthless } from '../../../../shared/cards.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { cardValue, isHandFull, whenFighting } from '../card/base.ts';

const SHORT_OF_SPICE = 4;
const KEPT_FOR_ITSELF = 6;
const MOST_FOR_ALLY = 5;
/** From this turn on, Inflation would lose its second face by waiting much longer. */
const LATE_TURN = 7;

/** A Worthless card has a power too, so it is kept until its place in the hand or its spice is needed. */
function cash(mind: Mind): Answer | undefined {
  const { spice } = mind.own;
  const options = mind.options('cards', { play: 'choam.cash' });
  const cards = options.filter((card) => !isWorthless(card));
  const isFull = isHandFull(mind, cards.length);
  const oldest = options.find(isWorthless);
  if (oldest && mind.table.phase === 'charity' && (isFull || spice < SHORT_OF_SPICE)) cards.push(oldest);
  return cards.length > 0 ? { cards } : undefined;
}

/** An ally's spare cards are worth more to CHOAM, which can cash them. */
function proposeSwap(mind: Mind): Answer | undefined {
  const allyHand = mind.ally ? (mind.faction(mind.ally)?.handSize ?? 0) : 0;
  return mind.table.phase === 'bidding' && allyHand >= 3 && mind.own.hand.length >= 3 ? {} : undefined;
}

function giveLeast(mind: Mind): Answer | undefined {
  const isSpare = (card: string): boolean => mind.own.hand.filter((held) => held === card).length > 1;
  const card = best(mind.options('card'), (id) => (isSpare(id) ? 3 : 0) - cardValue(id));
  return card ? { card } : undefined;
}

/** Double pays at once when spice is short; Cancel starves rivals while CHOAM can do without. */
function inflate(mind: Mind): Answer | undefined {
  if (mind.own.spice < SHORT_OF_SPICE && mind.table.turn > 2) return { face: 'double' };
  if (mind.table.turn < LATE_TURN) return undefined;
  return { face: mind.own.spice > 3 * KEPT_FOR_ITSELF ? 'cancel' : 'double' };
}

function sellHand(mind: Mind): Answer | undefined {
  const cards = mind.options('cards').filter((card) => isCardId(card) && cardValue(card) < cardValue('shield'));
  return cards.length >= 2 && mind.own.spice < 2 * KEPT_FOR_ITSELF ? { cards } : undefined;
}

function supportAlly(mind: Mind): Answer {
  const amount = Math.min(MOST_FOR_ALLY, mind.own.spice - KEPT_FOR_ITSELF);
  return amount > 0 ? { amount } : PASS;
}

function buyOffAudit(mind: Mind): Answer {
  const hasSecrets = mind.cards('weapon').length + mind.cards('defense').length > 0;
  return hasSecrets && mind.own.spice > KEPT_FOR_ITSELF && mind.seat.quote(mind.id).complete ? {} : PASS;
}

export const choam: Know = {
  factions: { choam: { purse: 14, forceNeed: 0.6, partner: 3 } },
  // It can sell a Worthless card for 2 spice, or use it.
  reads: { card: ({ me }, card) => (me === 'choam' && CARDS[card].role === 'worthless' ? 1.5 : undefined) },

  decisions: {
    'choam.swap-agree': (mind) => (mind.own.hand.some((card) => cardValue(card) < cardValue('shield')) ? {} : PASS),
    'choam.swap-card': giveLeast,
    'choam.ally-support': supportAlly,
    'choam.audit': buyOffAudit,
  },
  offers: { 'choam.inflation': inflate, 'choam.special': sellHand },
  reactions: { 'choam.cash': cash, 'choam.swap': proposeSwap, 'cancel:choam.ally-support': whenFighting('choam') },
};
