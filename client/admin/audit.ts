import { formatCode } from '../../shared/codes.ts';
import type { AuditLine, AuditPage } from '../../shared/console.ts';
import { type Child, h } from '../dom.ts';
import { theirText } from '../parts.ts';
import { Feed, type Screen } from './feed.ts';
import { heading, moment, roomHref, step } from './parts.ts';
import type { Session } from './session.ts';

/** The audit log of one room, or of the whole service. */
export function auditLog(session: Session, room?: string): Omit<Screen, 'title'> {
  /** Where each page after the first begins, down to the one on show. */
  const trail: number[] = [];
  const feed = new Feed<AuditPage>(session, () => {
    const before = trail.at(-1);
    return `/audit?${new URLSearchParams({ ...(room && { code: room }), ...(before && { before: String(before) }) })}`;
  });

  function row({ id, at, source, action, code, outcome, detail }: AuditLine): Child {
    return h(
      'li',
      { key: String(id) },
      moment(at),
      h(
        'p',
        {},
        h('b', {}, action.replaceAll('-', ' ')),
        ' ',
        outcome !== 'done' && [h('span.badge', {}, outcome), ' '],
        detail && h('span.detail', {}, '· ', theirText(detail)),
      ),
      h('span', {}, code && !room && h('a', { href: roomHref(code) }, formatCode(code))),
      h('span.hint', {}, source),
    );
  }

  function turnTo(before: number | null): void {
    if (before === null) trail.pop();
    else if (before !== trail.at(-1)) trail.push(before);
    void feed.refresh();
  }

  function page({ items, older }: AuditPage): Child {
    return [
      items.length > 0 ? h('ol.rows.audit-rows', {}, items.map(row)) : h('p.empty', {}, 'Nothing has been done yet.'),
      (trail.length > 0 || older !== null) &&
        h(
          'nav.pager',
          { 'aria-label': 'Pages' },
          step('Newer', trail.length > 0, () => turnTo(null)),
          step('Older', older !== null, () => turnTo(older)),
        ),
    ];
  }

  return { refresh: () => feed.refresh(), draw: () => feed.draw(page) };
}

export function auditScreen(session: Session): Screen {
  const { refresh, draw } = auditLog(session);
  return { title: () => 'Audit log', refresh, draw: () => [heading('Audit log'), h('section.panel', {}, draw())] };
}
