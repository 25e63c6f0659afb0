import type { FactionId } from '../../../shared/factions.ts';
import { payees } from '../../core/payments.ts';
import { BANK, halve } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { shipmentDiscount } from '../../phases/shipment/routes.ts';
import { shipmentDeclared } from '../../phases/shipment/ship.ts';
import { liveShipment } from '../../phases/shipment/state.ts';
import { attemptStopped, mightPlayKarama } from './attempt.ts';
import { KARAMA, karamaBacking, karamaField, karamasHeld, playKarama, standInFoiled } from './play.ts';

/** It lasts the action, so a shipment that must be declared again keeps it. */
const karamaRate = new Mark('karama-rate', 'action');

function isBacking(game: Game, faction: FactionId): boolean {
  const shipment = liveShipment(game);
  return shipment?.faction === faction && shipment.backing === KARAMA && !karamaRate.isSet(game);
}

const cutPrice = plainStep('karama.rate', (game) => {
  karamaRate.add(game);
  game.log('KAR-10', 'The shipment is half price, paid to the bank.');
});

/** The shipper may have counted on the lower price, so it chooses afresh (KAR-4). */
function lapse(game: Game, faction: FactionId): void {
  const shipment = liveShipment(game);
  if (shipment?.faction === faction) shipment.lapsed = true;
}

/** KAR-10. */
export const karamaForShipment: Plugin = [
  ...karamaBacking(
    'shipment',
    { label: 'Karama and half the spice', due: halve },
    isBacking,
    refuse('KAR-10', 'That card backs your shipment.'),
  ),
  shipmentDeclared.reaction({
    id: 'karama-rate',
    label: () => 'Karama: make it half price, paid to the bank',
    asks: (game, seat) =>
      mightPlayKarama(game, seat) && !karamaRate.isSet(game) && (liveShipment(game)?.fullPrice ?? 0) > 0,
    able: (game, seat) => karamasHeld(game, seat, 'shipment').length > 0,
    owed: (game, seat) => (isBacking(game, seat) ? karamasHeld(game, seat, 'shipment')[0] : undefined),
    form: (form, game, seat) => karamaField(form, karamasHeld(game, seat, 'shipment')),
    resolve: (game, faction, card) => playKarama(game, faction, card, 'shipment', cutPrice),
  }),
  standInFoiled.add((game, { faction, aim }) => {
    if (aim === 'shipment') lapse(game, faction);
  }),
  attemptStopped.add(lapse),
  shipmentDiscount.add((game, discount) => (karamaRate.isSet(game) ? { rule: 'KAR-10' } : discount), LATE),
  payees.add(
    (game, transfers, { purpose }) =>
      purpose === 'shipment' && karamaRate.isSet(game)
        ? transfers.map((transfer) => ({ ...transfer, to: BANK, rule: 'KAR-10' }))
        : transfers,
    LATE,
  ),
];
