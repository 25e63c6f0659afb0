import type { FactionId } from '../../../../shared/factions.ts';
import { RESERVES } from '../../../../shared/forces.ts';
import { type Arrival, arrive } from '../../../core/arrivals.ts';
import { tableWaits } from '../../../kernel/actions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import type { Power } from '../../../kernel/powers.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { OFF_PLANET, type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { unloading } from '../../../phases/shipment/ship.ts';
import { shipping, shippingPower } from '../../../phases/shipment/state.ts';
import { RICHESE } from '../sheet.ts';
import { revealToken } from './reveal.ts';
import { bringsToken, noField, usableTokens } from './state.ts';

const power = shippingPower('richese.no-field', 'a No-Field token', 'RIC-41');

/** A token goes wherever one force could, at the price of one. */
export function tokenRoute(faction: FactionId, value: number, rule: string, opener: Power): Route {
  return {
    ...OFF_PLANET,
    id: `no-field-${value}`,
    label: `With the ${value} No-Field token`,
    rule,
    cargo: [{ faction, place: RESERVES, kind: 'no-field', count: 1 }],
    power: opener.by(RICHESE),
  };
}

/** RIC-22. The offer lapses whichever token is shipped, since its fate would otherwise tell which. */
export function makeWayForToken(game: Game): void {
  revealToken(game, 'RIC-22');
  noField(game).offered = null;
}

function ownRoute(value: number): Route {
  return {
    ...tokenRoute(RICHESE, value, 'RIC-21', power),
    note: 'It lands face down and counts as one force. A token already on the board is revealed first.',
    onDeclared(game) {
      noField(game).declared = value;
    },
  };
}

const place = defineStep<{ arrival: Arrival }>('no-field.place', (game, { arrival }) => {
  const slice = noField(game);
  makeWayForToken(game);
  slice.hidden = slice.declared;
  slice.declared = null;
  arrive(game, arrival);
});

/** RIC-21, RIC-22 and RIC-42. */
export const tokenShipment: Plugin = [
  power.listedFor(RICHESE),
  shipmentRoutes.add((game, routes, faction) =>
    faction === RICHESE && !power.isCancelled(game) ? [...routes, ...usableTokens(game).map(ownRoute)] : routes,
  ),
  unloading.add((_game, step, arrival) =>
    arrival.faction === RICHESE && bringsToken(arrival.group) ? place({ arrival }) : step,
  ),
  // The token of a stopped shipment goes back unseen.
  tableWaits.add((game) => {
    if (!shipping(game).declared) noField(game).declared = null;
  }),
];
