import { openDialog } from '../dialog.ts';
import { type Child, h } from '../dom.ts';
import { linkBox } from '../link-box.ts';
import { button, theirText } from '../parts.ts';

export function showSeatLink(name: string, path: string): void {
  const title = ['New link for ', theirText(name)];
  const hint = 'It is shown only this once. Whoever has it plays the seat and sees its secrets, so send it privately.';
  const body = (): Child => [
    linkBox({ id: 'seat-link', label: 'Seat link', hint, path }, () => dialog.show({ title, body: body() })),
    h(
      'div.answers',
      {},
      button('.primary', 'Done', () => dialog.close()),
    ),
  ];
  const dialog = openDialog({ name: 'question' }, { title, body: body() });
  dialog.element.querySelector<HTMLElement>('.joined button')?.focus();
}
