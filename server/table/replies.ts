/** Bots' answers to deals, which wait for no turn. */
import { createBot } from '../../engine/bots/index.ts';
import { seatsAskedToDeal } from '../../engine/core/deals.ts';
import { gameOf } from '../../engine/games.ts';
import { seatAccess } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { BotLevel } from '../../shared/options.ts';
import { botOf, isStill, type TableDocument } from './document.ts';

export interface BotSeat {
  faction: FactionId;
  level: BotLevel;
}

/** A bot that has a deal to answer, and can. Only the deal's parties may learn of this. */
export function nextToReply(table: TableDocument): BotSeat | undefined {
  const state = table.game?.state;
  if (!state || isStill(table)) return undefined;
  for (const faction of seatsAskedToDeal(gameOf(state))) {
    const seat = table.seats.find((each) => each.faction === faction);
    const level = seat && botOf(seat);
    if (level && createBot(level, '').reply && seatAccess(state, faction).offers.includes('deal.answer'))
      return { faction, level };
  }
  return undefined;
}
