import './guide.css';
import type { View } from '../../shared/view.ts';
import { type Child, h } from '../dom.ts';
import { button, ruleTag } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { LESSONS, lessonNow, newLessons } from './lessons.ts';
import { type Progress, progressAt, saveProgress } from './progress.ts';

/** A lesson stays until its reader moves on, and those that come up meanwhile wait behind it. */
export function guideCard(view: View, { code, log, changed }: Visit): Child {
  const known = progressAt(code).met;
  const fresh = newLessons(known, view, log.lines);
  if (fresh.length > 0) saveProgress(code, { met: [...known, ...fresh] });
  const { met, read, page, folded } = progressAt(code);
  const lessons = met.flatMap((id) => LESSONS.find((lesson) => lesson.id === id) ?? []);
  const unread = lessons.filter(({ id }) => !read.includes(id));
  const shown = folded ? undefined : (lessons.find(({ id }) => id === page) ?? unread[0]);
  const now = lessonNow(view);

  function set(change: Partial<Progress>): void {
    saveProgress(code, change);
    changed();
  }

  function frame(words: Child, ...controls: Child[]): Child {
    const off = button('.quiet', '×', () => set({ on: false }), {
      'aria-label': 'Turn the guide off',
      title: 'Turn the guide off. It can be turned on again under Table.',
    });
    return h(
      'aside.guide',
      { 'aria-label': 'Guide', 'data-lesson': shown?.id },
      h('div.guide-words', { 'aria-live': 'polite' }, words),
      h('div.guide-controls', {}, controls),
      off,
    );
  }

  if (!shown) {
    const next = unread[0] ?? now ?? lessons.at(-1);
    const words = unread.length > 0 ? `${unread.length} to read` : 'You are up to date';
    return frame(
      h('p.guide-rest', {}, h('span.eyebrow', {}, 'Guide'), ' ', h('span.hint', {}, words)),
      next && button('', `Read: ${next.title}`, () => set({ folded: false, page: next.id }), { key: 'on' }),
    );
  }

  const at = lessons.indexOf(shown);
  const before = lessons[at - 1];
  const following = unread.find((lesson) => lesson !== shown);
  // Someone who has paged back reads on in order.
  const next = read.includes(shown.id) ? (lessons[at + 1] ?? following) : following;
  const leaveFor = (id: string | null): void => set({ page: id, read: [...new Set([...read, shown.id])] });
  const onward = next && lessons.indexOf(next) < at ? 'Catch up' : 'Next';
  const { title, text, advice, rule } = shown;
  return frame(
    [
      h('h2', {}, h('span.eyebrow', {}, `Guide · ${at + 1} of ${lessons.length}`), ' ', title),
      h(
        'div.guide-text',
        { key: shown.id, tabindex: 0 },
        h('p', {}, text, ' ', ruleTag(rule)),
        h('p.guide-advice', {}, typeof advice === 'string' ? advice : advice(view)),
      ),
    ],
    button('', '‹', () => before && set({ page: before.id }), {
      key: 'back',
      'aria-label': 'Previous lesson',
      'aria-disabled': !before,
    }),
    button('', 'Fold', () => set({ folded: true, page: null }), { key: 'fold' }),
    now &&
      now !== shown &&
      now !== next &&
      unread.includes(now) &&
      button('.guide-now', `Now: ${now.title}`, () => set({ page: now.id }), { key: 'now' }),
    button('.guide-next', next ? onward : 'Got it', () => leaveFor(next?.id ?? null), { key: 'on' }),
  );
}
