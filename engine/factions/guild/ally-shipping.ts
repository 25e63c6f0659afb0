import type { FactionId } from '../../../shared/factions.ts';
import { allianceEnded } from '../../core/alliances.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { type Route, shipmentDiscount, shipmentRoutes } from '../../phases/shipment/routes.ts';
import { shipping, shippingPower } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';
import { crossShipment } from './shipping.ts';

const halfPrice = shippingPower('guild.ally-half-price', 'its half price for its ally', 'GUI-7');
const allyRoutes = shippingPower('guild.ally-routes', 'its cross-shipment for its ally', 'GUI-7');
/** The Guild's agreement (ALL-4) stands until it says otherwise. */
const withheld = new Mark('guild-withholds', 'game');

const CROSS = crossShipment('GUI-7', allyRoutes.by(GUILD));
const FROM_RESERVES: Route = {
  ...CROSS,
  id: 'cross-reserves',
  label: 'By the Guild, from reserves to anywhere',
  rule: 'GUI-8',
  from: 'reserves',
};

function isFavoured(game: Game, faction: FactionId): boolean {
  return faction === game.allyOf(GUILD) && !withheld.isSet(game);
}

export const allyShipping: Plugin = [
  halfPrice.listedFor(GUILD),
  allyRoutes.listedFor(GUILD),

  shipmentDiscount.add((game, discount, faction) =>
    isFavoured(game, faction) && !halfPrice.isCancelled(game)
      ? { rule: 'GUI-7', power: halfPrice.by(GUILD) }
      : discount,
  ),
  shipmentRoutes.add((game, routes, faction) => {
    if (!isFavoured(game, faction) || allyRoutes.isCancelled(game)) return routes;
    return routes.some((route) => route.offPlanet) ? [...routes, CROSS] : [...routes, FROM_RESERVES, CROSS];
  }, LATE),
  offer({
    kind: 'guild.ally-terms',
    rule: 'ALL-4',
    title: "Change your ally's shipping terms",
    available: (game, seat) => seat === GUILD && game.allyOf(seat) !== null && !shipping(game).declared,
    form(form, game) {
      form.confirm(
        withheld.isSet(game) ? 'Allow half price and cross-shipment' : 'Withhold half price and cross-shipment',
      );
      return null;
    },
    resolve(game, faction) {
      const allows = withheld.isSet(game);
      if (allows) withheld.clear(game);
      else withheld.add(game);
      game.log(
        'ALL-4',
        `{faction} ${allows ? 'extends its shipping terms to' : 'withholds its shipping terms from'} its ally.`,
        { faction },
      );
    },
  }),
  allianceEnded.add((game, side) => {
    if (side.includes(GUILD)) withheld.clear(game);
  }),
  publicNotes.add((game) =>
    withheld.isSet(game)
      ? [
          note('faction', 'guild-withholds', 'ALL-4', '{faction} withholds its shipping terms from its ally.', {
            faction: GUILD,
          }),
        ]
      : undefined,
  ),
];
