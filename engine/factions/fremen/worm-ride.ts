import type { SpaceId, TerritoryId } from '../../../shared/board/index.ts';
import { type Stack, troopsOf } from '../../../shared/forces.ts';
import { placeName } from '../../../shared/names.ts';
import { arrive, entryRefusal } from '../../core/arrivals.ts';
import { forcesIn } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import { wormLeaves } from '../../phases/spice-blow.ts';
import { FREMEN } from './sheet.ts';

function ridersIn(game: Game, from: TerritoryId): Stack[] {
  return forcesIn(game, game.board.territory(from), FREMEN).filter(
    ({ place }) => !inStorm(game, game.board.space(place)),
  );
}

const ride = defineDecision<{ to: SpaceId; group: Stack[] } | null, { from: TerritoryId }>('fremen.ride', {
  rule: 'FRE-7',
  title: (_game, { from }) => `Ride the worm from ${placeName(from)}`,
  form(form, game, faction, { from }) {
    if (form.passes('Stay')) return null;
    form.confirm('Ride');
    const riders = ridersIn(game, from);
    const to = form.place('space', {
      name: 'to',
      label: 'Ride to',
      items: game.board.spaceIds.filter((id) => riders.some(({ place }) => place !== id)),
      refuse: (id) => entryRefusal(game, { faction, space: game.board.space(id), way: 'ride', kind: 'ordinary' }),
    });
    if (!to) return undefined;
    const group = form.forces({
      name: 'forces',
      label: 'Riders',
      stacks: riders.filter(({ place }) => place !== to),
      min: 1,
    });
    return group && { to, group };
  },
  resolve(game, faction, choice, { from }) {
    if (!choice) return;
    const { to: place, group } = choice;
    game.log('FRE-7', '{faction} rides the worm with {forces} from {from} to {place}.', {
      faction,
      forces: troopsOf(group),
      from,
      place,
    });
    arrive(game, { faction, space: place, way: 'ride', offPlanet: false, group });
  },
});

const offerRide = defineStep<{ from: TerritoryId }>('fremen.offer-ride', (game, { from }) => {
  if (ridersIn(game, from).length > 0) game.next(ride.ask(FREMEN, { from }));
});

export const wormRide: Plugin = [
  wormLeaves.add((game, { id }) => {
    // Checked now too, so that riders who land where another worm appeared do not ride twice.
    if (ridersIn(game, id).length > 0) game.next(offerRide({ from: id }));
  }),
];
