import { type FactionId, isFactionId } from '../../../shared/factions.ts';
import type { Answer } from '../../../shared/forms.ts';
import type { Know } from '../know.ts';
import { holdsUsableCunning } from '../knowledge/module/nexus-others.ts';
import { best, type Mind } from '../mind.ts';

const PROPOSAL_RATE = 0.3;

function heldBy(mind: Mind, id: FactionId): number {
  return mind.faction(id)?.strongholds.length ?? 0;
}

/** An alliance needs one stronghold more, so a partner must bring at least that. */
function partner(mind: Mind): Answer | undefined {
  if (holdsUsableCunning(mind)) return undefined;
  const free = mind
    .options('faction')
    .filter(isFactionId)
    .filter((id) => !mind.faction(id)?.ally);
  const faction = best(free, (id) => heldBy(mind, id) + mind.chance.below(2) / 2, heldBy(mind, mind.me) > 0 ? 0.9 : -1);
  return faction && { faction };
}

export const diplomacy: Know = {
  decisions: { 'nexus.done': () => ({}) },
  offers: {
    'nexus.accept': partner,
    'nexus.propose': (mind) => {
      const proposed = mind.table.notes.some(
        ({ topic, facts }) => topic === 'alliance-proposal' && facts.faction === mind.me,
      );
      return !proposed && mind.chance.happens(PROPOSAL_RATE) ? partner(mind) : undefined;
    },
    // It cannot read terms, so it agrees to none.
    'deal.answer': (mind) => ({ deal: mind.options('deal')[0] ?? '', reply: 'decline' }),
  },
};
