import type { FactionId } from '../../../../shared/factions.ts';
import { discardOpenly } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';

export function discardAtRandom(game: Game, faction: FactionId, count: number, rule: string): void {
  if (count > 0) discardOpenly(game, faction, game.chance.shuffled(game.faction(faction).hand).slice(0, count), rule);
}
