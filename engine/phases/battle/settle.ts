import { isLeaderId } from '../../../shared/leaders.ts';
import { devastate } from '../../core/devastation.ts';
import { killForces } from '../../core/forces.ts';
import { killLeader, leaderState } from '../../core/leaders.ts';
import { type Bill, pay } from '../../core/payments.ts';
import { BANK, destroySpice, transferSpice } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { Trigger } from '../../kernel/hooks.ts';
import { Point, plainStep } from '../../kernel/steps.ts';
import { discardLosersCards } from './discards.ts';
import { judge } from './judge.ts';
import { supportFromAlly, supportFromBank } from './plan-rules.ts';
import {
  battlefield,
  currentBattle,
  forcesAtStake,
  isSoleCaller,
  planOf,
  resultRule,
  type Side,
  sidesOf,
  winningSide,
} from './state.ts';

/** The bill is for what is left of the support once the bank has paid its part. */
export const supportPaid = new Trigger<Bill & { fromBank: number }>();
/** Support and bounty are paid, and the dead leaders and the loser's forces have yet to go. */
export const beforeLosses = new Point('battle.before-losses');

export const announceResult = plainStep('battle.result', (game) => {
  judge(game);
  const { territory: place, outcome } = currentBattle(game);
  const winner = winningSide(game);
  const rule = resultRule(currentBattle(game));
  const blast = battlefield(game).terrain === 'world' ? 'strikes' : 'destroys everything in';
  if (outcome?.explosion) game.log(rule, `An explosion ${blast} {place}.`, { place }, 'major');
  else if (!winner) game.log(rule, 'Both leaders are traitors, and both sides lose.', {}, 'major');
  else {
    const totals = sidesOf(game).flatMap(({ total }) => total ?? []);
    const text = totals.length > 0 ? totals.sort((a, b) => b - a).join(' to ') : 'by treachery';
    game.log(rule, '{faction} wins in {place}, {text}.', { faction: winner.faction, place, text }, 'major');
  }
});

function sidesThatFought(game: Game): Side[] {
  return sidesOf(game).filter((side) => !isSoleCaller(game, side));
}

const settleLeaders = plainStep('battle.leaders', (game) => {
  const rule = resultRule(currentBattle(game));
  for (const side of sidesThatFought(game)) {
    const { leader } = planOf(side);
    if (!isLeaderId(leader)) continue;
    if (side.leaderKilled) {
      game.log(rule === 'BAT-17' ? 'BAT-16' : rule, '{leader} is killed.', { leader });
      killLeader(game, leader);
    } else leaderState(game, leader).foughtIn = currentBattle(game).territory;
  }
});

export const settleLeadersAndSpice = plainStep('battle.leaders-and-spice', (game) => {
  const battle = currentBattle(game);
  for (const side of sidesThatFought(game)) {
    const { support } = planOf(side);
    const fromBank = Math.min(support, supportFromBank.ask(game, 0, side.faction));
    const amount = support - fromBank;
    const fromAlly = Math.min(amount, supportFromAlly.ask(game, 0, side.faction));
    const bill: Bill = { purpose: 'support', buyer: side.faction, amount, fromAlly, rule: 'BAT-21' };
    pay(game, bill);
    supportPaid.fire(game, { ...bill, fromBank });
  }
  battle.stage = 'paid';
  const { winner: faction, bounty: amount = 0 } = battle.outcome ?? {};
  if (faction && amount > 0) {
    transferSpice(game, BANK, faction, amount);
    game.log('BAT-18', '{faction} gains a bounty of {amount} spice.', { faction, amount });
  }
  game.next(beforeLosses.step, settleLeaders);
});

export const loserLosses = plainStep('battle.loser-forces', (game) => {
  const territory = battlefield(game);
  const losers = sidesOf(game).filter((side) => side !== winningSide(game));
  if (currentBattle(game).outcome?.explosion) {
    devastate(game, territory, 'battle', 'BAT-15');
    destroySpice(game, territory, 'BAT-15');
  } else {
    killForces(
      game,
      losers.flatMap(({ faction }) => forcesAtStake(game, faction)),
      territory.id,
      'battle',
      'BAT-19',
    );
  }
});

export const loserDiscards = plainStep('battle.loser-discards', discardLosersCards);

// Saved games may hold the two as one step.
plainStep('battle.loser-losses', (game) => game.next(loserLosses, loserDiscards));
