import type { FactionId } from '../../../shared/factions.ts';
import type { End } from '../../core/turn-order.ts';
import type { Game } from '../../kernel/game.ts';
import { Mark } from '../../kernel/marks.ts';
import { battlesDue } from './due.ts';

/** Below zero for a faction that has moved to the front, and above for one that has moved to the back. */
const shifted = new Mark('battle-order', 'phase');
export const hasChosen = new Mark('battle-chosen', 'phase');

/** The factions that have a battle due, in the order in which they choose (BAT-2). */
export function choosers(game: Game): FactionId[] {
  return game.order
    .filter((faction) => battlesDue(game, faction).length > 0)
    .sort((a, b) => shifted.count(game, a) - shifted.count(game, b));
}

export function mayShift(game: Game, faction: FactionId, end: End): boolean {
  const order = choosers(game);
  if (!order.includes(faction) || order.at(end === 'first' ? 0 : -1) === faction) return false;
  return !(end === 'first' ? game.order : [faction]).some((id) => hasChosen.isSet(game, id));
}

export function shift(game: Game, faction: FactionId, end: End): void {
  const places = game.order.map((id) => shifted.count(game, id));
  shifted.clear(game, faction);
  shifted.add(game, faction, end === 'first' ? Math.min(...places) - 1 : Math.max(...places) + 1);
}
