import type { SpaceId, TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, type Stack, troopsOf } from '../../../../shared/forces.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { arrive, entryRefusal } from '../../../core/arrivals.ts';
import { forcesIn, territoriesOf } from '../../../core/forces.ts';
import { canLand, type Landing, type LandingTerms, landFreely, landingFields } from '../../../core/landing.ts';
import { inStorm } from '../../../core/occupancy.ts';
import { canReviveFreely, type FreeRevival, freeRevivalFields, revivalBan, reviveFreely } from '../../../core/tanks.ts';
import type { Game } from '../../../kernel/game.ts';
import { refuse } from '../../../kernel/hooks.ts';
import { type Effect, isWasted } from './effect.ts';

const MOST_FORCES = 4;

function moversIn(game: Game, faction: FactionId, from: TerritoryId): Stack[] {
  return forcesIn(game, game.board.territory(from), faction).filter(
    ({ place }) => !inStorm(game, game.board.space(place)),
  );
}

function spacesOutside(game: Game, from: TerritoryId): SpaceId[] {
  return game.board.spaces.flatMap(({ id, territory }) => (territory.id === from ? [] : [id]));
}

function endRefusal(game: Game, [first]: readonly Stack[], to: SpaceId): Refusal | undefined {
  if (!first) return refuse('ECA-18', 'Those forces are in the storm.');
  const { faction, kind, place: from } = first;
  return entryRefusal(game, { faction, space: game.board.space(to), way: 'move', kind, from });
}

function startRefusal(game: Game, faction: FactionId, from: TerritoryId): Refusal | undefined {
  const movers = moversIn(game, faction, from);
  return spacesOutside(game, from).some((to) => !endRefusal(game, movers, to))
    ? undefined
    : refuse('ECA-18', 'Those forces cannot leave.');
}

export const moveForces: Effect<{ from: TerritoryId; to: SpaceId; group: Stack[] } | null> = {
  text: 'Move one group of your forces to any other territory, however far.',
  form(form, game, { user }) {
    const items = territoriesOf(game, user).map(({ id }) => id);
    const refusal = (id: TerritoryId): Refusal | undefined => startRefusal(game, user, id);
    if (isWasted(form, items.every(refusal) ? 'You have no forces that can move.' : undefined)) return null;
    const from = form.place('territory', { name: 'from', label: 'Move from', items, refuse: refusal });
    if (!from) return undefined;
    const stacks = moversIn(game, user, from);
    const to = form.place('space', {
      name: 'to',
      label: 'Move to',
      items: spacesOutside(game, from),
      refuse: (id) => endRefusal(game, stacks, id),
    });
    if (!to) return undefined;
    const group = form.forces({ name: 'forces', label: 'Forces to move', stacks, min: 1, preset: countOf(stacks) });
    return group && { from, to, group };
  },
  resolve(game, { user: faction }, move) {
    if (!move) return;
    const { from, to: place, group } = move;
    game.log('ECA-18', '{faction} moves {forces} from {from} to {place}.', {
      faction,
      forces: troopsOf(group),
      from,
      place,
    });
    arrive(game, { faction, space: place, way: 'move', offPlanet: false, group });
  },
};

export const landForces: Effect<Landing | null> = {
  text: `Ship up to ${MOST_FORCES} of your reserves to any territory, free.`,
  form(form, game, { user }) {
    const terms: LandingTerms = { most: MOST_FORCES, spaces: game.board.spaceIds, way: 'shipment' };
    if (isWasted(form, canLand(game, user, terms) ? undefined : 'You have no reserves to ship.')) return null;
    return landingFields(form, game, user, terms);
  },
  resolve(game, { user }, landing) {
    if (landing) landFreely(game, user, landing, 'MOR-35');
  },
};

export const reviveDead: Effect<FreeRevival | null> = {
  text: `Revive one of your leaders or up to ${MOST_FORCES} of your forces, free.`,
  form(form, game, { user }) {
    const nothing = canReviveFreely(game, user) ? undefined : 'You have nothing to revive.';
    if (isWasted(form, revivalBan.check(game, user)?.reason ?? nothing)) return null;
    return freeRevivalFields(form, game, user, MOST_FORCES);
  },
  resolve(game, { user }, revival) {
    if (revival) reviveFreely(game, user, revival, 'ECA-20');
  },
};
