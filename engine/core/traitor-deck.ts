import type { FactionId } from '../../shared/factions.ts';
import type { Game } from '../kernel/game.ts';
import type { TraitorId } from '../kernel/state.ts';
import { without } from './treachery.ts';

/** Gives a faction the top cards of the traitor deck. The caller tells it what they are. */
export function drawTraitors(game: Game, faction: FactionId, count: number): TraitorId[] {
  const drawn = game.state.traitorDeck.splice(0, count);
  game.faction(faction).traitors.push(...drawn);
  return drawn;
}

/** Shuffles cards that a faction holds, shown or not, into the traitor deck. */
export function returnTraitors(game: Game, id: FactionId, cards: readonly TraitorId[]): void {
  const faction = game.faction(id);
  game.state.traitorDeck = game.chance.shuffled([...game.state.traitorDeck, ...cards]);
  faction.traitors = cards.reduce(without, faction.traitors);
  faction.shownTraitors = cards.reduce(without, faction.shownTraitors);
}
