import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import type { Recall } from '../../../engine/records/recall.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { BotLevel } from '../../../shared/options.ts';
import type { Table } from '../scenario.ts';

/** A scenario has no past, so this stands for one: rivals' spice is known, and whatever else a test says. */
export function recallOf(table: Table, more: Partial<Recall> = {}): Recall {
  return {
    spice: (faction) => table.spice(faction),
    holds: () => [],
    mayHoldTraitor: () => true,
    thisPhase: [],
    ...more,
  };
}

export function actionOf(level: BotLevel, table: Table, seat: FactionId, more?: Partial<Recall>, seed = 'test') {
  return createBot(level, seed).act(seatAccess(table.state, seat, recallOf(table, more)));
}

export function answerOf(level: BotLevel, table: Table, seat: FactionId, more?: Partial<Recall>, seed?: string) {
  return actionOf(level, table, seat, more, seed)?.answer ?? {};
}

/** Lets a bot act until its seat has no decision, or one of this kind is reached. */
export function letPlay(level: BotLevel, table: Table, seat: FactionId, until?: string) {
  const kindOf = () => table.view(seat).seat?.decisions[0]?.kind;
  while (kindOf() && kindOf() !== until && kindOf() !== 'test.halt') {
    const { decision, answer } = actionOf(level, table, seat);
    table.play(seat, decision, answer);
  }
  return table;
}
