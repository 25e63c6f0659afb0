import type { CardId } from '../../../shared/cards.ts';
import type { Answer } from '../../../shared/forms.ts';
import { type Position, plan, scenario, type Table } from '../scenario.ts';

/** The Emperor attacks the Guild in Red Chasm, 4 forces against 3. */
export function duel(hands: Position['hands'], more: Partial<Position> = {}): Table {
  return scenario({
    factions: ['emperor', 'guild', 'fremen'],
    phase: 'battle',
    forces: { emperor: { 'red-chasm:7': 4 }, guild: { 'red-chasm:7': 3 } },
    hands,
    ...more,
  });
}

/** Caid (3, dial 2) meets Master Bewt (3, dial 1), each with the cards given by slot. */
export function fight(emperor: Record<string, CardId>, guild: Record<string, CardId>): Table {
  return duel({ emperor: Object.values(emperor), guild: Object.values(guild) })
    .answer('emperor', plan('caid', 2, emperor))
    .answer('guild', plan('master-bewt', 1, guild))
    .pass();
}

/** The Emperor and the Guild have dialed 1 each, and the storm is about to move. */
export function stormDialed(more: Partial<Position>): Table {
  return scenario({ factions: ['emperor', 'guild'], phase: 'storm', windows: true, ...more })
    .answer('emperor', { dial: 1 })
    .answer('guild', { dial: 1 });
}

/** A Truthtrance question of one condition, or of several joined. */
export function question(target: string, conditions: Answer[], join = 'and'): Answer {
  const fields = conditions.flatMap((condition, index) =>
    Object.entries(condition).map(([name, value]) => [`${name}${index + 1}`, value]),
  );
  const shape = conditions.length > 1 ? { shape: join, clauses: conditions.length } : { shape: 'single' };
  return { target, ...shape, ...Object.fromEntries(fields) };
}
