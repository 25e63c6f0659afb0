import type { LocationId } from '../../../shared/discoveries.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { controllerOf, occupies } from '../../core/occupancy.ts';
import type { Game } from '../../kernel/game.ts';

/** False while the location is not revealed. */
export function occupiesLocation(game: Game, faction: FactionId, id: LocationId): boolean {
  const location = game.board.findTerritory(id);
  return location !== undefined && occupies(game, faction, location);
}

/** Who has a location's benefit: its sole occupant, or Ecaz where it shares with its ally (DIS-35). */
export function beneficiaryOf(game: Game, id: LocationId): FactionId | null {
  const location = game.board.findTerritory(id);
  return location ? controllerOf(game, location) : null;
}
