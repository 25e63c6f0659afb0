import { type Answer, PASS } from '../../../shared/forms.ts';
import type { Know, Mind } from './mind.ts';

const SWAP_RATE = 0.75;

/** A card that is still unplayed at the next Nexus has had its chances, and is mostly swapped. */
function draw(mind: Mind): Answer {
  const holds = mind.table.moduleCards.some(({ kind, holder }) => kind === 'nexus' && holder === mind.me);
  if (holds && !mind.chance.happens(SWAP_RATE)) return PASS;
  const needsAdvanced = mind.me === 'emperor' || mind.me === 'bene-gesserit';
  return needsAdvanced && mind.table.rules === 'basic' ? { redraw: ['yes'] } : {};
}

export const nexusOthers: Know = {
  decisions: { 'nexus-cards.draw': draw },
};
