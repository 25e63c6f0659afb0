import type { Answer } from '../../../../shared/forms.ts';
import { fixElement, foeOf } from '../../easy/battle.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { whenFighting } from '../card/base.ts';

/** The element of the foe's plan that the bot's own cards can best answer. */
export function question(mind: Mind): Answer {
  const wishes = [mind.cards('defense').length > 0 && 'weapon', mind.cards('weapon').length > 0 && 'defense', 'dial'];
  const open = mind.options('element');
  return { element: wishes.find((element): element is string => open.some((id) => id === element)) ?? 'leader' };
}

export const atreides: Know = {
  decisions: {
    'prescience.ask': question,
    'prescience.answer': fixElement,
  },
  reactions: {
    'cancel:atreides.prescience': whenFighting('atreides'),
    'atreides.special': (mind) => {
      const side = foeOf(mind)?.id;
      return side && { side };
    },
  },
};
