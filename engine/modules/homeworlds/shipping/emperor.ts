import { RESERVES, type Stack, troopsOf } from '../../../../shared/forces.ts';
import type { WorldId } from '../../../../shared/worlds.ts';
import { forcesAt, transferForces } from '../../../core/forces.ts';
import { hasCards } from '../../../core/treachery.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { dismiss, isAsking } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { offer } from '../../../kernel/offers.ts';
import { MOVE, mayClearWay } from '../../../phases/shipment/move.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { worldsOfFaction } from '../population.ts';

function canShift(game: Game): boolean {
  return shipping(game).movesLeft > 0 && forcesAt(game, RESERVES, EMPEROR).length > 0;
}

/** HOM-7. */
export const emperorShift: Plugin = [
  mayClearWay.add((game, may, faction) => may || (faction === EMPEROR && canShift(game))),
  offer<{ from: WorldId; place: WorldId; group: Stack[] }>({
    kind: 'emperor.shift',
    rule: 'HOM-7',
    title: 'Move between Kaitain and Salusa Secundus',
    featured: true,
    available: (game, seat) => seat === EMPEROR && isAsking(game, MOVE, seat) && canShift(game),
    form(form, game, seat) {
      form.confirm('Move');
      form.note('This uses your move.');
      const items = worldsOfFaction(game, seat);
      const from = form.one({
        name: 'from',
        label: 'Move from',
        items,
        refuse: (world) =>
          forcesAt(game, world, seat).length > 0 ? undefined : refuse('HOM-7', 'You have no forces there.'),
      });
      const place = items.find((world) => world !== from);
      if (!from || !place) return undefined;
      const group = form.forces({
        name: 'forces',
        label: 'Forces to move',
        stacks: forcesAt(game, from, seat),
        min: 1,
      });
      return group && { from, place, group };
    },
    resolve(game, faction, { from, place, group }) {
      game.log('HOM-7', '{faction} moves {forces} from {from} to {place}.', {
        faction,
        forces: troopsOf(group),
        from,
        place,
      });
      transferForces(game, group, place);
      shipping(game).movesLeft -= 1;
      // With cards in hand the turn stays open, for a Hajr.
      if (shipping(game).movesLeft === 0 && !hasCards(game, faction)) dismiss(game, MOVE);
    },
  }),
];
