import { type Position, scenario, type Table } from '../../scenario.ts';

/** An Advanced battle of seven forces against six in Red Chasm, with CHOAM at the table. */
export function battleOf(aggressor: 'choam' | 'emperor' | 'harkonnen', more: Partial<Position> = {}): Table {
  return scenario({
    factions: ['choam', 'emperor', 'harkonnen', 'guild'],
    rules: 'advanced',
    phase: 'battle',
    forces: { [aggressor]: { 'red-chasm:7': 7 }, guild: { 'red-chasm:7': 6 } },
    ...more,
  });
}
