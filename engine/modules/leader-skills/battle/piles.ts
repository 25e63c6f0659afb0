import type { SpaceId } from '../../../../shared/board/index.ts';
import type { Game } from '../../../kernel/game.ts';
import { battlefield } from '../../../phases/battle/state.ts';

/** The spice that lies in the territory of the battle. */
export function pilesOf(game: Game): { place: SpaceId; amount: number }[] {
  return battlefield(game).spaces.flatMap((place) => {
    const amount = game.state.spice[place];
    return amount ? [{ place, amount }] : [];
  });
}

export function spiceAtStake(game: Game): number {
  return pilesOf(game).reduce((sum, { amount }) => sum + amount, 0);
}
