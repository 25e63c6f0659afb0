import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { allianceGuard } from '../../../core/alliances.ts';
import { ALLY_BARS } from '../../../core/arrivals.ts';
import { forcesAt } from '../../../core/forces.ts';
import { worldEntryGuard } from '../../../core/worlds.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { worldGuard } from '../../../phases/shipment/routes.ts';
import { worldsOfFaction } from '../population.ts';

function trespass(game: Game, visitor: FactionId, native: FactionId): Refusal | undefined {
  return worldsOfFaction(game, native).some((world) => forcesAt(game, world, visitor).length > 0)
    ? refuse('HOM-14', `${nameOf(visitor)} has forces on the Homeworld of ${nameOf(native)}.`)
    : undefined;
}

function allyBars(game: Game, { faction, world }: { faction: FactionId; world: WorldId }): Refusal | undefined {
  const ally = game.allyOf(faction);
  if (WORLDS[world].native === ally) return refuse('HOM-14', "That is your ally's Homeworld.");
  return ally && forcesAt(game, world, ally).length > 0 ? refuse('HOM-17', ALLY_BARS.reason) : undefined;
}

/** HOM-14 and HOM-17. */
export const worldAccess: Plugin = [
  worldEntryGuard.add(allyBars),
  worldGuard.add(allyBars),
  allianceGuard.add((game, [faction, other]) => trespass(game, faction, other) ?? trespass(game, other, faction)),
  invariants.add((game) =>
    game.state.factions.flatMap(({ id, ally }) =>
      ally && trespass(game, id, ally) ? [`${id} has forces on its ally's Homeworld.`] : [],
    ),
  ),
];
