import type { FactionId } from '../../shared/factions.ts';
import { BANK, transferSpice } from '../core/spice.ts';
import { defineDecision } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { Query, refuse, Survey, Trigger } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { type Attempt, usePowers } from '../kernel/powers.ts';
import { Point, plainStep } from '../kernel/steps.ts';

const POVERTY_LINE = 2;
const received = new Mark('charity', 'phase');

export const beforeClaims = new Point('charity.before');
/** Powers that pay out before the claims. They share one window, and pay in the order of their handlers. */
export const charityPowers = new Survey<Attempt>();
/** What all charity is multiplied by. At 0 nobody is paid, or asked. */
export const charityFactor = new Query<number>();
/** The faction that pays this one's charity in the bank's place, as far as it can. */
export const almoner = new Query<{ payer: FactionId; rule: string; shortfallRule: string } | null, FactionId>();
export const charityPaid = new Trigger<FactionId>();
/** What the bank adds to any charity that a faction collects, and the place that it is for. */
export const charityBonuses = new Survey<{ amount: number; place: string; rule: string }, FactionId>();

export function scaledCharity(game: Game, amount: number): number {
  return amount * charityFactor.ask(game, 1);
}

function fund(game: Game, other: FactionId, amount: number): void {
  const source = almoner.ask(game, null, other);
  if (!source) return;
  const { payer: faction, rule, shortfallRule } = source;
  const paid = Math.min(amount, game.faction(faction).spice);
  transferSpice(game, faction, BANK, paid);
  game.reveal(null, rule, '{faction} pays {amount} spice for the charity of {other}.', {
    faction,
    other,
    amount: paid,
  });
  if (paid < amount) game.reveal(null, shortfallRule, 'The bank pays the other {amount}.', { amount: amount - paid });
}

export function payCharityBonuses(game: Game, faction: FactionId): void {
  for (const { amount: usual, place, rule } of charityBonuses.gather(game, faction)) {
    const amount = scaledCharity(game, usual);
    transferSpice(game, BANK, faction, amount);
    game.log(rule, 'The bank gives {faction} {amount} more spice for {place}.', {
      faction,
      amount,
      place,
      use: 'charity',
    });
  }
}

export function payCharity(game: Game, faction: FactionId, usual: number, rule: string): void {
  const amount = scaledCharity(game, usual);
  received.add(game, faction);
  transferSpice(game, BANK, faction, amount);
  game.reveal(null, rule, '{faction} receives {amount} spice in CHOAM Charity.', { faction, amount });
  fund(game, faction, amount);
  payCharityBonuses(game, faction);
  charityPaid.fire(game, faction);
}

// Everyone is asked, unseen, because who may claim is a secret until they do.
const claim = defineDecision<number | null>('charity.claim', {
  rule: 'CHA-1',
  manner: 'hidden',
  title: 'Claim CHOAM Charity',
  form(form, game, seat) {
    const amount = POVERTY_LINE - game.faction(seat).spice;
    if (form.passes(amount > 0 ? 'Decline' : 'Continue')) return null;
    if (amount <= 0) return form.onlyPass(refuse('CHA-1', 'Charity is for factions with 0 or 1 spice.'));
    const total = charityBonuses.gather(game, seat).reduce((sum, bonus) => sum + bonus.amount, amount);
    form.confirm(`Claim ${scaledCharity(game, total)} spice`);
    return amount;
  },
  resolve(game, seat, amount) {
    if (amount !== null) payCharity(game, seat, amount, 'CHA-1');
  },
});

const askClaims = plainStep('charity.claims', (game) =>
  game.next(claim.ask(game.order.filter((faction) => !received.isSet(game, faction)))),
);

const open = plainStep('charity.open', (game) => {
  if (charityFactor.ask(game, 1) === 0) return;
  usePowers(game, charityPowers.gather(game));
  game.next(askClaims);
});

export const charityPhase = plainStep('charity.phase', (game) => game.next(beforeClaims.step, open));
