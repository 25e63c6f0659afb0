import { killAtRandom } from '../../core/leaders.ts';
import { canPlay, mightHold, playCard } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { beforePlans } from '../../phases/battle/phase.ts';
import { availableLeaders } from '../../phases/battle/plan-rules.ts';
import { findSide, opponentOf } from '../../phases/battle/state.ts';

const card = 'residual-poison';
const WHEN = 'A battle is about to begin';
/** BAT-24 step 4, ahead of a side saying that it has no leader. */
const STEP = 3.9;

const battleNamed = defineMoment('battle-named', { title: () => WHEN });

export const residualPoison: Plugin = [
  topics.add({ topic: 'battle-named', title: WHEN, faction: null }),
  beforePlans.add((game) => game.next(windowFor(battleNamed())), STEP),
  battleNamed.reaction({
    id: card,
    label: () => "Residual Poison: kill one of your opponent's leaders at random",
    asks: (game, seat) => findSide(game, seat) !== undefined && mightHold(game, seat, card),
    able: (game, seat) => canPlay(game, seat, card),
    form: () => null,
    resolve(game, faction) {
      const other = opponentOf(game, { faction }).faction;
      playCard(game, faction, card, 'RCC-17', ' against {other}', { other });
      killAtRandom(game, other, availableLeaders(game, other), 'RCC-18', (leader) =>
        game.reveal(null, 'RCC-18', '{leader} is killed by the poison.', { leader }),
      );
    },
  }),
];
