import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';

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

/** Spends an idle move on keeping a guard on each of the Emperor's worlds. */
function shiftGuard(mind: Mind): Answer | undefined {
  const isIdle = mind.seat.decision && mind.seat.quote(mind.seat.decision.id, {}, false).confirm === null;
  const isBare = mind.forcesAt('salusa-secundus') < 2 && mind.forcesAt('kaitain') > 6;
  return isBare && (isIdle || mind.chance.happens(0.5))
    ? { from: 'kaitain', forces: { 'kaitain/ordinary': 2 } }
    : undefined;
}

export const worldShipping: Know = { offers: { 'junction.offer': offerTransport, 'emperor.shift': shiftGuard } };
