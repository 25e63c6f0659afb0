/** The extras of a battle plan that are amounts of the side's own spice. Any other is yes or no. */
const IN_SPICE: readonly string[] = ['spice-banker'];

export function spiceIn(extras: Partial<Record<string, number>>): number {
  return IN_SPICE.reduce((sum, name) => sum + (extras[name] ?? 0), 0);
}

/** The value of an extra, in words. */
export function extraValue(name: string, value: number): string {
  if (IN_SPICE.includes(name)) return value > 0 ? `${value} spice` : 'None';
  return value > 0 ? 'Yes' : 'No';
}

/** An extra that a plan holds, in words. */
export function extraText({ name, label }: { name: string; label: string }, value: number): string {
  return IN_SPICE.includes(name) ? `${label} (${value})` : label;
}
