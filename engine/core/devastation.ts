import type { Territory } from '../../shared/board/index.ts';
import type { Stack } from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Query, Trigger } from '../kernel/hooks.ts';
import { type Cause, forcesIn, killForces } from './forces.ts';

/** Fires once a blast has killed the forces of a territory, for the markers that go with them. */
export const devastated = new Trigger<Territory>();

/** Whether these forces outlast a blast where they stand. */
export const isSheltered = new Query<boolean, Stack>();

/** Kills every force in a territory, whoever owns it. */
export function devastate(game: Game, territory: Territory, cause: Cause, rule: string): void {
  const exposed = forcesIn(game, territory).filter((stack) => !isSheltered.ask(game, false, stack));
  killForces(game, exposed, territory.id, cause, rule);
  devastated.fire(game, territory);
}
