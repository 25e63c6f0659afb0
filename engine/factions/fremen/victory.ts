import type { FactionId } from '../../../shared/factions.ts';
import { sideOf } from '../../core/alliances.ts';
import { occupantsOf, standAsOne } from '../../core/occupancy.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, LATE, type Plugin } from '../../kernel/hooks.ts';
import { lastTurnVictory } from '../../phases/mentat.ts';
import { FREMEN } from './sheet.ts';

const BARRED_FROM_TUEKS: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

function sietchesAreFree(game: Game): boolean {
  const inside = (id: string): FactionId[] => occupantsOf(game, game.board.territory(id));
  // An ally that shares territories with the Fremen spoils nothing (ECA-41).
  const isAtHome = (faction: FactionId): boolean => faction === FREMEN || standAsOne(game, FREMEN, faction);
  return (
    [...inside('sietch-tabr'), ...inside('habbanya-sietch')].every(isAtHome) &&
    !inside('tueks-sietch').some((faction) => BARRED_FROM_TUEKS.includes(faction))
  );
}

export const fremenVictory: Plugin = [
  lastTurnVictory.add(
    (game, result) =>
      result ??
      (sietchesAreFree(game)
        ? { winners: sideOf(game, FREMEN), rule: 'FRE-8', how: 'by keeping the sietches free' }
        : null),
    EARLY,
  ),
  lastTurnVictory.add(
    (game, result) =>
      result ?? { winners: sideOf(game, FREMEN), rule: 'VIC-5', how: 'because nobody has taken Arrakis' },
    LATE,
  ),
];
