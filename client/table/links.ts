import { formatCode, seatPath, tablePath } from '../../shared/codes.ts';
import { type Child, h } from '../dom.ts';
import { linkBox } from '../link-box.ts';
import { gameControls, replaceControl } from '../long-game/controls.ts';
import type { Visit } from './visit.ts';

export function links(visit: Visit): Child {
  const { code, token, snapshot, changed } = visit;
  const invitation = `Anyone with it, or with the code ${formatCode(code)}, can join or watch.`;
  const warning = 'It opens your seat on another device. Whoever has it plays as you, so keep it to yourself.';
  // The personal link is folded away so that it does not show on a shared screen.
  const personal = linkBox(
    { id: 'personal-link', label: 'Personal link', hint: warning, path: seatPath(code, token) },
    changed,
  );
  return [
    gameControls(visit),
    linkBox({ id: 'invitation-link', label: 'Invitation link', hint: invitation, path: tablePath(code) }, changed),
    snapshot?.you && h('details', {}, h('summary', {}, 'Play from another device'), personal, replaceControl(visit)),
  ];
}
