import type { Visit } from '../table/visit.ts';
import type * as dialogs from './dialogs.ts';

/** Opens one of the dialogs that few games need. They are fetched on first use. */
export async function ask(visit: Visit, open: (loaded: typeof dialogs) => void): Promise<void> {
  const loaded = await import('./dialogs.ts').catch(() => null);
  if (!loaded) visit.complain('That could not be loaded. Check your connection, or reload the page.');
  // A second click while it was on its way must not open a second.
  else if (!document.querySelector('dialog[open]')) open(loaded);
}
