import { isWorthless } from '../../../../shared/cards.ts';
import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { bestCard, cardValue, isHandFull } from './base.ts';

/** Spice to keep for a shipment before paying for a search. */
const SPARE_SPICE = 5;

/** A Worthless card clogs the hand of the rival who is nearest to winning. */
function dumpWorthless(mind: Mind): Answer | undefined {
  const card = mind.options('card').find(isWorthless);
  const open = mind.options('to');
  const rivals = mind.table.stormOrder.filter((id) => open.includes(id) && !mind.isFriend(id));
  const to = best(rivals, (id) => -mind.lacking(id));
  return card && to ? { card, to } : undefined;
}

/** A full hand cannot bid, so it sheds its least useful card: to the ally, if that has room. */
function makeRoom(mind: Mind): Answer | undefined {
  const card = isHandFull(mind) ? best(mind.options('card'), (id) => -cardValue(id)) : undefined;
  const to = best(mind.options('to'), (id) => Number(id === mind.ally));
  return card && to ? { card, to } : undefined;
}

/** The last to ship sees where everyone else has gone. */
function goLast(mind: Mind): Answer | undefined {
  const place = mind.options('place').find((id) => id === 'shipment:last');
  return place && (isHandFull(mind) || mind.lacking(mind.me) <= 1) ? { place } : undefined;
}

function giveToAlly(mind: Mind): Answer | undefined {
  const allyCards = mind.ally && mind.faction(mind.ally)?.handSize;
  return isHandFull(mind) || (allyCards === 0 && mind.own.hand.length > 1) ? bestCard(mind, {}, 0) : undefined;
}

export const richeseCards: Know = {
  decisions: {
    'nullentropy-box.search': (mind) => bestCard(mind, {}, -1),
  },
  offers: {
    distrans: (mind) => dumpWorthless(mind) ?? makeRoom(mind),
    'nullentropy-box': (mind) =>
      mind.own.spice >= SPARE_SPICE && mind.table.decks.treacheryDiscards >= 4 ? {} : undefined,
    'richese.gift': giveToAlly,
    'sapho.order': goLast,
  },
  reactions: {
    'residual-poison': () => ({}),
    'sapho.aggressor': () => ({}),
    'semuta-drug': (mind) => bestCard(mind, { play: 'semuta-drug' }, 1),
  },
};
