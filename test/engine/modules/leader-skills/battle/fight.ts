import type { FactionId } from '../../../../../shared/factions.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const [E, G] = ['emperor', 'guild'] as const;
export const FIELD = 'red-chasm:7';

/** The first two factions fight with 7 forces each, and the one skilled leader takes this position. */
export function fight(position: 'front' | 'behind', more: Partial<Position>): Table {
  const factions: FactionId[] = more.factions ?? [E, G];
  const forces = Object.fromEntries(factions.slice(0, 2).map((faction) => [faction, { [FIELD]: 7 }]));
  const modules: Position['modules'] = ['leader-skills', ...(more.modules ?? [])];
  const table = scenario({ factions, phase: 'battle', forces, ...more, modules });
  return placed(table, position);
}

/** Answers the choice of position, and passes whatever else comes before the plans, unless a lead must be named. */
export function placed(table: Table, position: 'front' | 'behind'): Table {
  while (table.waitingFor !== 'battle.plan' && table.waitingFor !== 'ecaz.lead') {
    const [seat = E] = table.waitingOn;
    table.answer(seat, table.waitingFor === 'skills.position' ? { position } : { pass: true });
  }
  return table;
}
