import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, RESERVES, type Stack, starredFirst, troopsOf } from '../../../../shared/forces.ts';
import { placeName, plural } from '../../../../shared/names.ts';
import { allianceEnded, sideOf } from '../../../core/alliances.ts';
import { type Arrival, arrive } from '../../../core/arrivals.ts';
import { forcesAt, isToken } from '../../../core/forces.ts';
import { hasReservesOffPlanet } from '../../../core/landing.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { type Offer, offer } from '../../../kernel/offers.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { unloading } from '../../../phases/shipment/ship.ts';
import { shipping, shippingPower } from '../../../phases/shipment/state.ts';
import { RICHESE } from '../sheet.ts';
import { makeWayForToken, tokenRoute } from './shipment.ts';
import { bringsToken, noField, usableTokens } from './state.ts';

const power = shippingPower('richese.ally-no-field', 'a No-Field token for its ally', 'RIC-41');
const OFFERED = '{faction} offers its ally the {count} No-Field token.';

function forcesBrought(game: Game, faction: FactionId, value: number): number {
  return Math.min(value, countOf(forcesAt(game, RESERVES, faction)));
}

function allyRoute(game: Game, faction: FactionId, value: number): Route {
  const lands = forcesBrought(game, faction, value);
  return {
    ...tokenRoute(faction, value, 'RIC-35', power),
    lands,
    note: `The token is revealed as it lands, and brings ${plural(lands, 'force')} from your reserves.`,
  };
}

/** Reserves that are on the planet cannot come with a token (RIC-37). */
function isOffPlanet(game: Game, faction: FactionId): boolean {
  return hasReservesOffPlanet.ask(game, true, faction);
}

interface Landing {
  arrival: Arrival;
  value: number;
}

// The kinds are chosen only now, since a declaration that named the forces would show a token that may yet be stopped.
const fill = defineDecision<Stack[], Landing>('no-field.fill', {
  rule: 'RIC-35',
  title: (_game, { arrival }) => `Choose the forces that land in ${placeName(arrival.space)}`,
  // The form fills itself in where there is no choice of kinds.
  isForegone: () => true,
  form(form, game, seat, { value }) {
    const count = forcesBrought(game, seat, value);
    const stacks = starredFirst(forcesAt(game, RESERVES, seat));
    form.confirm('Land');
    return form.forces({ name: 'forces', label: 'Forces', stacks, min: count, max: count });
  },
  resolve(game, faction, group, { arrival }) {
    game.log('RIC-35', '{faction} lands {forces} in {place}.', {
      faction,
      forces: troopsOf(group),
      place: arrival.space,
      use: 'landing',
    });
    arrive(game, { ...arrival, group });
  },
});

const unload = defineStep<{ arrival: Arrival }>('no-field.unload', (game, { arrival }) => {
  const slice = noField(game);
  const value = slice.offered;
  if (value === null) throw new Error('No token is on offer.');
  makeWayForToken(game);
  slice.shown = value;
  game.reveal(null, 'RIC-35', 'The No-Field is the {count}.', { count: value, use: 'reveal' });
  const company = countOf(arrival.group.filter((stack) => !isToken(stack)));
  game.next(fill.ask(arrival.faction, { arrival, value: value + company }));
});

function mayChangeOffer(game: Game, seat: FactionId): boolean {
  const ally = game.allyOf(seat);
  return seat === RICHESE && ally !== null && !shipping(game).declared && isOffPlanet(game, ally);
}

// Richese names one token, since a list of the usable ones would tell the ally which lies face down.
const lend: Offer<number | null> = {
  kind: 'no-field.offer',
  rule: 'RIC-35',
  title: 'Offer your ally a No-Field shipment',
  available: mayChangeOffer,
  form(form, game) {
    const { offered } = noField(game);
    const values = [...usableTokens(game).filter((value) => value !== offered), ...(offered === null ? [] : [null])];
    form.note('The offer stands until any token is shipped. If your ally takes it, a token on the board is revealed.');
    return form.one({
      name: 'token',
      label: 'Token',
      items: values.map((value) => ({ id: String(value ?? 'none'), value })),
      text: ({ value }) => (value === null ? 'Withdraw the offer' : `The ${value} token`),
    })?.value;
  },
  resolve(game, faction, value) {
    noField(game).offered = value;
    if (value === null) {
      game.log('ALL-4', '{faction} withdraws its offer of a No-Field token.', { faction });
      return;
    }
    game.log('ALL-4', '{faction} offers its ally a No-Field token.', { faction });
    game.reveal(sideOf(game, faction), 'ALL-4', OFFERED, { faction, count: value });
  },
};

/** RIC-35 to RIC-37. */
export const allyShipment: Plugin = [
  power.listedFor(RICHESE),
  offer(lend),
  shipmentRoutes.add((game, routes, faction) => {
    const { offered } = noField(game);
    if (offered === null || faction !== game.allyOf(RICHESE) || power.isCancelled(game)) return routes;
    return isOffPlanet(game, faction) ? [...routes, allyRoute(game, faction, offered)] : routes;
  }, LATE),
  unloading.add((_game, step, arrival) =>
    arrival.faction !== RICHESE && bringsToken(arrival.group) ? unload({ arrival }) : step,
  ),
  allianceEnded.add((game, side) => {
    if (side.includes(RICHESE)) noField(game).offered = null;
  }),
  seatNotes.add((game, seat) => {
    const { offered } = noField(game);
    if (offered === null || !sideOf(game, RICHESE).includes(seat)) return undefined;
    return [note('faction', 'no-field-offer', 'RIC-35', OFFERED, { faction: RICHESE, count: offered })];
  }),
];
