import { RESERVES } from '../../../../shared/forces.ts';
import { isWorldId, WORLDS } from '../../../../shared/worlds.ts';
import type { Reads } from '../../know.ts';
import type { Reading } from '../../strategy/battle/reading.ts';
import type { Ground } from '../../strategy/ground.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { homeGuard, servesEcaz } from './worlds.ts';

/** What occupying a world is worth besides its income, and what keeping one's own high is. */
const OCCUPIED = 3;
const HIGH = 2;
const FOR_ECAZ = 12;
/** What each force costs that is missing from a home guard. */
const UNGUARDED = 1;

function readWorld(mind: Strategist, ground: Ground): void {
  const { id } = ground;
  if (ground.territory.terrain !== 'world' || !isWorldId(id)) return;
  const { native, income, value } = WORLDS[id];
  ground.foeBonus = ground.foes.some(({ faction }) => faction === native) ? value.high : 0;
  ground.prize = OCCUPIED + income * mind.weights.income + (servesEcaz(mind, id) ? FOR_ECAZ : 0);
}

function readReserves(mind: Strategist): ((count: number) => number) | undefined {
  const home = mind.table.worlds.find(({ id }) => WORLDS[id].native === mind.me);
  if (!home) return undefined;
  const guard = Math.min(Math.max(1, homeGuard(mind)), mind.forcesAt(RESERVES));
  return (count) => (count >= WORLDS[home.id].highFrom ? HIGH : 0) - UNGUARDED * Math.max(0, guard - count);
}

/** The native adds its world's value, and only the native can call a traitor (HOM-20, HOM-22). */
function readHomeGround(mind: Strategist, reading: Reading): void {
  const { faction, amount = 0 } = mind.note('battle-value')?.facts ?? {};
  for (const side of [reading.own, reading.foe]) if (side.faction === faction) side.bonus += amount;
  if (mind.note('no-calls')) reading.allowsTraitors = false;
}

export const worldReads: Reads = { ground: readWorld, reserves: readReserves, battle: readHomeGround };
