import { createBot } from '../../engine/bots/index.ts';
import { Memories, seatAccess, waitingSeats } from '../../engine/index.ts';
import { riddleOf } from '../../server/bots/riddle.ts';
import { positionWhere, withoutProposals } from './games.ts';

export const shipping = withoutProposals(
  positionWhere(({ waiting, turn }) => turn > 2 && waiting.kind === 'shipment.ship'),
);

/** The first open decision as a worker gets it, and what the same bot makes of the true state. */
export function riddleAt({ state, log }, level) {
  const [faction] = waitingSeats(state);
  const memories = new Memories(state.options);
  memories.add(log);
  const seat = seatAccess(state, faction, memories.of(faction));
  const bot = createBot(level, 'riddle');
  return {
    riddle: riddleOf({ faction, level, seed: 'riddle' }, state, memories.of(faction)),
    ponders: bot.ponders?.(seat),
    direct: bot.act(seat),
  };
}
