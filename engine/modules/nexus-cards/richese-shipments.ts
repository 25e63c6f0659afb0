import type { FactionId } from '../../../shared/factions.ts';
import { countOf, RESERVES } from '../../../shared/forces.ts';
import { forcesAt } from '../../core/forces.ts';
import { ownRoute, tokenPower } from '../../factions/richese/no-field/shipment.ts';
import { forcesToCome, noField, usableTokens } from '../../factions/richese/no-field/state.ts';
import { RICHESE } from '../../factions/richese/sheet.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { type Route, routesOf, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shipmentTerms } from './shipment-terms.ts';

const BULK = 5;

const twoTokens = shipmentTerms(
  { card: RICHESE, role: 'cunning' },
  {
    kind: 'nexus.richese-cunning',
    rule: 'NEX-50',
    title: 'ship two No-Fields',
    text: 'ship two No-Field tokens for the price of 1 force, and reveal one of them',
    helps: (game) => !tokenPower.isCancelled(game),
  },
);

function pairRoute(game: Game, hidden: number, twin: number): Route {
  const single = ownRoute(hidden);
  return {
    ...single,
    id: `${single.id}+${twin}`,
    label: `With two No-Field tokens: reveal the ${twin}, hide the ${hidden}`,
    rule: 'NEX-50',
    brings: Math.min(twin, countOf(forcesAt(game, RESERVES, RICHESE)) - countOf(forcesToCome(game))),
    note: 'One is revealed as it lands, and the other stays face down. A token already on the board is revealed first.',
    onDeclared(table) {
      single.onDeclared?.(table);
      noField(table).twin = twin;
    },
  };
}

/** NEX-50 and NEX-51. Karama against the tokens stops both, and the card stays spent (NEX-10). */
export const richeseCunning: Plugin = [
  ...twoTokens.plugin,
  shipmentRoutes.add((game, routes, faction) => {
    if (!twoTokens.holdFor(game, faction) || tokenPower.isCancelled(game)) return routes;
    const tokens = usableTokens(game);
    const pairs = tokens.flatMap((hidden) =>
      tokens.filter((twin) => twin !== hidden).map((twin) => pairRoute(game, hidden, twin)),
    );
    return [...pairs, ...routes];
  }, LATE),
];

function isPaidFromReserves({ from, price }: Route): boolean {
  return from === 'reserves' && !price;
}

const inBulk = shipmentTerms(
  { card: RICHESE, role: 'secret-ally' },
  {
    kind: 'nexus.richese-secret-ally',
    rule: 'NEX-52',
    title: `ship ${BULK} forces for the price of 1`,
    text: `ship up to ${BULK} forces from reserves for the price of 1`,
    helps: (game: Game, seat: FactionId) =>
      forcesAt(game, RESERVES, seat).length > 0 && routesOf(game, seat).some(isPaidFromReserves),
  },
);

/** NEX-52. It comes after the routes to Homeworlds, which are among the usual destinations. */
export const richeseSecretAlly: Plugin = [
  ...inBulk.plugin,
  shipmentRoutes.add((game, routes, faction) => {
    if (!inBulk.holdFor(game, faction)) return routes;
    const bulk = routes.filter(isPaidFromReserves).map((route) => ({
      ...route,
      id: `bulk-${route.id}`,
      label: `${route.label}: up to ${BULK} for the price of 1`,
      rule: 'NEX-52',
      bulk: BULK,
    }));
    return [...bulk, ...routes];
  }, LATE + 2),
];
