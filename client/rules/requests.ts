/** Hears, for the whole page, every request to see a rule or a thing. */
import { RULES_PATH } from '../../shared/rulebook.ts';

const RULE_LINK = `a[href="${RULES_PATH}"], a[href^="${RULES_PATH}#"]`;
const CONTROL = 'a, button, label, summary, [role="button"], [role="option"], [role="tab"]';
const QUIET_LINK = 'a[data-rule][tabindex="-1"]';

/** A click passes through an inert form to what is around it, but a "why?" there should still answer. */
function inertLinkAt(around: Element, { clientX: x, clientY: y }: MouseEvent): Element | undefined {
  return [...around.querySelectorAll(':scope > [inert] a[data-rule]')].find((link) => {
    const { left, right, top, bottom } = link.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  });
}

function addressAskedBy(event: MouseEvent): string | undefined {
  const { target } = event;
  if (!(target instanceof Element)) return undefined;
  const link = target.closest(RULE_LINK) ?? inertLinkAt(target, event);
  if (link instanceof HTMLAnchorElement) {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || link.target !== '';
    return wantsNewTab ? undefined : link.hash.slice(1);
  }
  const mention = target.closest(CONTROL) ? null : target.closest('[data-mention]');
  return (
    mention?.getAttribute('data-mention') ?? target.closest('[data-inspect]')?.getAttribute('data-inspect') ?? undefined
  );
}

/** A long list is one tab stop. From it, the Left and Right arrows visit its "why?" links, starting at the last. */
function rove(event: KeyboardEvent, target: HTMLElement): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const list = target.matches(QUIET_LINK) ? target.closest('[tabindex="0"]') : target;
  if (!by || !list?.matches('[tabindex="0"]')) return;
  const links = [...list.querySelectorAll<HTMLElement>(QUIET_LINK)].filter((link) => link.checkVisibility());
  const next = list === target ? links.at(-1) : links[links.indexOf(target) + by];
  next?.focus();
  if (next) event.preventDefault();
}

/** `open` is given an address, which is empty for the contents and the search. */
export function followRequests(open: (address: string) => void): void {
  // Capturing, so that a control around the link never takes the click for its own.
  addEventListener(
    'click',
    (event) => {
      const address = addressAskedBy(event);
      if (address === undefined) return;
      event.preventDefault();
      if (event.target instanceof Element && event.target.closest(RULE_LINK)) event.stopPropagation();
      open(address);
    },
    { capture: true },
  );
  addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLElement && !event.defaultPrevented && !event.altKey) rove(event, event.target);
  });
}
