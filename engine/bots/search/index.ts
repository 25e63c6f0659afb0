import type { Chance } from '../../kernel/chance.ts';
import type { Bot } from '../bot.ts';
import { yetToMove } from '../strategy/ground.ts';
import { actOn, type Search, strategicBot, strategist } from '../strategy/index.ts';
import type { Strategist } from '../strategy/strategist.ts';
import { BRUTAL } from '../strategy/weights.ts';
import { searchPlan } from './battle.ts';
import { NEXUS, searchNexus } from './nexus.ts';
import { searchTurn } from './turn.ts';

/** It searches a Nexus, a battle plan, a shipment, and a move that others can still answer. */
function searchFor(mind: Strategist): Search | undefined {
  const kind = mind.seat.decision?.kind;
  if (kind === NEXUS) return searchNexus;
  if (kind === 'battle.plan') return searchPlan;
  return kind === 'shipment.ship' || (kind === 'shipment.move' && yetToMove(mind).length > 0) ? searchTurn : undefined;
}

/** Reckons as `hard` does, with weights of its own, and searches the decisions that matter most. */
export function searchingBot(chance: Chance): Bot {
  return {
    ...strategicBot(chance, BRUTAL),
    act(seat) {
      const mind = strategist(seat, chance, BRUTAL);
      return actOn(mind, searchFor(mind));
    },
    ponders: (seat) => searchFor(strategist(seat, chance, BRUTAL)) !== undefined,
  };
}
