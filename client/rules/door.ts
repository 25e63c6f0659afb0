/** The little of the rules dialog that every page loads. The rest comes when it is first asked for. */
import type { View } from '../../shared/view.ts';
import { openDialog } from '../dialog.ts';
import { h } from '../dom.ts';
import { hrefOf } from './address.ts';
import type { Reader } from './reader.ts';

let view: View | null = null;
let reader: Reader | undefined;

/** Keeps the inspector up with the game. */
export function inspectIn(latest: View | null): void {
  if (latest === view) return;
  view = latest;
  reader?.watch(view);
}

function apologise(address: string): void {
  const elsewhere = h('a.button', { href: hrefOf(address), target: '_blank' }, 'Open the rules in a new tab');
  const cause = h('p', {}, 'The connection may be down, or the server updated since this page was opened.');
  openDialog({ name: 'no-rules' }, { title: 'The rules could not be loaded', body: [cause, h('br'), elsewhere] });
}

export async function lookUp(address: string): Promise<void> {
  const loaded = await import('./reader.ts').catch(() => apologise(address));
  if (!loaded) return;
  reader ??= new loaded.Reader(view);
  reader.open(address);
}
