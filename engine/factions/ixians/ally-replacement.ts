import { nameOf } from '../../../shared/names.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { cardBought } from '../../phases/bidding/phase.ts';
import { consentOf } from '../consent.ts';
import { boughtCardRules, isReplacing, offerReplacement, replaceBought, stillHeld } from './bought-card.ts';
import { IXIANS } from './sheet.ts';

const power = new Power('ixians.ally-replacement', {
  name: "its ally's replacement of a card",
  rule: 'IXI-25',
  lasts: 'use',
});
const consent = consentOf(IXIANS, 'ixians.ally-terms', 'replacement of bought cards', (game) => !isReplacing(game));

const replace = plainStep('ixians.replace', (game) => replaceBought(game, 'IXI-10'));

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
  ...boughtCardRules('IXI-10'),
  power.listedFor(IXIANS),
  ...consent.plugin,
  cardBought.add((game, purchase) => {
    const { buyer, replaceable } = purchase;
    if (replaceable && consent.favours(game, buyer)) offerReplacement(game, purchase, choose.ask(buyer));
  }),
];
