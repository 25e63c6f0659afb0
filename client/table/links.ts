import { formatCode, seatPath, tablePath } from '../../shared/codes.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { button } from '../parts.ts';
import type { Visit } from './visit.ts';

const COPIED_MS = 2000;
let copied: string | null = null;

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  // Browsers offer the clipboard only to secure pages, and a table on a home network is often plain HTTP.
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(input.value).then(
    () => true,
    () => false,
  );
}

function linkBox(id: string, label: string, hint: string, path: string, { changed }: Visit): Piece {
  async function click(): Promise<void> {
    const input = document.getElementById(id);
    if (!(input instanceof HTMLInputElement && (await copy(input)))) return;
    copied = id;
    changed();
    setTimeout(() => {
      copied = null;
      changed();
    }, COPIED_MS);
  }
  return h(
    'div.labelled',
    { key: id },
    h('label', { for: id }, label),
    h(
      'div.joined',
      {},
      h('input', { id, readonly: true, value: location.origin + path }),
      button('', copied === id ? 'Copied' : 'Copy', click, { 'aria-label': `Copy the ${label.toLowerCase()}` }),
    ),
    h('small.hint', {}, hint),
  );
}

export function links(visit: Visit): Child {
  const { code, token, snapshot } = visit;
  const invitation = `Anyone with it, or with the code ${formatCode(code)}, can join or watch.`;
  const warning = 'It opens your seat on another device. Whoever has it plays as you, so keep it to yourself.';
  // The personal link is folded away so that it does not show on a shared screen.
  const personal = linkBox('personal-link', 'Personal link', warning, seatPath(code, token), visit);
  return [
    linkBox('invitation-link', 'Invitation link', invitation, tablePath(code), visit),
    snapshot?.you && h('details', {}, h('summary', {}, 'Play from another device'), personal),
  ];
}
