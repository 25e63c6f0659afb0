import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import { plainStep } from '../../kernel/steps.ts';
import { beforePlans } from '../../phases/battle/phase.ts';
import { opponentOf, ownOrAllySide } from '../../phases/battle/state.ts';
import { defineForesight, type Element, type Foreseen, logQuestion, questionField, secrecyOf } from './foresight.ts';
import { ATREIDES } from './sheet.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    prescience: Foreseen;
  }
}

export const foreseen: Slice<Foreseen> = defineSlice(
  'prescience',
  () => ({ question: null, answer: null }),
  secrecyOf((game) => foreseen(game)),
);
export const foresight = defineForesight('prescience', foreseen);
export const presciencePower = new Power('atreides.prescience', { name: 'Prescience', rule: 'ATR-5', lasts: 'use' });

const choose = defineDecision<Element | null, { target: FactionId }>('prescience.ask', {
  rule: 'ATR-5',
  title: (_game, { target }) => `Prescience against ${nameOf(target)}`,
  form: (form, game, _seat, { target }) => (form.passes('No question') ? null : questionField(form, game, target)),
  resolve(game, faction, element, { target }) {
    if (!element) return;
    const rule = game.allyOf(faction) === opponentOf(game, { faction: target }).faction ? 'ATR-8' : 'ATR-5';
    logQuestion(game, faction, { target, element }, rule);
    usePower(game, presciencePower.by(faction, { detail: `the ${element}` }), foresight.put({ target, element }));
  },
});

const offerPrescience = plainStep('prescience.offer', (game) => {
  const side = ownOrAllySide(game, ATREIDES);
  if (side) game.next(choose.ask(ATREIDES, { target: opponentOf(game, side).faction }));
});

export const prescience: Plugin = [
  presciencePower.listedFor(ATREIDES),
  foreseen.handler,
  beforePlans.add((game) => game.next(offerPrescience), 7),
  ...foresight.rules,
];
