import { leadNamer } from '../../../factions/ecaz/occupy/joint-battle.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { isPenalised } from '../occupation.ts';

export const enemyNamesLead: Plugin = [
  leadNamer.add((game, usual, enemy) =>
    isPenalised(game, 'planet-ecaz') ? { faction: enemy, rule: 'HOM-68' } : usual,
  ),
];
