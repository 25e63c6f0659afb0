import { BANK, transferSpice } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { resultSettled } from '../../phases/battle/phase.ts';
import { opponentOf, planOf, type Side, sidesOf, winningSide, worthlessIn } from '../../phases/battle/state.ts';
import { STRONGHOLD_CARDS, type StrongholdCardId } from './cards.ts';
import { sideWithCard } from './holders.ts';

const PER_WORTHLESS_CARD = 2;

function payOut(game: Game, place: StrongholdCardId, amountFor: (side: Side) => number): void {
  const side = sideWithCard(game, place);
  const amount = side ? amountFor(side) : 0;
  if (!side || amount === 0) return;
  const { faction } = side;
  transferSpice(game, BANK, faction, amount);
  game.log(STRONGHOLD_CARDS[place].rule, '{faction} gains {amount} spice by the card of {place}.', {
    faction,
    amount,
    place,
  });
}

const payTabr = plainStep('stronghold-cards.tabr', (game) =>
  payOut(game, 'sietch-tabr', (side) =>
    side === winningSide(game) ? Math.floor(planOf(opponentOf(game, side)).dial) : 0,
  ),
);

const payTuek = plainStep('stronghold-cards.tuek', (game) => {
  if (sidesOf(game).every((side) => side.callsTraitor)) return;
  payOut(game, 'tueks-sietch', (side) => PER_WORTHLESS_CARD * worthlessIn(planOf(side)).length);
});

/** STR-9. */
export const sietchTabr: Plugin = [resultSettled.add((game) => game.next(payTabr), 61)];

/** STR-10, STR-11. */
export const tueksSietch: Plugin = [resultSettled.add((game) => game.next(payTuek), 62)];
