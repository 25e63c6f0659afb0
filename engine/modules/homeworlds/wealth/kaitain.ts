import type { CardId } from '../../../../shared/cards.ts';
import { paymentMade } from '../../../core/payments.ts';
import { BANK, spendable, transferSpice } from '../../../core/spice.ts';
import { canPlay, cardsField, discardOpenly, hasCards } from '../../../core/treachery.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { biddingOver } from '../../../phases/bidding/phase.ts';
import { isHigh } from '../population.ts';
import { halvedIncome } from './halving.ts';

const WORLD = 'kaitain';
const PRICE = 2;

const chooseDiscards = defineDecision<CardId[]>('kaitain.discard', {
  rule: 'HOM-38',
  title: `Kaitain: discard cards for ${PRICE} spice each`,
  form(form, game, seat) {
    if (form.passes('Keep all')) return [];
    const free = game.faction(seat).hand.filter((card) => canPlay(game, seat, card));
    if (free.length === 0) return form.onlyPass(refuse('HOM-38', 'You hold no card to discard.'));
    const most = Math.min(free.length, Math.floor(spendable(game, seat) / PRICE));
    if (most === 0) return form.onlyPass(refuse('HOM-38', `You cannot pay ${PRICE} spice.`));
    form.confirm('Pay and discard');
    const cards = cardsField(form, 'Cards to discard', free, 1, most);
    if (cards) form.cost(PRICE * cards.length);
    return cards;
  },
  resolve(game, faction, cards) {
    if (cards.length === 0) return;
    const amount = PRICE * cards.length;
    transferSpice(game, faction, BANK, amount);
    game.log('HOM-38', '{faction} pays the bank {amount} spice to discard.', { faction, amount });
    paymentMade.fire(game, { from: faction, to: BANK, amount });
    discardOpenly(game, faction, cards, 'HOM-38');
  },
});

const offerDiscards = plainStep('kaitain.offer-discard', (game) => {
  if (isHigh(game, WORLD) && hasCards(game, EMPEROR)) game.next(chooseDiscards.ask(EMPEROR));
});

/** HOM-38 to HOM-40. */
export const kaitain: Plugin = [
  biddingOver.add((game) => game.next(offerDiscards), LATE),
  ...halvedIncome({ world: WORLD, low: 'HOM-39', occupied: 'HOM-40', covers: ({ dueTo }) => dueTo === EMPEROR }),
];
