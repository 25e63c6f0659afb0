import { h, type Piece } from './dom.ts';
import { button } from './parts.ts';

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

interface Link {
  id: string;
  label: string;
  hint: string;
  path: string;
}

/** A link to this server, with a button that copies it. */
export function linkBox({ id, label, hint, path }: Link, changed: () => void): Piece {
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
