import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { allianceGuard } from '../../../core/alliances.ts';
import { forcesAt } from '../../../core/forces.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { worldGuard } from '../../../phases/shipment/routes.ts';
import { worldsOfFaction } from '../population.ts';

/** HOM-14, which binds every way of putting forces on a world. */
export function allyWorldRefusal(game: Game, faction: FactionId, world: WorldId): Refusal | undefined {
  return WORLDS[world].native === game.allyOf(faction) ? refuse('HOM-14', "That is your ally's Homeworld.") : undefined;
}

/** Why a faction may not send forces to a world (HOM-14, HOM-17). */
export function worldRefusal(game: Game, faction: FactionId, world: WorldId): Refusal | undefined {
  const ally = game.allyOf(faction);
  const isShared = ally && forcesAt(game, world, ally).length > 0;
  return (
    allyWorldRefusal(game, faction, world) ?? (isShared ? refuse('HOM-17', 'Your ally has forces there.') : undefined)
  );
}

function trespass(game: Game, visitor: FactionId, native: FactionId): Refusal | undefined {
  return worldsOfFaction(game, native).some((world) => forcesAt(game, world, visitor).length > 0)
    ? refuse('HOM-14', `${nameOf(visitor)} has forces on the Homeworld of ${nameOf(native)}.`)
    : undefined;
}

export const worldAccess: Plugin = [
  worldGuard.add((game, { faction, world }) => worldRefusal(game, faction, world)),
  allianceGuard.add((game, [faction, other]) => trespass(game, faction, other) ?? trespass(game, other, faction)),
  invariants.add((game) =>
    game.state.factions.flatMap(({ id, ally }) =>
      ally && trespass(game, id, ally) ? [`${id} has forces on its ally's Homeworld.`] : [],
    ),
  ),
];
