import { ProblemError } from '../problems.ts';

export const IMPORT_MEGABYTES = 20;
/** A file is read as one string, and this is safely below the longest. */
export const MOST_IMPORT_MEGABYTES = 500;

export function requireImportable(bytes: number, megabytes: number): void {
  if (bytes <= megabytes * 1_000_000) return;
  const message = `The file is larger than ${megabytes} MB, the limit for an import. --max-mb raises the limit.`;
  throw new ProblemError('refused', message);
}
