import { PASS } from '../../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../../shared/leaders.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, strengthOf } from '../../mind.ts';

/** The worth of a traitor that a fresh draw is unlikely to beat. */
const STRONG = 5;

/** A traitor is worth the more, the likelier a rival is to play that leader. */
function traitorWorth(mind: Mind, id: string): number {
  return isLeaderId(id) && mind.isFriend(LEADERS[id].faction) ? -1 : strengthOf(id);
}

export const battleSkills: Know = {
  decisions: {
    'skills.diplomat-copy': () => ({}),
    // The groups are listed with the largest first.
    'skills.diplomat-retreat': (mind) => {
      const to = best(mind.options('to'), (place) => mind.table.spice[place] ?? 0) ?? '';
      const [set] = mind.options('set', { to });
      return { to, ...(set && { set }) };
    },
    'skills.smuggler-spice': () => ({}),
    'skills.sandmaster-spice': (mind) => ({ pile: best(mind.options('pile'), (place) => mind.forcesAt(place)) ?? '' }),
    'skills.suk-save-one': () => ({}),
    'skills.suk-save': () => ({}),
    // The exchange is compulsory, so it needs a card that can be spared.
    'skills.rihani-draw': (mind) => {
      const shown = mind.faction(mind.me)?.shownTraitors ?? [];
      const canSpare = mind.own.traitors.some((id) => !shown.includes(id) && traitorWorth(mind, id) < STRONG);
      return canSpare ? {} : PASS;
    },
    'skills.rihani-exchange': (mind) => ({
      keep: best(mind.options('keep'), (id) => traitorWorth(mind, id)) ?? '',
      give: best(mind.options('give'), (id) => -traitorWorth(mind, id)) ?? '',
    }),
  },
};
