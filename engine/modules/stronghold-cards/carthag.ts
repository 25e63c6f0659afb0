import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { armKinds, worksAs } from '../../phases/battle/arms.ts';
import { plansRevealed } from '../../phases/battle/phase.ts';
import { kindsIn } from '../../phases/battle/plan-rules.ts';
import { planOf, type Side, sidesOf } from '../../phases/battle/state.ts';
import { sideWithCard } from './holders.ts';

function isUpgraded(game: Game, side: Side): boolean {
  if (sideWithCard(game, 'carthag')?.faction !== side.faction) return false;
  // The card in the plan must itself be the defense: a Worthless card that copies one gains nothing.
  const kinds = kindsIn(game, planOf(side).defense, 'defense');
  return (
    kinds.includes('projectile-defense') &&
    !kinds.includes('poison-defense') &&
    !armKinds(game, side, 'weapon').includes('poison-weapon')
  );
}

/** STR-6, STR-7. */
export const carthag: Plugin = [
  worksAs.add((game, kinds, { side, slot }) =>
    slot === 'defense' && isUpgraded(game, side) ? [...kinds, 'poison-defense'] : kinds,
  ),
  plansRevealed.add((game) => {
    for (const side of sidesOf(game)) {
      const { defense: card } = planOf(side);
      if (card && isUpgraded(game, side))
        game.log('STR-6', 'The {card} of {faction} also works as a Snooper.', { faction: side.faction, card });
    }
  }, 11),
];
