import { countOf, type Stack, TANKS } from '../../../shared/forces.ts';
import { transferForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { casualtiesTaken } from '../../phases/battle/phase.ts';
import { armyOf, currentBattle } from '../../phases/battle/state.ts';
import { IXIANS } from './sheet.ts';

const power = new Power('ixians.substitution', {
  name: 'its suboids in place of its cyborgs',
  rule: 'IXI-25',
  lasts: 'use',
});

interface Exchange {
  /** Where they fell. */
  cyborgs: Stack[];
  suboids: Stack[];
}

function exchangeable(game: Game): Exchange {
  return {
    cyborgs: currentBattle(game).casualties.filter(({ kind }) => kind === 'cyborg'),
    suboids: armyOf(game, IXIANS).filter(({ kind }) => kind === 'suboid'),
  };
}

const substitute = defineStep<Exchange>('ixians.substitute', (game, { cyborgs, suboids }) => {
  for (const stack of cyborgs) transferForces(game, [{ ...stack, place: TANKS }], stack.place);
  transferForces(game, suboids, TANKS);
  game.log('IXI-5', '{faction} gives up {forces} to save as many cyborgs.', {
    faction: IXIANS,
    forces: { suboid: countOf(suboids) },
  });
});

const choose = defineDecision<Exchange | null>('ixians.substitute', {
  rule: 'IXI-5',
  title: 'Give up suboids to save cyborgs',
  form(form, game) {
    if (form.passes('Save none')) return null;
    form.confirm('Substitute');
    const { cyborgs: lost, suboids: alive } = exchangeable(game);
    const max = Math.min(countOf(lost), countOf(alive));
    const cyborgs = form.forces({ name: 'cyborgs', label: 'Cyborgs to save', stacks: lost, min: 1, max, preset: max });
    if (!cyborgs) return undefined;
    const count = countOf(cyborgs);
    const suboids = form.forces({
      name: 'suboids',
      label: 'Suboids to lose',
      stacks: alive,
      min: count,
      max: count,
      preset: count,
    });
    return suboids && { cyborgs, suboids };
  },
  resolve(game, seat, exchange) {
    if (exchange) usePower(game, power.by(seat), substitute(exchange));
  },
});

export const substitution: Plugin = [
  power.listedFor(IXIANS),
  casualtiesTaken.add((game) => {
    const { cyborgs, suboids } = exchangeable(game);
    if (cyborgs.length > 0 && suboids.length > 0) game.next(choose.ask(IXIANS));
  }),
];
