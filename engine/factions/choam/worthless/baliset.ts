import type { Territory, TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { entryGuard } from '../../../core/arrivals.ts';
import { territoriesOf } from '../../../core/forces.ts';
import { isAsking } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { topics } from '../../../kernel/windows.ts';
import { MOVE, moveDeclared } from '../../../phases/shipment/move.ts';
import { closedToMoves, isPossible, type Move } from '../../../phases/shipment/movers.ts';
import { SHIP } from '../../../phases/shipment/ship.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { CHOAM } from '../sheet.ts';
import { type Target, WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('baliset', 'CHO-14');
const barred = new Mark('baliset', 'phase');
const WORDS = '{faction} cannot move into or through {place} this phase.';

const bar = defineStep<{ faction: FactionId; place: TerritoryId }>('choam.baliset', (game, { faction, place }) => {
  barred.add(game, faction);
  barred.add(game, `${faction}/${place}`);
  game.log('CHO-14', WORDS, { faction, place });
});

function closedTo(game: Game, faction: FactionId): Territory[] {
  if (!barred.isSet(game, faction)) return [];
  return game.board.territories.filter(({ id }) => barred.isSet(game, `${faction}/${id}`));
}

/** The rivals whose turn is not over. */
function yetToMove(game: Game): FactionId[] {
  const { current, queue } = shipping(game);
  return game.order.filter((faction) => faction !== CHOAM && (faction === current || queue.includes(faction)));
}

/** CHOAM's territories that a move ends in, or cannot go round. */
function inTheWay(game: Game, move: Move): Territory[] {
  if (move.faction === CHOAM || !isPossible(game, move)) return [];
  return territoriesOf(game, CHOAM).filter((territory) => !isPossible(game, move, [territory]));
}

function territoryField(form: Form, faction: FactionId, territories: readonly Territory[]): Target | undefined {
  form.note('They may still ship there.');
  const items = territories.map(({ id }) => id);
  const place = form.place('territory', { name: 'territory', label: 'Keep them out of', items });
  return place
    ? { detail: `keep ${nameOf(faction)} out of ${nameOf(place)}`, effect: bar({ faction, place }) }
    : undefined;
}

/** CHO-14 and CHO-15. */
export const baliset: Plugin = [
  effect.power.listedFor(CHOAM),
  topics.add({ topic: 'move', title: 'A move needs a territory that CHOAM occupies', faction: null }),

  effect.offer({
    does: 'keep a faction from moving into your territory',
    when: (game) =>
      (isAsking(game, SHIP) || isAsking(game, MOVE)) &&
      yetToMove(game).length > 0 &&
      territoriesOf(game, CHOAM).length > 0,
    target(form, game) {
      const faction = form.one({ name: 'faction', label: 'Faction', items: yetToMove(game) });
      return faction && territoryField(form, faction, territoriesOf(game, CHOAM));
    },
  }),
  effect.reaction(moveDeclared, {
    does: 'stop this move',
    when: (game, { move }) => inTheWay(game, move).length > 0,
    target: (form, game, { move }) => territoryField(form, move.faction, inTheWay(game, move)),
  }),

  closedToMoves.add(closedTo),
  entryGuard.add((game, { faction, space: { territory }, way, from = '' }) =>
    way === 'move' && closedTo(game, faction).includes(territory) && !territory.spaces.includes(from)
      ? refuse('CHO-14', 'Baliset keeps you from moving there this phase.')
      : undefined,
  ),
  publicNotes.add((game) =>
    game.order.flatMap((faction) =>
      closedTo(game, faction).map(({ id }) => note('faction', 'baliset', 'CHO-15', WORDS, { faction, place: id })),
    ),
  ),
];
