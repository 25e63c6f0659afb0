import { CITIES, ORNITHOPTER_RANGE } from '../../../shared/board/index.ts';
import { reach } from '../../core/reach.ts';
import type { Know } from '../know.ts';
import type { Mind } from '../mind.ts';
import { spareIn } from './manoeuvres.ts';
import { aimAt } from './places.ts';

/** The gain in a move's worth that is worth a card. */
const WORTH_A_CARD = 4;

/** For each group that is free to go, what its best move within a range would gain. */
function gains(mind: Mind, range: number): number[] {
  return mind.board.territories.flatMap((territory) => {
    const from = territory.spaces.find((id) => mind.forcesAt(id) > 0);
    if (!from) return [];
    const { count, floor } = spareIn(mind, territory);
    if (count <= 0) return [];
    const spaces = [...reach(mind.board, from, range, mind.table.storm).keys()].filter((id) => id !== from);
    return [Math.max(0, ...spaces.map((id) => aimAt(mind, id, count).score - floor))];
  });
}

function usualRange(mind: Mind): number {
  return CITIES.some((id) => mind.presence(mind.board.territory(id)).own > 0) ? ORNITHOPTER_RANGE : 1;
}

/** Whether a longer range would allow a move that is better by `worth`. */
export function isJustOutOfReach(mind: Mind, longer: (range: number) => number, worth = WORTH_A_CARD): boolean {
  const range = usualRange(mind);
  return Math.max(0, ...gains(mind, longer(range))) >= Math.max(0, ...gains(mind, range)) + worth;
}

export const ornithopter: Know = {
  offers: {
    // The token is good for nothing else, so any gain will do.
    'discoveries.ornithopter': (mind) => (isJustOutOfReach(mind, () => ORNITHOPTER_RANGE, 1) ? {} : undefined),
    ornithopter(mind) {
      if (isJustOutOfReach(mind, () => ORNITHOPTER_RANGE)) return { use: 'far' };
      return gains(mind, usualRange(mind)).filter((gain) => gain >= WORTH_A_CARD).length > 1
        ? { use: 'two' }
        : undefined;
    },
  },
};
