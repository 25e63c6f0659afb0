/** What a player can do about the seat and the game as a whole, under Table. */
import './controls.css';
import { type Child, h, type Piece } from '../dom.ts';
import { haltOf, unlessHalted } from '../notices.ts';
import { button } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { ask } from './ask.ts';
import type * as dialogs from './dialogs.ts';
import { nameAt, otherPlayers } from './people.ts';

type Plain = Exclude<keyof typeof dialogs, 'agreeToEnd'>;

function opener(visit: Visit, label: string, name: Plain): Piece {
  return button('', label, () => ask(visit, (open) => open[name](visit)), { key: name, 'aria-haspopup': 'dialog' });
}

export function gameControls(visit: Visit): Child {
  const { snapshot, ownSeat } = visit;
  if (!ownSeat || snapshot?.table.status !== 'playing') return null;
  const { table, standing } = snapshot;
  const present = !ownSeat.standIn;
  const offered = (standing?.handoverEndsAt ?? 0) > visit.time.now;
  const pause = table.recess ? 'resume' : 'pause';
  const buttons = [
    present && opener(visit, 'Ask to take back…', 'takeBack'),
    (present || table.recess) &&
      button('', table.recess ? 'Resume the game' : 'Pause the game', () => visit.sendOnce(pause, {})),
    present && opener(visit, 'Let a bot play for me…', 'stepAway'),
    present && otherPlayers(snapshot).length > 0 && opener(visit, 'Ask for a stand-in…', 'standIn'),
    opener(visit, offered ? 'Handover link is open…' : 'Hand over my seat…', 'handOver'),
    present && opener(visit, 'Propose to end…', 'proposeEnd'),
  ];
  return h(
    'div.seat-controls',
    { role: 'group', 'aria-label': 'Your seat and the game' },
    unlessHalted(table, buttons),
  );
}

export function replaceControl(visit: Visit): Child {
  return !visit.snapshot?.table.closed && h('p.replace-link', {}, opener(visit, 'Replace my link…', 'replaceLink'));
}

/** Says who sets the options, and lets the host give that up. */
export function hostControl(visit: Visit): Child {
  const { snapshot } = visit;
  if (!snapshot?.table.host) return null;
  const { table, you } = snapshot;
  if (table.host !== you)
    return h('p.hint.host', {}, 'The host, ', nameAt(table, snapshot.table.host), ', sets these.');
  const mayPass = otherPlayers(snapshot).length > 0 && !haltOf(table);
  return mayPass && h('p.host', {}, opener(visit, 'Pass the host’s role…', 'passHost'));
}
