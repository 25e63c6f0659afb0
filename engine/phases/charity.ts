import type { FactionId } from '../../shared/factions.ts';
import { BANK, transferSpice } from '../core/spice.ts';
import { defineDecision } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { refuse, Trigger } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { Point, plainStep } from '../kernel/steps.ts';

const POVERTY_LINE = 2;
const received = new Mark('charity', 'phase');

export const beforeClaims = new Point('charity.before');

export const charityPaid = new Trigger<FactionId>();

export function payCharity(game: Game, faction: FactionId, amount: number, rule: string): void {
  received.add(game, faction);
  transferSpice(game, BANK, faction, amount);
  game.reveal(null, rule, '{faction} receives {amount} spice in CHOAM Charity.', { faction, amount });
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
    form.confirm(`Claim ${amount} spice`);
    return amount;
  },
  resolve(game, seat, amount) {
    if (amount !== null) payCharity(game, seat, amount, 'CHA-1');
  },
});

const askClaims = plainStep('charity.claims', (game) =>
  game.next(claim.ask(game.order.filter((faction) => !received.isSet(game, faction)))),
);

export const charityPhase = plainStep('charity.phase', (game) => game.next(beforeClaims.step, askClaims));
