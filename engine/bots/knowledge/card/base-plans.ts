import { SECTORS } from '../../../../shared/board/index.ts';
import { TANKS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import type { Repertoire } from '../../know.ts';
import { best, strengthOf } from '../../mind.ts';
import { moveGain, quotedMoves, usualWays } from '../../strategy/movement.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { heldWorth } from '../../strategy/worth.ts';

const LONGEST_STORM = 10;
const USUAL_STORM = 4;
const GHOLA_FORCES = 5;
/** A rival's loss is shared with the whole table. */
const RIVALS_LOSS = 0.3;

function secondMove(mind: Strategist): Answer | undefined {
  const offer = mind.id;
  mind.id = mind.seat.decision?.id ?? offer;
  const [first] = quotedMoves(mind);
  mind.id = offer;
  const isWorthIt = first && first.worth > mind.position.worth(mind.position.layout);
  return isWorthIt && moveGain(mind, first.layout, usualWays(mind)) > heldWorth(mind, 'hajr') ? {} : undefined;
}

function ghola(mind: Strategist): Answer | undefined {
  if (mind.seat.decision?.kind !== 'shipment.ship') return undefined;
  const [strongest] = mind.odds.leaders(mind.me);
  const gain = (revive: string): number =>
    revive === 'forces'
      ? Math.min(GHOLA_FORCES, mind.forcesAt(TANKS)) * mind.weights.force
      : (2 * strengthOf(revive) - strengthOf(strongest)) * mind.weights.leader * 1.5;
  const revive = best(mind.options('revive'), gain, heldWorth(mind, 'tleilaxu-ghola') + 1);
  return revive ? { revive } : undefined;
}

/** What a storm of this distance would do to the seat's side and its rivals. */
function stormWorth(mind: Strategist, distance: number): number {
  const { table, position } = mind;
  let worth = 0;
  for (const { faction, place, count } of table.forces) {
    const ground = mind.board.findSpace(place) && position.survey.at(place);
    const away = ((ground?.sector ?? 0) - (table.storm ?? 0) + SECTORS) % SECTORS;
    if (!ground?.isOpen || away === 0 || away > distance) continue;
    worth += count * mind.traits(faction).stormLoss * (mind.isFriend(faction) ? -1 : RIVALS_LOSS);
  }
  return worth * position.force;
}

function steerStorm(mind: Strategist): Answer | undefined {
  const distances = Array.from({ length: LONGEST_STORM + 1 }, (_, distance) => distance);
  const floor = stormWorth(mind, USUAL_STORM) + heldWorth(mind, 'weather-control');
  const distance = best(distances, (count) => stormWorth(mind, count), floor);
  return distance === undefined ? undefined : { distance };
}

export const plannedCards: Repertoire<Strategist> = {
  offers: { hajr: secondMove, 'tleilaxu-ghola': ghola },
  reactions: { 'weather-control': steerStorm },
};
