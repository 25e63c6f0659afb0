import { seatPath, tablePath } from '../../shared/codes.ts';
import { type Child, h } from '../dom.ts';
import { haltOf } from '../notices.ts';
import { button, theirText } from '../parts.ts';
import type { Visit } from '../table/visit.ts';

async function ask(visit: Visit): Promise<void> {
  if (visit.isSending('rematch')) return;
  const sent = visit.send('rematch', {});
  visit.changed();
  const code = (await sent) && visit.snapshot?.table.rematch?.code;
  if (code) location.assign(seatPath(code, visit.token));
}

export function rematchButton(visit: Visit): Child {
  const { snapshot, token } = visit;
  const code = snapshot?.table.rematch?.code;
  if (!snapshot?.you) return code && h('a.button.primary', { href: tablePath(code) }, 'Watch the rematch');
  // Not a link, since a browser would show the token in its address.
  if (code) return button('.primary', 'Join the rematch', () => location.assign(seatPath(code, token)));
  if (haltOf(snapshot.table)) return null;
  return button('.primary', 'Rematch', () => ask(visit), { 'aria-disabled': visit.isSending('rematch') });
}

export function rematchNews({ snapshot }: Visit): Child {
  const asker = snapshot?.table.seats.find(({ id }) => id === snapshot.table.rematch?.by);
  const kept = snapshot?.you && ' Your seat is kept.';
  return h('p.hint', { role: 'status' }, asker && [theirText(asker.name), ' has opened a rematch.', kept]);
}
