import type { Term } from '../../shared/view.ts';

/** The terms that the engine added up. */
export function sumText(sum: readonly Term[]): string {
  return sum
    .map(({ label, amount }) => `${amount} ${label}`)
    .join(' + ')
    .replaceAll('+ -', '− ');
}
