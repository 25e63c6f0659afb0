import type { SpaceId, TerritoryId } from '../../../shared/board/index.ts';
import { RESERVES, type Stack, troopsOf } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import type { Facts } from '../../../shared/log.ts';
import { placeName, troopsName } from '../../../shared/names.ts';
import { arrive, entryRefusal } from '../../core/arrivals.ts';
import { forcesAt, forcesIn } from '../../core/forces.ts';
import { inStorm } from '../../core/occupancy.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, Query, refuse } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import { defineMoment, windowFor } from '../../kernel/windows.ts';
import { wormLeaves } from '../../phases/spice-blow.ts';
import { FREMEN } from './sheet.ts';

export interface Ride {
  /** A territory, or `RESERVES`. */
  from: TerritoryId;
  to: SpaceId;
  group: Stack[];
}

/** Whether the Fremen may ride at all. It is asked again once a ride has been declared. */
export const mayRide = new Query<boolean>();

export const rideDeclared = defineMoment<{ ride: Ride }>('worm-ride', {
  title: (_game, { ride: { group, to } }) =>
    `Fremen are about to ride the worm with ${troopsName(troopsOf(group))} to ${placeName(to)}`,
  actor: () => FREMEN,
});

export function ridersIn(game: Game, from: TerritoryId): Stack[] {
  if (from === RESERVES) return forcesAt(game, RESERVES, FREMEN);
  return forcesIn(game, game.board.territory(from), FREMEN).filter(
    ({ place }) => !inStorm(game, game.board.space(place)),
  );
}

function endRefusal(game: Game, to: SpaceId): Refusal | undefined {
  return entryRefusal(game, { faction: FREMEN, space: game.board.space(to), way: 'ride', kind: 'ordinary' });
}

export function rideFields(form: Form, game: Game, from: TerritoryId): Ride | undefined {
  form.confirm('Ride');
  const riders = ridersIn(game, from);
  if (riders.length === 0) return form.onlyPass(refuse('FRE-7', 'You have no forces left there.'));
  const to = form.place('space', {
    name: 'to',
    label: 'Ride to',
    items: game.board.spaceIds.filter((id) => riders.some(({ place }) => place !== id)),
    refuse: (id) => endRefusal(game, id),
  });
  if (!to) return undefined;
  const stacks = riders.filter(({ place }) => place !== to);
  const group = form.forces({ name: 'forces', label: 'Riders', stacks, min: 1 });
  return group && { from, to, group };
}

/** A play at any time may have changed the board since the ride was declared. */
function isPossible(game: Game, { from, to, group }: Ride): boolean {
  const riders = ridersIn(game, from);
  const isThere = ({ place, kind, count }: Stack): boolean =>
    riders.some((stack) => stack.place === place && stack.kind === kind && stack.count >= count);
  return group.every(isThere) && !endRefusal(game, to);
}

const makeRide = defineStep<{ ride: Ride; rule: string }>('fremen.make-ride', (game, { ride, rule }) => {
  if (!mayRide.ask(game, true) || !isPossible(game, ride)) return;
  const { from, to: place, group } = ride;
  const facts: Facts = { faction: FREMEN, forces: troopsOf(group), from, place };
  game.log(rule, '{faction} rides the worm with {forces} from {from} to {place}.', facts);
  arrive(game, { faction: FREMEN, space: place, way: 'ride', offPlanet: false, group });
});

export function declareRide(game: Game, ride: Ride, rule: string): void {
  game.next(windowFor(rideDeclared({ ride })), makeRide({ ride, rule }));
}

const chooseRide = defineDecision<Ride | null, { from: TerritoryId }>('fremen.ride', {
  rule: 'FRE-7',
  title: (_game, { from }) => `Ride the worm from ${placeName(from)}`,
  form: (form, game, _seat, { from }) => (form.passes('Stay') ? null : rideFields(form, game, from)),
  resolve(game, _seat, ride) {
    if (ride) declareRide(game, ride, 'FRE-7');
  },
});

const offerRide = defineStep<{ from: TerritoryId }>('fremen.offer-ride', (game, { from }) => {
  if (mayRide.ask(game, true) && ridersIn(game, from).length > 0) game.next(chooseRide.ask(FREMEN, { from }));
});

export const wormRide: Plugin = [
  wormLeaves.add((game, { id }) => {
    // Checked now too, so that riders who land where another worm appeared do not ride twice.
    if (ridersIn(game, id).length > 0) game.next(offerRide({ from: id }));
  }),
];
