import type { Statement } from '../../shared/log.ts';

/** Readers of log entries, each with a pattern for the rule and template, joined by a space, of those that it reads. */
export type Readers<Reader> = readonly (readonly [RegExp, Reader])[];

/** Finds the readers that fit an entry, in order. Templates are few, so each is matched only once. */
export function readersFrom<Reader>(table: Readers<Reader>): (entry: Statement) => readonly Reader[] {
  const found = new Map<string, readonly Reader[]>();
  return ({ rule, template }) => {
    const heading = `${rule} ${template}`;
    const readers = found.get(heading) ?? table.flatMap(([pattern, reader]) => (pattern.test(heading) ? [reader] : []));
    found.set(heading, readers);
    return readers;
  };
}
