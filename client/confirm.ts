import { openDialog } from './dialog.ts';
import { type Child, h } from './dom.ts';
import { button } from './parts.ts';

interface Question {
  title: Child;
  /** What will follow. */
  warning: Child;
  verb: string;
  /** It can be undone, so its button is not drawn as a danger. */
  mild?: boolean;
  /** Controls for the details. They call `redraw` after a change. */
  choices?: (redraw: () => void) => Child;
  /** Whether the details have been given. */
  ready?: () => boolean;
}

/** Asks before something that is hard to undo. The focus starts on the way out. */
export function confirmFirst({ title, warning, verb, mild, choices, ready }: Question, proceed: () => unknown): void {
  function agree(): void {
    if (ready?.() === false) return;
    dialog.close();
    proceed();
  }
  const body = (): Child => [
    h('p', {}, warning),
    choices?.(() => dialog.show({ title, body: body() })),
    h(
      'div.answers',
      {},
      button('', 'Cancel', () => dialog.close(), { autofocus: true }),
      button(mild ? '.primary' : '.danger', verb, agree, { 'aria-disabled': ready && !ready() }),
    ),
  ];
  const dialog = openDialog({ name: 'question' }, { title, body: body() });
}
