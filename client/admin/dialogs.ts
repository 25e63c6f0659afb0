import { openDialog } from '../dialog.ts';
import { type Child, h } from '../dom.ts';
import { linkBox } from '../link-box.ts';
import { button, theirText } from '../parts.ts';

interface Question {
  title: Child;
  /** What will follow. */
  warning: string;
  verb: string;
  /** Controls for the details. They call `redraw` after a change. */
  choices?: (redraw: () => void) => Child;
}

/** Asks before something that cannot be undone. The focus starts on the way out. */
export function confirmFirst({ title, warning, verb, choices }: Question, proceed: () => unknown): void {
  function agree(): void {
    dialog.close();
    proceed();
  }
  const answers = h(
    'div.admin-actions',
    {},
    button('', 'Cancel', () => dialog.close(), { autofocus: true }),
    button('.danger', verb, agree),
  );
  const body = (): Child => [h('p', {}, warning), choices?.(() => dialog.show({ title, body: body() })), answers];
  const dialog = openDialog({ name: 'admin' }, { title, body: body() });
}

export function showSeatLink(name: string, path: string): void {
  const title = ['New link for ', theirText(name)];
  const hint = 'It is shown only this once. Whoever has it plays the seat and sees its secrets, so send it privately.';
  const body = (): Child => [
    linkBox({ id: 'seat-link', label: 'Seat link', hint, path }, () => dialog.show({ title, body: body() })),
    h(
      'div.admin-actions',
      {},
      button('.primary', 'Done', () => dialog.close()),
    ),
  ];
  const dialog = openDialog({ name: 'admin' }, { title, body: body() });
  dialog.element.querySelector<HTMLElement>('.joined button')?.focus();
}
