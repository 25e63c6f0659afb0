import { countOf, isReserve } from '../../../../shared/forces.ts';
import { isWorldId, WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { type Aim, edge } from '../../easy/places.ts';
import type { Mind } from '../../mind.ts';

const OUTPOST = 2;
const ECAZ_WORLD = 'planet-ecaz';
const ECAZ_PRIZE = 12;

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

/** Raids drain the reserves that keep a world high, so each seat looks for one only every other turn. */
function isRaidingTurn({ table, me }: Mind): boolean {
  return (table.turn + table.factions.findIndex(({ id }) => id === me)) % 2 === 0;
}

/** Whether occupying this world would bring a high Ecaz and its ally nearer to their own victory (HOM-71). */
export function servesEcaz(mind: Mind, world: WorldId): boolean {
  const { worlds } = mind.table;
  if (!mind.isFriend('ecaz') || !worlds.some(({ id, high }) => id === ECAZ_WORLD && high)) return false;
  const isConquered = worlds.some(
    ({ id, occupier }) => WORLDS[id].native === WORLDS[world].native && mind.isFriend(occupier),
  );
  const sharesStronghold = mind.board.strongholds.some((stronghold) => {
    const { own, ally } = mind.presence(stronghold);
    return own > 0 && ally > 0;
  });
  return sharesStronghold && !isConquered;
}

/** The worth of raiding a world with up to `spare` forces. */
export function worldAim(mind: Mind, world: WorldId, spare: number): Aim {
  const own = mind.forcesAt(world);
  const enemy = enemiesOn(mind, world);
  const isWanted = servesEcaz(mind, world);
  const prize = isWanted ? ECAZ_PRIZE : 0;
  if (enemy === 0) return { space: world, score: own > 0 ? -1 : 18 + prize, count: OUTPOST };
  // That victory needs Ecaz to stay high.
  const surplus = mind.forcesAt(ECAZ_WORLD) - WORLDS[ECAZ_WORLD].highFrom;
  const available = isWanted && mind.me === 'ecaz' ? Math.min(spare, surplus) : spare;
  const margin = own + available + edge(mind) - enemy;
  const count = Math.min(available, enemy + 5 - own);
  if (available < 3 || margin < 0 || !(isWanted || isRaidingTurn(mind))) return { space: world, score: -1, count };
  return { space: world, score: 11 + prize + Math.min(margin, 5) + mind.chance.below(4), count };
}

/** Visitors beyond an outpost are free to leave, once nobody contests the world. */
export function spareVisitors(mind: Mind, world: WorldId): { count: number; floor: number } {
  return { count: enemiesOn(mind, world) > 0 ? 0 : mind.forcesAt(world) - OUTPOST, floor: 1 };
}
