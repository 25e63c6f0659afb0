import type { FactionId } from '../../../shared/factions.ts';
import type { End } from '../../core/turn-order.ts';
import type { Game } from '../../kernel/game.ts';
import { Trigger } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { shipping } from './state.ts';

const claims: Readonly<Record<End, Mark>> = {
  first: new Mark('ships-first', 'phase'),
  last: new Mark('ships-last', 'phase'),
};

/** Fires when a faction has claimed an end of the order. */
export const placeClaimed = new Trigger();

/** Negative for a claim to be first, positive for one to be last, and further from 0 for a later claim. */
export function claimOf(game: Game, faction: FactionId): number {
  return claims.last.count(game, faction) - claims.first.count(game, faction);
}

/** Sets who has yet to take a turn. A claimed place holds whatever else changes the order. */
export function setQueue(game: Game, factions: readonly FactionId[]): void {
  shipping(game).queue = factions.toSorted((a, b) => claimOf(game, a) - claimOf(game, b));
}

export function claimPlace(game: Game, faction: FactionId, end: End): void {
  for (const mark of Object.values(claims)) mark.clear(game, faction);
  claims[end].add(game, faction, 1 + Math.max(...game.order.map((id) => claims[end].count(game, id))));
  setQueue(game, shipping(game).queue);
  placeClaimed.fire(game);
}
