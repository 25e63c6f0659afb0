import { EARLY, LATE, type Plugin } from '../../kernel/hooks.ts';
import { settlingRule, tieWinner } from '../../phases/battle/judge.ts';
import { resultKnown } from '../../phases/battle/phase.ts';
import { opponentOf } from '../../phases/battle/state.ts';
import { sideWithCard } from './holders.ts';

/** STR-8. */
export const habbanyaSietch: Plugin = [
  tieWinner.add((game, side) => sideWithCard(game, 'habbanya-sietch') ?? side, LATE),
  settlingRule.add(
    (game, rule, { isTied }) => (isTied && sideWithCard(game, 'habbanya-sietch') ? 'STR-8' : rule),
    LATE,
  ),
  resultKnown.add((game) => {
    const side = sideWithCard(game, 'habbanya-sietch');
    if (side && side.total !== null && side.total === opponentOf(game, side).total)
      game.log('STR-8', 'The card of Habbanya Sietch gives {faction} the tie.', { faction: side.faction });
  }, EARLY),
];
