import { type Answer, PASS } from '../../../../shared/forms.ts';
import { manoeuvres, spareIn } from '../../easy/manoeuvres.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, takeForces } from '../../mind.ts';
import { actorOf } from '../card/base.ts';

/** What a move must be worth to take forces out of a stronghold; those with more to do stay. */
const IDLE = 5;

/** Adds the largest idle group that a Planetologist could bring along. */
function converge(mind: Mind, wish: Answer): Answer {
  const groups = mind.options('also', wish).flatMap((also) => {
    const territory = mind.board.findTerritory(also);
    return territory ? [{ also, ...spareIn(mind, territory) }] : [];
  });
  const group = best(groups, ({ count, floor }) => (floor <= IDLE ? count : 0), 0);
  const field = group && mind.forcesField({ ...wish, also: group.also }, 'alsoForces');
  return group && field ? { ...wish, also: group.also, alsoForces: takeForces(field, group.count) } : wish;
}

/** The forms suggest the Sandmaster's richest route and every pile, and the Smuggler's force needs no choice. */
export const fieldSkills: Know = {
  decisions: {
    'skills.bureaucrat': (mind) => (mind.isFriend(actorOf(mind, 'bureaucrat')) ? PASS : {}),
    'skills.sandmaster': () => ({}),
    'shipment.move'(mind) {
      const wish = manoeuvres.decisions?.['shipment.move']?.(mind);
      return wish && wish !== PASS ? converge(mind, wish) : wish;
    },
  },
};
