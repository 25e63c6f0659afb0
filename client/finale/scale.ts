const MOST_STEPS = 5;

/** Round whole numbers from 0 up to one that is at least `most`. */
export function ticksUpTo(most: number): number[] {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * MOST_STEPS >= most);
    if (step) return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step);
  }
}

/** Moves labels apart until they are `gap` from each other, keeping their order, and all from `low` to `high`. */
export function spreadOut(wanted: readonly number[], gap: number, low: number, high: number): number[] {
  const labels = wanted.map((at) => ({ at }));
  const order = labels.toSorted((one, other) => one.at - other.at);
  let edge = low - gap;
  for (const label of order) edge = label.at = Math.max(label.at, edge + gap);
  edge = high + gap;
  for (const label of order.toReversed()) edge = label.at = Math.min(label.at, edge - gap);
  return labels.map(({ at }) => at);
}
