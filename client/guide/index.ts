import type { View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { lazy } from '../lazy.ts';
import type { Visit } from '../table/visit.ts';
import { progressAt, saveProgress } from './progress.ts';

/** Draws the guide, where it is switched on. */
export function createGuide(visit: Visit): (view: View) => Child {
  const card = lazy(() => import('./card.ts'), visit.changed);
  return (view) => progressAt(visit.code).on && !view.result && card()?.guideCard(view, visit);
}

export function guideSwitch({ code, changed }: Visit): Piece {
  const { on } = progressAt(code);
  function change(): void {
    saveProgress(code, { on: !on, folded: false });
    changed();
  }
  const words = h('span', {}, h('b', {}, 'Guide me'), h('small', {}, 'Explains each phase. Only you see it.'));
  return h('label.module', {}, h('input', { type: 'checkbox', checked: on, on: { change } }), words);
}
