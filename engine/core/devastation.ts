import type { Territory } from '../../shared/board/index.ts';
import type { Game } from '../kernel/game.ts';
import { Trigger } from '../kernel/hooks.ts';
import { type Cause, forcesIn, killForces } from './forces.ts';

/** Fires once a blast has killed the forces of a territory, for the markers that go with them. */
export const devastated = new Trigger<Territory>();

/** Kills every force in a territory, whoever owns it. */
export function devastate(game: Game, territory: Territory, cause: Cause, rule: string): void {
  killForces(game, forcesIn(game, territory), territory.id, cause, rule);
  devastated.fire(game, territory);
}
