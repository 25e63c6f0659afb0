/** A modal on the native `<dialog>`, which traps the focus, closes on Escape and gives the focus back. */
import './dialog.css';
import { type Child, h, render } from './dom.ts';

export interface DialogContent {
  title: Child;
  body: Child;
  /** Controls that go before the title, such as a way back. */
  lead?: Child;
  /** Controls that go after it. */
  tools?: Child;
}

export interface Dialog {
  /** Patches the content in place. An element with `autofocus` in the first content takes the focus. */
  show(content: DialogContent): void;
  close(): void;
  readonly element: HTMLDialogElement;
}

export interface DialogOptions {
  /** Becomes `data-dialog`, for styles and tests. */
  name: string;
  closed?: () => void;
}

let opened = 0;

/** It lives outside the page's root, so the page's redraws leave it alone. It is removed when it closes. */
export function openDialog({ name, closed }: DialogOptions, first: DialogContent): Dialog {
  const element = document.createElement('dialog');
  const titleId = `dialog-title-${++opened}`;
  const close = (): void => element.close();
  const show = ({ title, body, lead, tools }: DialogContent): void => {
    const cross = h('button.quiet', { type: 'button', 'aria-label': 'Close', on: { click: close } }, '×');
    render(
      element,
      h('header.dialog-head', {}, lead, h('h2', { id: titleId }, title), tools, cross),
      h('div.dialog-body', { tabindex: 0, role: 'group', 'aria-labelledby': titleId }, body),
    );
  };
  element.className = 'dialog';
  element.dataset.dialog = name;
  element.setAttribute('aria-labelledby', titleId);
  // A selection dragged out of the dialog also ends in a click on the backdrop.
  let pressedOutside = false;
  element.addEventListener('pointerdown', ({ target }) => {
    pressedOutside = target === element;
  });
  element.addEventListener('click', ({ target }) => pressedOutside && target === element && close());
  element.addEventListener('close', () => {
    element.remove();
    closed?.();
  });
  show(first);
  document.body.append(element);
  element.showModal();
  return { show, close, element };
}
