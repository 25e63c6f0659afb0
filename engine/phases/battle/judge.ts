import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import type { Term } from '../../../shared/view.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, Survey } from '../../kernel/hooks.ts';
import { currentBattle, opponentOf, planOf, type Side, sidesOf } from './state.ts';

export const explodes = new Query<boolean>();
/** Whether the cards played kill this side's leader. */
export const leaderDies = new Query<boolean, Side>();
/** Whether living leaders add their strength in this battle. */
export const leadersAdd = new Query<boolean>();

/** The strength of a side's leader disc in this battle, which is also its bounty. */
export const discStrength = new Query<number, Side>();
/** What else adds to a side's total, whether or not its leader lives. */
export const totalTerms = new Survey<Term, Side>();
/** The last word on a side's sum, for a card that has the battle decided by something else. */
export const finalSum = new Query<Term[], Side>();
/** The side that wins if the totals are equal. It starts as the aggressor (BAT-17). */
export const tieWinner = new Query<Side>();
export const paysBounty = new Query<boolean>();

export function printedStrength(side: Side): number {
  const { leader } = planOf(side);
  return isLeaderId(leader) ? LEADERS[leader].strength : 0;
}

/** Whether a side's leader, and any bonus that goes with it, is in its total. */
export function leaderCounts(game: Game, side: Side): boolean {
  return !side.leaderKilled && leadersAdd.ask(game, true);
}

export function strengthOf(game: Game, side: Side): number {
  return discStrength.ask(game, printedStrength(side), side);
}

function decide(game: Game, explosion: boolean): Side | undefined {
  const { aggressor, defender } = currentBattle(game);
  const sides = sidesOf(game);
  const callers = sides.filter((side) => side.callsTraitor);
  for (const side of sides) {
    const killed =
      callers.length > 0 ? opponentOf(game, side).callsTraitor : explosion || leaderDies.ask(game, false, side);
    side.leaderKilled = killed && planOf(side).leader !== null;
  }
  if (callers.length > 0 || explosion) return callers.length === 1 ? callers[0] : undefined;
  for (const side of sides) {
    const leader = leaderCounts(game, side) ? strengthOf(game, side) : 0;
    const terms = [
      { label: 'dialed', amount: planOf(side).dial },
      { label: 'leader', amount: leader },
      ...totalTerms.gather(game, side),
    ];
    side.sum = finalSum.ask(game, terms, side);
    side.total = side.sum.reduce((total, { amount }) => total + amount, 0);
  }
  if (aggressor.total === defender.total) return tieWinner.ask(game, aggressor);
  return (aggressor.total ?? 0) > (defender.total ?? 0) ? aggressor : defender;
}

/** Works out the result of the revealed plans and traitor calls (BAT-12 to BAT-18). It moves no piece. */
export function judge(game: Game): void {
  const sides = sidesOf(game);
  const explosion = !sides.some((side) => side.callsTraitor) && explodes.ask(game, false);
  const winner = decide(game, explosion);
  const paid = winner && (winner.callsTraitor || paysBounty.ask(game, true));
  const bounty = paid ? sides.reduce((sum, side) => sum + (side.leaderKilled ? strengthOf(game, side) : 0), 0) : 0;
  currentBattle(game).outcome = { winner: winner?.faction ?? null, explosion, bounty };
}
