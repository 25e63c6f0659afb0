import { type Draft, sumOf } from './draft.ts';

export interface QuickCount {
  count: number;
  chosen: boolean;
  choose(): void;
}

/** Each count that the first row of a forces field can take, with the other rows left as they are. */
export function quickCounts(draft: Draft, name: string): QuickCount[] {
  const field = draft.quote?.fields.find((each) => each.name === name);
  if (field?.type !== 'forces') return [];
  const [row] = field.rows;
  if (!row) return [];
  const counts = { ...Object.fromEntries(field.rows.map(({ key, min }) => [key, min])), ...draft.counts(field) };
  const others = sumOf({ ...counts, [row.key]: 0 });
  const least = Math.max(1, row.min, field.min - others);
  return Array.from({ length: Math.min(row.max, field.max - others) - least + 1 }, (_, index) => {
    const count = least + index;
    return {
      count,
      chosen: counts[row.key] === count,
      choose: () => draft.set(field, { ...counts, [row.key]: count }),
    };
  });
}
