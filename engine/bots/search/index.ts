import type { Chance } from '../../kernel/chance.ts';
import type { Bot } from '../bot.ts';
import { yetToMove } from '../strategy/ground.ts';
import { STRATEGY, strategist } from '../strategy/index.ts';
import { move } from '../strategy/movement.ts';
import type { Strategist } from '../strategy/strategist.ts';
import { BRUTAL, type Style } from '../strategy/weights.ts';
import { Tactics } from '../tactics.ts';
import { searchPlan } from './battle.ts';
import { searchTurn } from './turn.ts';

/** A battle plan, a shipment, or a move that others can still answer. */
function isWorthSearch(mind: Strategist): boolean {
  const kind = mind.seat.decision?.kind;
  return kind === 'battle.plan' || kind === 'shipment.ship' || (kind === 'shipment.move' && yetToMove(mind).length > 0);
}

const TACTICS = new Tactics<Strategist>([
  ...STRATEGY,
  {
    decisions: {
      'battle.plan': searchPlan,
      'shipment.ship': searchTurn,
      'shipment.move': (mind) => (isWorthSearch(mind) ? searchTurn(mind) : move(mind)),
    },
  },
]);

/** Plays as `hard` does, but searches the decisions that matter most. */
export function searchingBot(chance: Chance, style: Style = BRUTAL): Bot {
  return {
    act: (seat) => TACTICS.act(strategist(seat, chance, style)),
    reply: (seat) => TACTICS.reply(strategist(seat, chance, style)),
    ponders: (seat) => isWorthSearch(strategist(seat, chance, style)),
  };
}
