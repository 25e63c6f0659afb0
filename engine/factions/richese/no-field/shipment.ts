import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, RESERVES, troopsOf } from '../../../../shared/forces.ts';
import { type Arrival, arrive } from '../../../core/arrivals.ts';
import { forcesAt, isToken } from '../../../core/forces.ts';
import { tableWaits } from '../../../kernel/actions.ts';
import { firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import type { Power } from '../../../kernel/powers.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { OFF_PLANET, type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { unloading } from '../../../phases/shipment/ship.ts';
import { shipping, shippingPower } from '../../../phases/shipment/state.ts';
import { RICHESE } from '../sheet.ts';
import { revealToken } from './reveal.ts';
import { bringsToken, noField, twinFaceUp, usableTokens } from './state.ts';

export const tokenPower = shippingPower('richese.no-field', 'a No-Field token', 'RIC-41');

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
  twinFaceUp.clear(game);
}

function forgetDeclared(game: Game): void {
  noField(game).declared = null;
  delete noField(game).twin;
}

export function ownRoute(value: number): Route {
  return {
    ...tokenRoute(RICHESE, value, 'RIC-21', tokenPower),
    note: 'It lands face down and counts as one force. A token already on the board is revealed first.',
    onDeclared(game) {
      forgetDeclared(game);
      noField(game).declared = value;
    },
  };
}

const place = defineStep<{ arrival: Arrival }>('no-field.place', (game, { arrival }) => {
  const slice = noField(game);
  makeWayForToken(game);
  slice.hidden = slice.declared;
  const { twin } = slice;
  forgetDeclared(game);
  const { faction, space: place, group } = arrival;
  const declared = countOf(group.filter((stack) => !isToken(stack)));
  const forces = firstOf(forcesAt(game, RESERVES, faction), declared + (twin ?? 0));
  if (twin !== undefined) {
    slice.shown = twin;
    twinFaceUp.add(game);
    game.reveal(null, 'RIC-24', 'One No-Field of {faction} is the {count}, and brings {forces} to {place}.', {
      faction,
      count: twin,
      forces: troopsOf(firstOf(forces, countOf(forces) - declared)),
      place,
    });
  }
  arrive(game, { ...arrival, group: [...group.filter(isToken), ...forces] });
});

/** RIC-21, RIC-22 and RIC-42. */
export const tokenShipment: Plugin = [
  tokenPower.listedFor(RICHESE),
  shipmentRoutes.add((game, routes, faction) =>
    faction === RICHESE && !tokenPower.isCancelled(game) ? [...routes, ...usableTokens(game).map(ownRoute)] : routes,
  ),
  unloading.add((_game, step, arrival) =>
    arrival.faction === RICHESE && bringsToken(arrival.group) ? place({ arrival }) : step,
  ),
  // The token of a stopped shipment goes back unseen.
  tableWaits.add((game) => {
    if (!shipping(game).declared) forgetDeclared(game);
  }),
];
