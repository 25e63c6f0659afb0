import { countOf } from '../../../../shared/forces.ts';
import { forcesLost } from '../../../core/forces.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { undialedCount } from '../../../phases/battle/casualties.ts';
import { resultKnown, resultSettled } from '../../../phases/battle/phase.ts';
import { battles, forcesAtStake, membersOf, opponentOf, type Side, winningSide } from '../../../phases/battle/state.ts';

const place = 'jacurutu-sietch';
/** The last payment of CAL-1, step 1. */
const STEP = 63;

const dialed = new Mark('jacurutu-dialed', 'battle');
const fallen = new Mark('jacurutu-fallen', 'battle');

function loserHere(game: Game): Side | undefined {
  const winner = battles(game).current?.territory === place ? winningSide(game) : undefined;
  return winner && opponentOf(game, winner);
}

/** DIS-27 and DIS-28. Only undialed forces can escape, so the dead less the dialed are those that pay. */
export const jacurutu: Plugin = [
  resultKnown.add((game) => {
    const faction = loserHere(game)?.faction;
    if (faction)
      dialed.add(game, undefined, countOf(forcesAtStake(game, faction)) - Math.max(0, undialedCount(game, faction)));
  }, EARLY),
  forcesLost.add((game, { group, cause }) => {
    const loser = cause === 'battle' ? loserHere(game) : undefined;
    if (!loser) return;
    const lost = group.filter((stack) => stack.place === place && membersOf(loser).includes(stack.faction));
    fallen.add(game, undefined, countOf(lost));
  }),
  resultSettled.add((game) => {
    const faction = winningSide(game)?.faction;
    const amount = fallen.count(game) - dialed.count(game);
    if (!faction || amount <= 0) return;
    transferSpice(game, BANK, faction, amount);
    game.log('DIS-27', '{faction} gains {amount} spice for the undialed dead in {place}.', { faction, amount, place });
  }, STEP),
];
