import { canUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import { hasCards } from '../../core/treachery.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { MOVE, mayClearWay } from '../../phases/shipment/move.ts';
import { SHIP } from '../../phases/shipment/ship.ts';
import { canTravel, type Journey, journeyFields, travel } from './mobile-stronghold.ts';
import { IXIANS } from './sheet.ts';

const RANGE = 2;

const extraMove = defineStep<Journey>('ixians.special', (game, { route, spice }) => {
  game.log('IXI-24', '{faction} gains an extra move of its stronghold.', { faction: IXIANS });
  game.next(travel({ route, spice }));
});

export const ixiansSpecial: Plugin = [
  mayClearWay.add((game, may, faction) => may || (faction === IXIANS && hasCards(game, faction) && canTravel(game))),
  offer({
    kind: 'ixians.special',
    rule: 'IXI-24',
    title: 'Special Karama: move the Hidden Mobile Stronghold',
    featured: true,
    available: (game, seat) =>
      seat === IXIANS &&
      (isAsking(game, SHIP, seat) || isAsking(game, MOVE, seat)) &&
      canUseSpecial(game, seat) &&
      canTravel(game),
    form(form, game) {
      form.confirm('Move');
      return journeyFields(form, game, RANGE);
    },
    resolve: (game, faction, journey) => playSpecial(game, faction, extraMove(journey)),
  }),
];
