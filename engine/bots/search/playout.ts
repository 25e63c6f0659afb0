import type { FactionId } from '../../../shared/factions.ts';
import { Chance } from '../../kernel/chance.ts';
import type { World } from '../../world.ts';
import { yetToMove } from '../strategy/ground.ts';
import { actOn, strategist } from '../strategy/index.ts';
import { HARD, type Style } from '../strategy/weights.ts';

/** A search's allowance. A step is one decision that a seat has to think about. */
export interface Budget {
  steps: number;
}

const THINKING = ['shipment.ship', 'shipment.move'];

/** How the seat stands once nobody has a move left, with this turn's battles reckoned by their odds. */
function settledWorth(world: World, me: FactionId, style: Style, chance: Chance): number {
  const mind = strategist(world.seat(me), chance, style);
  mind.isSettled = true;
  return mind.position.worth(mind.position.layout);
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
    if (world.skipWindow()) continue;
    const [seat] = world.waiting;
    if (!seat) break;
    const mind = strategist(world.seat(seat), chance, seat === me ? styles.manner : HARD);
    if (THINKING.includes(mind.seat.decision?.kind ?? '')) {
      budget.steps -= 1;
      if (yetToMove(mind).length === 0) beforeLast = world.copy();
    }
    const action = actOn(mind);
    if (!action || !world.apply(action)) break;
  }
  budget.steps -= 1;
  if (world.phase === 'battle' || !beforeLast) return settledWorth(world, me, styles.own, chance);
  // With no battle the engine has run on past the end of the turn, where positions are not comparable.
  const mind = strategist(beforeLast.seat(me), chance, styles.own);
  mind.isSettled = true;
  const { position } = mind;
  return position.worth(position.layout, world.winners ?? undefined);
}
