import type { TerritoryId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { forcesIn, forcesOnBoard, territoriesOf } from '../../../core/forces.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import { declareRide, type Ride, rideFields, ridersIn } from '../../../factions/fremen/worm-ride.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { blow, wormLeaves, wormMayBeRidden } from '../../../phases/spice-blow.ts';
import { type NexusEffect, nexusReaction } from '../play.ts';

const effect: NexusEffect = { card: FREMEN, role: 'cunning' };
/** Set for the territory of the worm that waits for its riders. */
const hooked = new Mark('nexus-worm-hooked', 'phase');

const loneWorm = defineMoment<{ place: TerritoryId }>('lone-worm', {
  title: (_game, { place }) => `Shai-Hulud finds nobody in ${placeName(place)}`,
});

function starts(game: Game): TerritoryId[] {
  return territoriesOf(game, FREMEN).flatMap(({ id, terrain }) =>
    terrain === 'sand' && ridersIn(game, id).length > 0 ? [id] : [],
  );
}

const ride = defineDecision<Ride | null>('nexus.fremen-ride', {
  rule: 'NEX-23',
  title: 'Ride the worm from any sand territory',
  form(form, game) {
    if (form.passes('Stay')) return null;
    const items = starts(game);
    if (items.length === 0) return form.onlyPass(refuse('NEX-23', 'You have no forces on sand outside the storm.'));
    const from = form.place('territory', { name: 'from', label: 'Ride from', items });
    return from ? rideFields(form, game, from) : undefined;
  },
  resolve(game, _seat, choice) {
    if (choice) declareRide(game, choice, 'NEX-23');
  },
});

/** NEX-23 and NEX-24. */
export const fremenCunning: Plugin = [
  topics.add({ topic: 'lone-worm', title: 'A worm appears in an empty territory', faction: null }),

  wormMayBeRidden.add((game, territory) => {
    if (forcesIn(game, territory).length === 0) game.next(windowFor(loneWorm({ place: territory.id })));
  }),
  nexusReaction(loneWorm, effect, {
    id: 'nexus.hook-worm',
    rule: 'NEX-23',
    label: () => 'after the Nexus, ride it from any sand territory',
    asks: (game) => forcesOnBoard(game, FREMEN).length > 0,
    form(form, game) {
      if (starts(game).length === 0) form.note('You have no forces on sand outside the storm now.');
      return null;
    },
    resolve: (game, _seat, _choice, { place }) => hooked.add(game, place),
  }),
  wormLeaves.add((game, { id }) => {
    if (!hooked.isSet(game, id)) return;
    hooked.clear(game, id);
    game.next(ride.ask(FREMEN));
  }),

  publicNotes.add((game) =>
    blow(game).worms.some((place) => hooked.isSet(game, place))
      ? [note('faction', 'worm-hooked', 'NEX-23', '{faction} may ride from any sand territory.', { faction: FREMEN })]
      : undefined,
  ),
];
