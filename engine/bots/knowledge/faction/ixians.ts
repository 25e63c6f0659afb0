import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { bestCard, cardValue, worstCard } from '../card/base.ts';

/** One step toward spice, if any lies next door. */
function chaseSpice(mind: Mind): Answer | undefined {
  const step1 = best(mind.options('step1'), (id) => mind.table.spice[id] ?? 0, 0);
  return step1 ? { step1 } : undefined;
}

export const ixians: Know = {
  // A suboid counts half, with support or without.
  factions: { ixians: { plain: 0.5, partner: 4 } },

  decisions: {
    'ixians.draft': (mind) => bestCard(mind),
    'ixians.put-back': (mind) => ({ ...worstCard(mind), end: 'bottom' }),
    'ixians.technology': (mind) => (mind.cards('worthless').length > 0 ? {} : PASS),
    'ixians.technology-card': (mind) => worstCard(mind),
    'ixians.replace': (mind) => (cardValue(mind.note('card-bought')?.facts.card ?? '') === 0 ? {} : PASS),
    'ixians.substitute': () => ({}),
    'ixians.place-stronghold': (mind) => ({
      to: mind.chance.pick(mind.options('to').filter((id) => /^(hagga|the-|wind|cielago-north)/.test(id))),
    }),
    'ixians.move-stronghold': chaseSpice,
  },
  offers: {
    'ixians.special': chaseSpice,
  },
};
