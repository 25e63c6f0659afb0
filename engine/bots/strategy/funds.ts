import type { Answer } from '../../../shared/forms.ts';
import { extended } from '../mind.ts';
import type { Strategist } from './strategist.ts';

/** Spice that the ally has pledged is spice it can spare, so it is spent first. */
export function withAllyShare(mind: Strategist, answer: Answer): Answer {
  const field = mind.own.allyPledge > 0 ? mind.field('fromAlly', answer) : undefined;
  return field?.type === 'number' ? extended(answer, { fromAlly: field.max }) : answer;
}

/** The spice that the seat can use in a turn. */
const OWN_NEEDS = 12;

/** What the seat can spare for its ally: the more, the poorer the ally is likely to be. */
export function surplus(mind: Strategist): number {
  const { ally } = mind;
  if (!ally) return 0;
  const { spice } = mind.own;
  const beyondNeed = spice - OWN_NEEDS * mind.traits().spiceNeed;
  return Math.max(0, Math.floor(Math.min(beyondNeed, (spice - mind.purse(ally)) / 2)));
}
