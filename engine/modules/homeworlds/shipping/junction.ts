import type { FactionId } from '../../../../shared/factions.ts';
import { isEarlierInTurn } from '../../../../shared/phases.ts';
import { forcesOnBoard } from '../../../core/forces.ts';
import { hasReservesOffPlanet } from '../../../core/landing.ts';
import { halve } from '../../../core/spice.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { crossShipment, returnShipment } from '../../../factions/guild/shipping.ts';
import { pauseFor } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { offer } from '../../../kernel/offers.ts';
import { OFF_PLANET, type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';
import { mayGainRoute, SHIP } from '../../../phases/shipment/ship.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { isHigh } from '../population.ts';
import { commonRoutes, guildRoutes } from './routes.ts';

type Price = 'full' | 'half';

const rule = 'HOM-44';
const OFFERED = '{faction} offers {other} transport at {text} price this turn.';
const offered: Readonly<Record<Price, Mark>> = {
  full: new Mark('junction-full-price', 'turn'),
  half: new Mark('junction-half-price', 'turn'),
};

function priceFor(game: Game, faction: FactionId): Price | undefined {
  if (!isHigh(game, 'junction')) return undefined;
  return (['half', 'full'] as const).find((price) => offered[price].isSet(game, faction));
}

function isYetToShip(game: Game, faction: FactionId): boolean {
  const { phase } = game.state;
  if (phase !== 'shipment') return isEarlierInTurn(phase, 'shipment');
  return shipping(game).queue.includes(faction) || pauseFor(game, SHIP)?.open[faction] !== undefined;
}

/** An offer can be bettered, but not taken back. */
function clients(game: Game): FactionId[] {
  return game.order.filter((id) => id !== GUILD && isYetToShip(game, id) && priceFor(game, id) !== 'half');
}

function offeredRoutes(game: Game, faction: FactionId, price: Price, held: readonly Route[]): Route[] {
  const routes = [
    { ...OFF_PLANET, offPlanet: hasReservesOffPlanet.ask(game, true, faction) },
    crossShipment(rule),
    returnShipment(rule),
    ...commonRoutes(game, faction),
    ...guildRoutes(game, faction),
  ];
  return routes
    .filter(({ id }) => price === 'half' || !held.some((route) => route.id === id))
    .map((route) => ({
      ...route,
      id: `junction-${route.id}`,
      label: `${route.label} (the Guild's offer, ${price} price)`,
      rule,
      ...(price === 'half' && { price: (_count: number, usual: number) => halve(usual) }),
    }));
}

/** HOM-44. */
export const junctionOffer: Plugin = [
  offer<{ other: FactionId; price: Price }>({
    kind: 'junction.offer',
    rule,
    title: 'Junction: offer a faction transport',
    available: (game, seat) => seat === GUILD && isHigh(game, 'junction') && clients(game).length > 0,
    form(form, game) {
      form.confirm('Offer');
      form.note('As its shipment it may cross Arrakis, or go to or from any Homeworld.');
      form.note('The offer stands for this turn, while Junction is high.');
      const other = form.one({ name: 'faction', label: 'Offer to', items: clients(game) });
      if (!other) return undefined;
      const price = form.one<Price>({
        name: 'price',
        label: 'Price',
        items: ['full', 'half'],
        text: (item) => (item === 'full' ? 'Full price' : 'Half price'),
        refuse: (item) => (item === priceFor(game, other) ? refuse(rule, 'That offer already stands.') : undefined),
      });
      return price && { other, price };
    },
    resolve(game, faction, { other, price }) {
      offered[price].add(game, other);
      game.log(rule, OFFERED, { faction, other, text: price, use: 'offer' });
    },
  }),
  shipmentRoutes.add((game, routes, faction) => {
    const price = priceFor(game, faction);
    return price ? [...routes, ...offeredRoutes(game, faction, price, routes)] : routes;
  }, LATE + 3),
  mayGainRoute.add(
    (game, may, faction) =>
      may || (faction !== GUILD && isHigh(game, 'junction') && forcesOnBoard(game, faction).length > 0),
  ),
  publicNotes.add((game) =>
    game.order.flatMap((other) => {
      const text = priceFor(game, other);
      return text && isYetToShip(game, other)
        ? [note('table', 'junction-offer', rule, OFFERED, { faction: GUILD, other, text })]
        : [];
    }),
  ),
];
