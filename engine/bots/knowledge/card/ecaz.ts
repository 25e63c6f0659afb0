import { TANKS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Strategist } from '../../strategy/strategist.ts';

/** The dead beyond these would not come back this turn without the card. */
const USUAL_LIMIT = 3;
const RAISED_LIMIT = 7;

/** Recruits helps everyone, so it waits until the seat's side has more to gain than its rivals do on average. */
function recruits(mind: Strategist): Answer | undefined {
  const gains = (isFriend: boolean): number[] =>
    mind.table.stormOrder
      .filter((id) => mind.isFriend(id) === isFriend)
      .map((id) => Math.max(0, Math.min(RAISED_LIMIT, mind.forcesAt(TANKS, id)) - USUAL_LIMIT));
  const mean = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0) / Math.max(1, counts.length);
  return mean(gains(true)) >= Math.max(2, mean(gains(false))) ? {} : undefined;
}

export const ecazCards: Know = {
  cards: {
    reinforcements: { worth: 1.5, bonus: 2, levy: 3, spent: true },
    'harass-and-withdraw': { worth: 2, withdraws: true, spent: true },
  },
  planned: { offers: { recruits } },

  offers: {
    recruits: (mind) => (mind.forcesAt(TANKS) >= 5 ? {} : undefined),
  },
};
