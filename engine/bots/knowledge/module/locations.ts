import { SECTORS } from '../../../../shared/board/index.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, takeForces } from '../../mind.ts';

/** The bot's own forces that a storm of this distance would strike, less its rivals'. */
function harm(mind: Mind, distance: number): number {
  return mind.table.forces.reduce((sum, { faction, place, count }) => {
    const space = mind.board.findSpace(place);
    if (!space?.sector || space.territory.terrain !== 'sand' || space.territory.behindShieldWall) return sum;
    const ahead = (space.sector - (mind.table.storm ?? 0) + SECTORS) % SECTORS;
    return ahead > 0 && ahead <= distance ? sum + (mind.isFriend(faction) ? count : -count) : sum;
  }, 0);
}

function alterStorm(mind: Mind): Answer {
  const distance = mind.note('storm-distance')?.facts.count ?? 0;
  const score = (id: string): number => -harm(mind, distance + (id === 'more' ? 1 : -1));
  const change = best(mind.options('change'), score, -harm(mind, distance));
  return change ? { change } : PASS;
}

function enter(mind: Mind): Answer {
  const field = mind.forcesField();
  return field ? { forces: takeForces(field, field.max) } : PASS;
}

export const locations: Know = { decisions: { 'discovery.enter': enter, 'discovery.alter-storm': alterStorm } };
