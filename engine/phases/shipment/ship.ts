import type { FactionId } from '../../../shared/factions.ts';
import { countOf, isReserve, type PlaceId, RESERVES, troopsOf } from '../../../shared/forces.ts';
import { nameOf, placeName, plural, troopsName } from '../../../shared/names.ts';
import { isWorldId } from '../../../shared/worlds.ts';
import { type Arrival, arrive, holdsAlly } from '../../core/arrivals.ts';
import { transferForces } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import {
  allyShareField,
  type Backing,
  backingField,
  backings,
  canPay,
  drawOnPledge,
  fundsOf,
  pay,
  SPICE_ONLY,
} from '../../core/payments.ts';
import { type Decision, defineDecision } from '../../kernel/decisions.ts';
import type { ChoiceSpec, Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, refuse, Survey, Trigger } from '../../kernel/hooks.ts';
import { type PowerUse, powerAnnounced } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { defineMoment, windowFor } from '../../kernel/windows.ts';
import { ShipmentOptions, shipmentRules } from './options.ts';
import { destinationsOf, type Route, routesOf, type Source, sourcesOf } from './routes.ts';
import { billOf, liveShipment, type Shipment, shipping } from './state.ts';

/** Powers that a shipment sets off, besides those it relies on. They share its window. */
export const shipmentPowers = new Survey<PowerUse, Shipment>();

/** The step that brings down a paid shipment which does not simply arrive as it was declared. */
export const unloading = new Query<Step | null, Arrival>();

/** Fires once a shipment is paid for, before its forces leave. */
export const shipmentPaid = new Trigger<Shipment>();

/** Whether a faction with nothing to ship might yet gain a route, and so is asked. Public facts only. */
export const mayGainRoute = new Query<boolean, FactionId>();

export const shipmentDeclared = defineMoment<{ faction: FactionId; text: string }>('shipment', {
  title: (_game, { faction, text }) => `${nameOf(faction)} is about to ship ${text}`,
  actor: (_game, { faction }) => faction,
});

const NO_SHIPMENT = refuse('SHP-3', 'You cannot pay for any such shipment.');

interface Way {
  route: Route;
  source: Source;
  backing: Backing;
}

interface Declaration {
  shipment: Shipment;
  route: Route;
}

/** A world is not on the map, so it is picked from a list. */
function placeField(form: Form, scale: 'space' | 'territory', spec: ChoiceSpec<string>): string | undefined {
  return form.shows(spec.name) && spec.items.some(isWorldId) ? form.one(spec) : form.place(scale, spec);
}

function wayFields(form: Form, game: Game, faction: FactionId, options: ShipmentOptions): Way | undefined {
  const worthBacking = !options.discount && options.routes.some((route) => !route.price);
  const others = worthBacking ? backings.gather(game, { seat: faction, purpose: 'shipment' }) : [];
  if (![SPICE_ONLY, ...others].some((item) => options.canShip(item))) return form.onlyPass(NO_SHIPMENT);
  const backing = backingField(form, others, (item) => (options.canShip(item) ? undefined : NO_SHIPMENT));
  if (!backing) return undefined;
  const [usual] = options.routes;
  const route =
    options.routes.length === 1
      ? usual
      : form.one({
          name: 'route',
          label: 'Kind of shipment',
          items: options.routes,
          text: ({ label }) => label,
          refuse: (item) => (options.canUse(item, backing) ? undefined : NO_SHIPMENT),
          preset: usual,
        });
  if (!route) return undefined;
  if (route.note) form.note(route.note);
  const sources = sourcesOf(game, faction, route);
  const from =
    route.from === 'reserves'
      ? RESERVES
      : placeField(form, 'territory', {
          name: 'from',
          label: 'Ship from',
          items: sources.map(({ id }) => id),
          refuse: (id) =>
            sources.some((item) => item.id === id && options.canLeave(route, item, backing)) ? undefined : NO_SHIPMENT,
        });
  const source = sources.find(({ id }) => id === from);
  return source && { route, source, backing };
}

function destinationField(form: Form, game: Game, options: ShipmentOptions, way: Way): PlaceId | undefined {
  const { route, source, backing } = way;
  const items = destinationsOf(game, route, source);
  if (items[0] === RESERVES) return RESERVES;
  return placeField(form, 'space', {
    name: 'to',
    label: 'Ship to',
    items,
    refuse(to) {
      const fewest = options.fewest(route, source, to, backing);
      return typeof fewest === 'number' ? undefined : fewest;
    },
  });
}

function shipmentFields(form: Form, game: Game, faction: FactionId, options: ShipmentOptions): Declaration | undefined {
  const way = wayFields(form, game, faction, options);
  const to = way && destinationField(form, game, options, way);
  if (!way || !to) return undefined;
  const { route, source, backing } = way;
  const min = options.fewest(route, source, to, backing);
  if (typeof min !== 'number') return form.reject(min);
  const max = options.most(route, source, to, backing, min);
  const space = game.board.findSpace(to);
  if (space && holdsAlly(game, faction, space.territory)) {
    form.note('Your ally is there. Forces that you ship in and do not move out this turn are lost (ALL-7).');
  }
  const stormPower = space && inStorm(game, space) ? route.stormPower : undefined;
  if (stormPower) form.note('That space is in the storm, which will kill some of them.');
  if (options.free(route, to, max) > 0)
    form.note(`${plural(options.freeRoom(route, to), 'force')} may come along free with the others.`);
  const stacks = options.cargo(route, source, to);
  const preset = stacks[0]?.min ? min : undefined;
  const group = form.forces({ name: 'forces', label: 'Forces to ship', stacks, min, max, preset });
  if (!group) return undefined;
  const price = options.price(route, to, countOf(group), backing);
  form.cost(price);
  const free = options.free(route, to, countOf(group));
  const discountable = !route.price;
  const shipment: Shipment = {
    faction,
    rule: route.rule,
    group,
    to,
    offPlanet: route.offPlanet,
    fullPrice: options.fullPrice(route, to, countOf(group)),
    discountable,
    fromAlly: allyShareField(form, game, faction, price, 'shipment'),
    backing: backing === SPICE_ONLY || !discountable ? null : backing.id,
    reliesOn: [route.power, discountable ? options.discount?.power : undefined, stormPower].filter(
      (use) => use !== undefined,
    ),
    stopped: false,
  };
  if (free > 0) shipment.free = free;
  return { shipment, route };
}

const ship: Decision<object> = defineDecision<Declaration | null>('shipment.ship', {
  rule: 'SHP-2',
  title: 'Ship forces',
  form(form, game, faction) {
    const rules = shipmentRules.ask(game, [], faction);
    const options = new ShipmentOptions(game, faction, fundsOf(game, faction, 'shipment'), rules);
    if (form.passes('No shipment', options.ruleRefusal(null, 0))) return null;
    form.confirm('Ship');
    return shipmentFields(form, game, faction, options);
  },
  resolve(game, faction, declaration) {
    if (!declaration) {
      game.log('SHP-1', '{faction} does not ship.', { faction }, 'pass');
      return;
    }
    const { shipment, route } = declaration;
    shipping(game).declared = shipment;
    route.onDeclared?.(game);
    drawOnPledge(game, faction, shipment.fromAlly);
    const share = { faction, amount: shipment.fromAlly };
    if (share.amount > 0)
      game.reveal(null, 'ALL-5', 'The ally of {faction} will pay {amount} for its shipment.', share);
    const text = `${troopsName(troopsOf(shipment.group))} to ${placeName(shipment.to)}`;
    const powers = [...shipment.reliesOn, ...shipmentPowers.gather(game, shipment)].map((use) => powerAnnounced(use));
    game.next(windowFor(shipmentDeclared({ faction, text }), ...powers), land);
  },
});

/** SHP-6, from the payment on. */
export const land = plainStep('shipment.land', (game) => {
  const slice = shipping(game);
  const { declared } = slice;
  if (!declared) throw new Error('No shipment is declared.');
  const { faction, group, to, offPlanet, rule } = declared;
  const bill = billOf(game, declared);
  const goes = liveShipment(game) !== undefined && canPay(game, bill);
  slice.declared = null;
  drawOnPledge(game, faction, (goes ? bill.fromAlly : 0) - declared.fromAlly);
  if (!goes) {
    if (!declared.stopped) game.next(askShipment);
    return;
  }
  const origin = group.find((stack) => !isReserve(stack))?.place ?? RESERVES;
  const from = game.board.findSpace(origin)?.territory.id ?? origin;
  game.log(rule, '{faction} ships {forces} from {from} to {place}.', {
    faction,
    forces: troopsOf(group),
    from,
    place: to,
  });
  const arrival: Arrival = { faction, space: to, way: 'shipment', offPlanet, group };
  const unload = unloading.ask(game, null, arrival);
  // It is queued first, so that nothing the payment sets off finds the cargo in mid-air.
  if (unload) game.next(unload);
  pay(game, bill);
  shipmentPaid.fire(game, declared);
  if (unload) return;
  if (game.board.findSpace(to)) arrive(game, arrival);
  else transferForces(game, group, to);
});

export const askShipment = plainStep('shipment.ask', (game) => {
  const { current } = shipping(game);
  if (!current) return;
  const hasCargo = routesOf(game, current).some((route) => sourcesOf(game, current, route).length > 0);
  if (hasCargo || mayGainRoute.ask(game, false, current)) game.next(ship.ask(current));
});

/** The decision, for rules that apply while it is open. */
export const SHIP: { kind: string } = ship;
