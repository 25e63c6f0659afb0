import { isEnclosed, type Territory } from '../../../shared/board/index.ts';
import { RESERVES } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { isWorldId } from '../../../shared/worlds.ts';
import type { Know } from '../know.ts';
import { forcesUnderToken } from '../knowledge/faction/richese-no-field.ts';
import { troopsFor } from '../knowledge/module/cunning-troops.ts';
import { homeGuard, spareVisitors, worldAim } from '../knowledge/module/worlds.ts';
import { best, Mind, takeForces } from '../mind.ts';
import { type Aim, aimAt, GARRISON, holdsDiscovery, isExposed, mustAvoidAlly } from './places.ts';

/** Picks the best of the places on offer and the forces to send there. */
export function sendForces(mind: Mind, partial: Answer, aims: readonly Aim[], floor: number): Answer | undefined {
  const aim = best(aims, ({ score }) => score + mind.chance.below(2), floor);
  const field = aim && mind.forcesField({ ...partial, to: aim.space });
  return aim && field && { ...partial, to: aim.space, forces: troopsFor(mind, field, aim.count) };
}

/** What each place is worth to a shipment that starts as `partial` says, with `spare` forces to send. */
function shipmentAims(mind: Mind, partial: Answer, spare: number): Aim[] {
  const hidden = forcesUnderToken(mind, partial.route);
  const places = mind.options('to', partial);
  const isStronghold = (id: string): boolean => {
    const territory = mind.board.findSpace(id)?.territory;
    return territory !== undefined && isEnclosed(territory);
  };
  const isPrize = (id: string): boolean => id in mind.table.spice || isStronghold(id) || holdsDiscovery(mind, id);
  const to = places.find(isStronghold) ?? places[0];
  const field = to && mind.forcesField({ ...partial, to });
  if (!field) return [];
  if (isWorldId(to)) return places.filter(isWorldId).map((id) => worldAim(mind, id, Math.min(spare, field.max)));
  // The price of the largest shipment shows what this seat pays a force.
  const rate =
    (mind.seat.quote(mind.id, { ...partial, to, forces: takeForces(field, field.max) }, false).cost ?? 0) / field.max;
  if (hidden !== undefined) {
    // Real forces may go with it, at their own price.
    const company = Math.min(field.max - 1, spare, 2);
    // A token costs no more than one force, and keeps rivals guessing.
    return places
      .filter(isPrize)
      .map((id) => aimAt(mind, id, hidden + company, (rate * 2 * (1 + company)) / (hidden + company)))
      .map((aim) => ({
        ...aim,
        score: aim.score + (aim.score > 1 && aim.count <= hidden + 2 ? hidden : 0),
        count: 1 + Math.max(0, Math.min(company, aim.count - hidden)),
      }));
  }
  const kept = rate === 0 || mind.table.rules === 'basic' ? 0 : Math.min(3, Math.floor(mind.own.spice / 3));
  const available = Math.max(1, Math.min(spare, field.max - kept));
  return places
    .filter((id) => rate === 0 || isPrize(id))
    .map((id) => aimAt(mind, id, available, rate * 2))
    .map((aim) => ({ ...aim, count: Math.min(aim.count, available) }));
}

/** A route from the board takes the largest group that has nothing to do where it is. */
function startOf(mind: Mind, route: Answer): { partial: Answer; spare: number } {
  const groups = mind.options('from', route).map((from) => ({
    from,
    ...(isWorldId(from) ? spareVisitors(mind, from) : spareIn(mind, mind.board.territory(from))),
  }));
  if (groups.length === 0) return { partial: route, spare: mind.forcesAt(RESERVES) - homeGuard(mind) };
  const group = best(groups, ({ count, floor }) => (floor <= 5 ? count : 0), 0);
  return group ? { partial: { ...route, from: group.from }, spare: group.count } : { partial: route, spare: 0 };
}

/** Brings idle forces back to a world that raiders outnumber. */
function relief(mind: Mind): Answer | undefined {
  const lacking = homeGuard(mind) - mind.forcesAt(RESERVES);
  if (lacking <= 0) return undefined;
  for (const route of mind.options('route').filter((id) => id.endsWith('return'))) {
    const { partial, spare } = startOf(mind, { route });
    const field = spare >= lacking && mind.forcesField(partial);
    if (field) return { ...partial, forces: takeForces(field, lacking) };
  }
  return undefined;
}

function ship(mind: Mind): Answer {
  const routes: Answer[] = mind.options('route').map((route) => ({ route }));
  const choices = (routes.length > 0 ? routes : [{}]).map((route) => {
    const { partial, spare } = startOf(mind, route);
    return { partial, aims: spare > 0 ? shipmentAims(mind, partial, spare) : [] };
  });
  const choice = best(choices, ({ aims }) => Math.max(...aims.map(({ score }) => score)));
  return (choice && sendForces(mind, choice.partial, choice.aims, 1)) ?? PASS;
}

/** How many forces a territory can spare, and what a move must be worth to take them. */
export function spareIn(mind: Mind, territory: Territory): { count: number; floor: number } {
  const { own, enemy } = mind.presence(territory);
  const all = territory.spaces.reduce((sum, id) => sum + mind.forcesAt(id), 0);
  if (mustAvoidAlly(mind, territory)) return { count: all, floor: -5 };
  if (territory.terrain === 'stronghold' && own > 0) return { count: enemy > 0 ? 0 : own - GARRISON, floor: 5 };
  if (territory.terrain === 'location' && own > 0) return { count: enemy > 0 ? 0 : own - 1, floor: 1 };
  const staying = territory.spaces.filter((id) => mind.forcesAt(id) > 0);
  if (staying.some((id) => mind.table.spice[id] || holdsDiscovery(mind, id))) return { count: all, floor: 11 };
  if (staying.some((id) => isExposed(mind, mind.board.space(id)))) return { count: all, floor: -1 };
  return { count: all, floor: Math.max(1, ...staying.map((id) => aimAt(mind, id, all).score + 1)) };
}

function bestMove(mind: Mind): { from: string; aims: Aim[]; floor: number } | undefined {
  const choices = mind.options('from').flatMap((from) => {
    const territory = mind.board.findTerritory(from);
    const { count, floor } = territory ? spareIn(mind, territory) : { count: 0, floor: 0 };
    if (count <= 0) return [];
    const aims = mind.options('to', { from }).map((id) => {
      const aim = aimAt(mind, id, count);
      return { ...aim, count: floor <= 1 ? count : Math.min(aim.count, count) };
    });
    return [{ from, aims, floor }];
  });
  return best(choices, ({ aims, floor }) => Math.max(...aims.map(({ score }) => score)) - floor, 0);
}

function move(mind: Mind): Answer {
  const choice = bestMove(mind);
  const wish = choice && sendForces(mind, { from: choice.from }, choice.aims, choice.floor);
  if (!wish) return PASS;
  return mind.seat.offers.includes('nexus.guild-cunning') && mind.field('stay', wish)
    ? { ...wish, stay: ['yes'] }
    : wish;
}

/** A card that improves the shipment is worth playing with forces to send and spice to send them. */
function whenShipping(mind: Mind): Answer | undefined {
  return mind.forcesAt(RESERVES) - homeGuard(mind) >= 2 && mind.own.spice >= 1 ? {} : undefined;
}

/** The second shipment ends the move, so it waits until no move is worth making. */
function shipAgain(mind: Mind): Answer | undefined {
  const { seat, chance } = mind;
  return seat.decision && !bestMove(new Mind(seat, chance, seat.decision.id)) ? whenShipping(mind) : undefined;
}

export const manoeuvres: Know = {
  offers: {
    'nexus.guild-cunning': shipAgain,
    'nexus.guild-secret-ally': whenShipping,
    'nexus.richese-cunning': whenShipping,
    'nexus.richese-secret-ally': whenShipping,
  },
  reactions: { 'nexus.guild-betrayal': () => ({}) },
  decisions: { 'shipment.ship': (mind) => relief(mind) ?? ship(mind), 'shipment.move': move },
};
