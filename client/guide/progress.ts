/** What this browser remembers of the guide at a table. */
import { attempt } from '../memory.ts';

export interface Progress {
  on: boolean;
  /** The lessons that have come up, in that order. */
  met: string[];
  read: string[];
  /** The lesson on show. Null shows the first that is unread, if any is. */
  page: string | null;
  folded: boolean;
}

const KEY = 'sietch.guide.';
/** Serves where the browser stores nothing. */
const current = new Map<string, Progress>();

export function progressAt(code: string): Progress {
  const progress = current.get(code) ?? {
    on: false,
    met: [],
    read: [],
    page: null,
    folded: false,
    ...attempt((): Partial<Progress> => JSON.parse(localStorage.getItem(KEY + code) ?? '{}')),
  };
  current.set(code, progress);
  return progress;
}

export function saveProgress(code: string, change: Partial<Progress>): void {
  const progress = { ...progressAt(code), ...change };
  current.set(code, progress);
  attempt(() => localStorage.setItem(KEY + code, JSON.stringify(progress)));
}
