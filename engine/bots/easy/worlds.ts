import { countOf, isReserve } from '../../../shared/forces.ts';
import { isWorldId, WORLDS, type WorldId } from '../../../shared/worlds.ts';
import type { Mind } from './mind.ts';
import { type Aim, edge } from './places.ts';

const OUTPOST = 2;

function enemiesOn(mind: Mind, world: WorldId): number {
  return countOf(mind.table.forces.filter(({ faction, place }) => place === world && !mind.isFriend(faction)));
}

/** The reserves that should stay to meet the visitors on the bot's own world. */
export function homeGuard(mind: Mind): number {
  const raiders = mind.table.forces.filter(
    (stack) => isWorldId(stack.place) && WORLDS[stack.place].native === mind.me && !isReserve(stack),
  );
  return raiders.length > 0 ? countOf(raiders) + 1 : 0;
}

/** The worth of raiding a world with up to `available` forces. */
export function worldAim(mind: Mind, world: WorldId, available: number): Aim {
  const own = mind.forcesAt(world);
  const enemy = enemiesOn(mind, world);
  if (enemy === 0) return { space: world, score: own > 0 ? -1 : 18, count: OUTPOST };
  const margin = own + available + edge(mind) - enemy;
  const score = margin < 0 || available < 3 ? -1 : 11 + Math.min(margin, 5) + mind.chance.below(4);
  return { space: world, score, count: Math.min(available, enemy + 5 - own) };
}

/** Visitors beyond an outpost are free to leave, once nobody contests the world. */
export function spareVisitors(mind: Mind, world: WorldId): { count: number; floor: number } {
  return { count: enemiesOn(mind, world) > 0 ? 0 : mind.forcesAt(world) - OUTPOST, floor: 1 };
}
