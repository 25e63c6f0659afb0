import type { CardId } from '../../../shared/cards.ts';
import { nameOf } from '../../../shared/names.ts';
import { dealCard, discardOpenly } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { cardBought } from '../../phases/bidding/phase.ts';
import { consentOf } from '../consent.ts';
import { IXIANS } from './sheet.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The card that the ally has just bought. */
    replacement: { card: CardId | null };
  }
}

const card = new Secret('card-bought', ({ game, viewer, chance }) => {
  const ally = game.allyOf(IXIANS);
  const hand = ally && ally !== viewer ? game.faction(ally).hand : [];
  if (bought(game).card && hand.length > 0) bought(game).card = chance.pick(hand);
});

const bought: Slice<Slices['replacement']> = defineSlice('replacement', () => ({ card: null }), { card });
const power = new Power('ixians.ally-replacement', {
  name: "its ally's replacement of a card",
  rule: 'IXI-25',
  lasts: 'use',
});
const consent = consentOf(IXIANS, 'ixians.ally-terms', 'replacement of bought cards', (game) => !bought(game).card);

/** It may have been played or taken since. */
function stillHeld(game: Game): CardId | undefined {
  const ally = game.allyOf(IXIANS);
  return ally ? game.faction(ally).hand.find((held) => held === bought(game).card) : undefined;
}

const replace = plainStep('ixians.replace', (game) => {
  const ally = game.allyOf(IXIANS);
  const held = stillHeld(game);
  if (!ally || !held) return;
  discardOpenly(game, ally, [held], 'IXI-10');
  dealCard(game, ally, 'IXI-10');
});

const forget = plainStep('ixians.replacement-over', (game) => {
  bought(game).card = null;
});

const choose = defineDecision<boolean>('ixians.replace', {
  rule: 'IXI-10',
  title: 'Keep the card bought, or draw another',
  form(form, game) {
    if (form.passes('Keep it')) return false;
    const held = stillHeld(game);
    if (!held) return form.onlyPass(refuse('IXI-10', 'You no longer hold that card.'));
    form.confirm(`Discard ${nameOf(held)} and draw`);
    return true;
  },
  resolve(game, _seat, replaces) {
    if (replaces) usePower(game, power.by(IXIANS), replace);
  },
});

export const allyReplacement: Plugin = [
  bought.handler,
  power.listedFor(IXIANS),
  ...consent.plugin,
  cardBought.add((game, purchase) => {
    if (!purchase.replaceable || !consent.favours(game, purchase.buyer)) return;
    bought(game).card = purchase.card;
    game.next(choose.ask(purchase.buyer), forget);
  }),
  seatNotes.add((game, seat) => {
    const held = seat === game.allyOf(IXIANS) ? stillHeld(game) : undefined;
    return held && [note('table', 'card-bought', 'IXI-10', 'You have bought {card}.', { card: held })];
  }),
];
