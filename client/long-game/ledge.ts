/** The row on top of the decision. The dock grows upward, so what comes and goes here moves no other button. */
import type { TableSnapshot } from '../../shared/sync.ts';
import { glyph } from '../art/index.ts';
import { type Child, h } from '../dom.ts';
import { timeInWords } from '../net/timekeeper.ts';
import { isStill } from '../notices.ts';
import { button, unseen } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { ask } from './ask.ts';
import { awaitedPlayers, otherPlayers } from './people.ts';

/** The last part of a clock, in which it warns the seat that is awaited. */
const URGENT_SHARE = 0.25;

function clock(snapshot: TableSnapshot, visit: Visit): Child {
  const { clock: time, clockMs = 0 } = snapshot.table;
  if (!time) return null;
  const running = 'endsAt' in time;
  const left = running ? visit.time.left(time.endsAt) : time.leftMs;
  const yours = visit.summons !== undefined;
  const urgent = yours && left <= clockMs * URGENT_SHARE;
  const words =
    left > 0 ? [h('b', {}, timeInWords(left)), running ? ' left' : ' left, stopped'] : h('b', {}, 'Time is up');
  const warning = urgent && otherPlayers(snapshot).length > 0 && 'A bot may soon stand in';
  return h(
    'div.clock',
    { 'data-yours': yours, 'data-urgent': urgent },
    h('span.warning', { role: 'status' }, warning && [unseen('Your time is short. '), warning]),
    h('span', { role: 'timer', 'aria-label': yours ? 'Your clock' : 'Clock' }, glyph('hourglass'), ' ', words),
  );
}

function takeBack({ standing, table }: TableSnapshot, visit: Visit): Child {
  const title = standing?.retractable;
  if (title === undefined || table.motions?.some(({ kind }) => kind === 'takeback')) return null;
  const label = [glyph('retreat'), 'Take back', title && h('span.move', { dir: 'auto' }, unseen(': '), title)];
  return button('.take-back', label, () => visit.sendOnce('take-back', {}), { title });
}

/** At a slow table it is usual to be away, so there the offer stays under Table. */
function standInOffer(snapshot: TableSnapshot, visit: Visit): Child {
  const { table, presence } = snapshot;
  const idle = visit.ownSeat && !visit.ownSeat.standIn && !visit.desk.prompt && !snapshot.countdown;
  if (!idle || table.pace !== 'live' || isStill(table)) return null;
  const missing = awaitedPlayers(snapshot).some(({ id }) => !presence.online.includes(id));
  return missing && button('.missing', 'Ask for a stand-in…', () => ask(visit, (open) => open.standIn(visit)));
}

export function ledge(visit: Visit): Child {
  const { snapshot } = visit;
  if (!snapshot) return null;
  const parts = [takeBack(snapshot, visit) || standInOffer(snapshot, visit), clock(snapshot, visit)];
  return parts.some(Boolean) && h('div.ledge', {}, parts);
}
