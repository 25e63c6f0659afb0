import type { CardId } from '../../../shared/cards.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import type { Term } from '../../../shared/view.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, Survey } from '../../kernel/hooks.ts';
import { currentBattle, opponentOf, planOf, type Side, sidesOf } from './state.ts';

export const explodes = new Query<boolean>();
/** The card that kills this side's leader, if any does. */
export const killerOf = new Query<CardId | null, Side>();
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
/** The rule to cite for the result, where a card has changed the sums or given the tie. */
export const settlingRule = new Query<string | null, { isTied: boolean }>();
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

export function sumOf(game: Game, side: Side): Term[] {
  const terms = [
    { label: 'dialed', amount: planOf(side).dial },
    { label: 'leader', amount: leaderCounts(game, side) ? strengthOf(game, side) : 0 },
    ...totalTerms.gather(game, side),
  ];
  return finalSum.ask(game, terms, side);
}

export function totalOf(sum: readonly Term[]): number {
  return sum.reduce((total, { amount }) => total + amount, 0);
}

function decide(game: Game, explosion: boolean): Side | undefined {
  const battle = currentBattle(game);
  const { aggressor, defender } = battle;
  const sides = sidesOf(game);
  const callers = sides.filter((side) => side.callsTraitor);
  const isFought = callers.length === 0 && !explosion;
  for (const side of sides) {
    const isLed = planOf(side).leader !== null;
    const killer = isFought && isLed ? killerOf.ask(game, null, side) : null;
    side.leaderKilled = isLed && (killer !== null || explosion || opponentOf(game, side).callsTraitor);
    if (killer) side.killedBy = killer;
  }
  if (!isFought) return callers.length === 1 ? callers[0] : undefined;
  for (const side of sides) {
    side.sum = sumOf(game, side);
    side.total = totalOf(side.sum);
  }
  const rule = settlingRule.ask(game, null, { isTied: aggressor.total === defender.total });
  if (rule) battle.settledBy = rule;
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
