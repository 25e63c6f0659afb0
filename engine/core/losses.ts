import type { FactionId } from '../../shared/factions.ts';
import { countOf, type Stack } from '../../shared/forces.ts';
import { placeName, plural } from '../../shared/names.ts';
import { defineDecision } from '../kernel/decisions.ts';
import { firstOf } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { type Cause, killForces } from './forces.ts';

interface Toll {
  stacks: Stack[];
  count: number;
  place: string;
  cause: Cause;
  rule: string;
}

const chooseLosses = defineDecision<Stack[], Toll>('losses', {
  rule: 'STO-6',
  title: (_game, { count, place }) => `Lose ${plural(count, 'force')} in ${placeName(place)}`,
  form: (form, _game, _seat, { stacks, count }) =>
    form.forces({ name: 'forces', label: 'Forces to lose', stacks, min: count, max: count }),
  resolve: (game, _seat, group, { place, cause, rule }) => killForces(game, group, place, cause, rule),
});

/** Whether a faction is choosing its losses, so that its forces must stay as they are. */
export function isChoosingLosses(game: Game): boolean {
  return chooseLosses.dataOf(game) !== undefined;
}

/** Takes some of a faction's forces. It is asked which only when that matters. */
export function loseForces(game: Game, faction: FactionId, toll: Toll): void {
  const { stacks, count, place, cause, rule } = toll;
  if (count === 0) return;
  if (stacks.length === 1 || count >= countOf(stacks)) killForces(game, firstOf(stacks, count), place, cause, rule);
  else game.next(chooseLosses.ask(faction, { ...toll, stacks: firstOf(stacks, countOf(stacks)) }));
}
