import { sideOf } from '../../core/alliances.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { lastTurnVictory } from '../../phases/mentat.ts';
import { GUILD } from './sheet.ts';

export const guildVictory: Plugin = [
  lastTurnVictory.add(
    (game, result) =>
      result ?? { winners: sideOf(game, GUILD), rule: 'GUI-6', how: 'by denying Arrakis to everyone else' },
  ),
];
