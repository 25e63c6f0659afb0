import { countOf } from '../../../shared/forces.ts';
import { arrived } from '../../core/arrivals.ts';
import { forcesAt } from '../../core/forces.ts';
import { loseForces } from '../../core/losses.ts';
import { inStorm } from '../../core/occupancy.ts';
import { type Plugin, USUAL } from '../../kernel/hooks.ts';
import { Power, powerAnnounced } from '../../kernel/powers.ts';
import { windowFor } from '../../kernel/windows.ts';
import { type Route, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shippingPower } from '../../phases/shipment/state.ts';
import { stormStrikes, stormToll } from '../../phases/storm.ts';
import { FREMEN } from './sheet.ts';
import { FROM_THE_DESERT } from './shipment.ts';

const weathering = new Power('fremen.storm-losses', {
  name: 'its half losses in the storm',
  rule: 'FRE-16',
  lasts: 'phase',
});
const landing = shippingPower('fremen.storm-landing', 'its landing in the storm', 'FRE-16');

function half(count: number): number {
  return Math.ceil(count / 2);
}

const THROUGH_THE_STORM: Route = { ...FROM_THE_DESERT, stormPower: landing.by(FREMEN) };

/** FRE-14 to FRE-16. */
export const stormLosses: Plugin = [
  weathering.listedFor(FREMEN),
  landing.listedFor(FREMEN),
  stormStrikes.add((game, spaces) => {
    const saves = spaces.some((space) => countOf(forcesAt(game, space, FREMEN)) > 1);
    if (saves) game.next(windowFor(powerAnnounced(weathering.by(FREMEN))));
  }),
  stormToll.add((game, toll, faction) =>
    faction === FREMEN && !weathering.isCancelled(game) ? { count: half(toll.count), rule: 'FRE-14' } : toll,
  ),
  shipmentRoutes.add(
    (game, routes) =>
      routes.map((route) => (route === FROM_THE_DESERT && !landing.isCancelled(game) ? THROUGH_THE_STORM : route)),
    USUAL + 1,
  ),
  arrived.add((game, { faction, space: place, group }) => {
    if (faction !== FREMEN || !inStorm(game, game.board.space(place))) return;
    const stacks = group.map((stack) => ({ ...stack, place }));
    loseForces(game, faction, { stacks, count: half(countOf(stacks)), place, cause: 'storm', rule: 'FRE-15' });
  }, 1),
];
