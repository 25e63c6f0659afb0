import type { ForcesField } from '../../../../shared/forms.ts';
import { type Mind, takeForces } from '../../mind.ts';

/** The Emperor's Cunning needs a battle without Sardaukar (NXE-19), so its holder leaves them behind if it can. */
export function troopsFor(mind: Mind, field: ForcesField, count: number): Record<string, number> {
  const rows = field.rows.map((row) => (row.kind === 'sardaukar' ? { ...row, max: row.min } : row));
  const savesSardaukar =
    mind.me === 'emperor' &&
    mind.nexusCard === 'emperor' &&
    rows.reduce((sum, { max }) => sum + max, 0) >= Math.max(count, field.min);
  return takeForces(savesSardaukar ? { ...field, rows } : field, count);
}
