import type { FactionId } from '../../../../shared/factions.ts';
import { RESERVES } from '../../../../shared/forces.ts';
import { WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { forcesAt } from '../../../core/forces.ts';
import { halve } from '../../../core/spice.ts';
import { worldsOf } from '../../../core/worlds.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { ownRoutes } from '../../../factions/guild/shipping.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { type Route, shipmentRoutes } from '../../../phases/shipment/routes.ts';

const rule = 'HOM-13';

function foreignWorlds(game: Game, faction: FactionId): WorldId[] {
  return worldsOf(game).filter((world) => WORLDS[world].native !== faction);
}

/** A route from the worlds that a faction visits, if there are any. */
function forVisitors(game: Game, faction: FactionId, route: Omit<Route, 'from'>): Route[] {
  const from = foreignWorlds(game, faction).filter((world) => forcesAt(game, world, faction).length > 0);
  return from.length > 0 ? [{ ...route, from }] : [];
}

/** The routes that Homeworlds open to everyone. */
export function commonRoutes(game: Game, faction: FactionId): Route[] {
  const outward = { rule, to: foreignWorlds(game, faction), offPlanet: true };
  return [
    { ...outward, id: 'world', label: "From reserves to another faction's Homeworld", from: 'reserves' },
    ...forVisitors(game, faction, { ...outward, id: 'visitors-world', label: 'From one foreign Homeworld to another' }),
    ...forVisitors(game, faction, {
      id: 'visitors',
      label: 'From a foreign Homeworld to Arrakis',
      rule: 'HOM-15',
      offPlanet: true,
    }),
  ];
}

export function visitorsReturn(game: Game, faction: FactionId): Route[] {
  const label = 'From a foreign Homeworld back to your own';
  return forVisitors(game, faction, { id: 'visitors-return', label, rule, to: [RESERVES], offPlanet: false });
}

/** The routes that Homeworlds open to the Guild alone, before its price is set. */
export function guildRoutes(game: Game, faction: FactionId): Route[] {
  const label = "From Arrakis to another faction's Homeworld";
  return [
    { id: 'cross-world', label, rule, from: 'board', to: foreignWorlds(game, faction), offPlanet: false },
    ...visitorsReturn(game, faction),
  ];
}

/** HOM-13, HOM-15 and HOM-16. They come after the factions' routes, which are about Arrakis alone. */
export const worldRoutes: Plugin = [
  shipmentRoutes.add((game, routes, faction) => {
    const own = faction === GUILD && !ownRoutes.isCancelled(game) ? guildRoutes(game, faction) : [];
    return [
      ...routes,
      ...commonRoutes(game, faction),
      ...own.map((route) => ({ ...route, price: halve, power: ownRoutes.by(GUILD) })),
    ];
  }, LATE + 1),
];
