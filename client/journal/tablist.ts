import { type Child, h, type Piece } from '../dom.ts';
import { button, unseen } from '../parts.ts';

export interface TabHead {
  id: string;
  label: Child;
  badge: Child;
}

export function countBadge(count: number, noun: string): Child {
  return count > 0 && h('span.count', {}, unseen(' '), count > 99 ? '99+' : count, unseen(` ${noun}`));
}

/** One stop for the Tab key; the arrows, Home and End move within it. Tab `id` controls the element `pane-id`. */
export function tablist(label: string, heads: readonly TabHead[], open: string, choose: (id: string) => void): Piece {
  function keydown(event: KeyboardEvent): void {
    const at = heads.findIndex(({ id }) => id === open);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    const next = move === undefined || event.altKey ? undefined : heads.at(move % heads.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  }
  const tabs = heads.map(({ id, label, badge }) =>
    button('.tab', [label, badge], () => choose(id), {
      key: id,
      id: `tab-${id}`,
      role: 'tab',
      tabindex: id === open ? 0 : -1,
      'aria-selected': id === open,
      'aria-controls': `pane-${id}`,
    }),
  );
  return h('div.tabs', { role: 'tablist', 'aria-label': label, on: { keydown } }, tabs);
}
