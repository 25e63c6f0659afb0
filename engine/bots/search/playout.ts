import type { FactionId } from '../../../shared/factions.ts';
import { Chance } from '../../kernel/chance.ts';
import type { World } from '../../world.ts';
import { yetToMove } from '../strategy/ground.ts';
import { actOn, strategist } from '../strategy/index.ts';
import { moveGain, usualWays } from '../strategy/movement.ts';
import type { Strategist } from '../strategy/strategist.ts';
import { HARD, type Style } from '../strategy/weights.ts';
import type { Budget } from './budget.ts';

/** An ally's pieces do nearly as much for the seat as its own. */
const ALLYS_PIECES = 0.8;
/** The steps that a shipment, a move and the judging of a position count for. */
const EFFORT: Partial<Record<string, number>> = { 'shipment.ship': 14, 'shipment.move': 7 };
export const JUDGING = 7;

/** The seat's mind once nobody has a move left, with this turn's battles still to be reckoned by their odds. */
function settled(world: World, me: FactionId, style: Style, chance: Chance): Strategist {
  const mind = strategist(world.seat(me), chance, style);
  mind.isSettled = true;
  return mind;
}

/**
 * Plays an imagined world to the end of its Shipment and Movement phase, with rivals playing as `hard`, and returns
 * how the seat then stands. `manner` is how it plays the rest of its own turn.
 */
export function playOut(
  world: World,
  me: FactionId,
  styles: { own: Style; manner: Style },
  seed: string,
  budget: Budget,
): number {
  const chance = Chance.from(seed);
  let beforeLast: World | undefined;
  while (world.phase === 'shipment' && !world.winners) {
    budget.steps -= 1;
    if (world.skipWindow()) continue;
    const [seat] = world.waiting;
    if (!seat) break;
    const mind = strategist(world.seat(seat), chance, seat === me ? styles.manner : HARD);
    const effort = EFFORT[mind.seat.decision?.kind ?? ''];
    budget.steps -= effort ?? 0;
    if (effort && yetToMove(mind).length === 0) beforeLast = world.copy();
    const action = actOn(mind);
    if (!action || !world.apply(action)) break;
  }
  budget.steps -= JUDGING;
  // With no battle the engine has run on past the end of the turn, so the position before the last move must do.
  const end = world.phase === 'battle' ? world : (beforeLast ?? world);
  const mind = settled(end, me, styles.own, chance);
  const { position } = mind;
  const { ally } = mind;
  const partner = ally && settled(end, ally, styles.own, chance).position;
  const ours = partner ? ALLYS_PIECES * partner.material(partner.layout) : 0;
  if (world.winners) return ours + position.material(position.layout) + position.race.ending(world.winners);
  const isOwnMove = mind.seat.decision?.kind === 'shipment.move';
  return ours + position.worth(position.layout) + (isOwnMove ? moveGain(mind, position.layout, usualWays(mind)) : 0);
}
