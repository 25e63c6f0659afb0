import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { move } from '../../strategy/movement.ts';
import type { Strategist } from '../../strategy/strategist.ts';

/** Fees are the Guild's living, so it sells to all who are not about to win, and cheaply to the weakest. */
function offerTransport(mind: Mind): Answer | undefined {
  if (mind.table.phase !== 'shipment') return undefined;
  const offered = mind.table.notes.filter(({ topic }) => topic === 'junction-offer').map(({ facts }) => facts.other);
  const open = mind.options('faction');
  const client = mind.table.factions.find(
    ({ id }) => open.includes(id) && !offered.includes(id) && (mind.isFriend(id) || mind.lacking(id) > 1),
  );
  return client && { faction: client.id, price: mind.lacking(client.id) > 2 ? 'half' : 'full' };
}

const GUARD: Answer = { from: 'kaitain', forces: { 'kaitain/ordinary': 2 } };

function isSalusaBare(mind: Mind): boolean {
  return mind.forcesAt('salusa-secundus') < 2 && mind.forcesAt('kaitain') > 6;
}

/** Spends an idle move on keeping a guard on each of the Emperor's worlds. */
function shiftGuard(mind: Mind): Answer | undefined {
  const isIdle = mind.seat.decision && mind.seat.quote(mind.seat.decision.id, {}, false).confirm === null;
  return isSalusaBare(mind) && (isIdle || mind.chance.happens(0.5)) ? GUARD : undefined;
}

/** The shift uses the move (HOM-7), so it waits for a turn with none worth making. */
function shiftWhenIdle(mind: Strategist): Answer | undefined {
  if (!isSalusaBare(mind)) return undefined;
  const offer = mind.id;
  mind.id = mind.seat.decision?.id ?? offer;
  const isIdle = move(mind) === PASS;
  mind.id = offer;
  return isIdle ? GUARD : undefined;
}

export const worldShipping: Know = {
  planned: { offers: { 'emperor.shift': shiftWhenIdle } },

  offers: { 'junction.offer': offerTransport, 'emperor.shift': shiftGuard },
};
