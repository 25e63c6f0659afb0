import { factionName } from '../../shared/factions.ts';
import type { Viewpoint } from '../../shared/replay.ts';
import { type Child, foreign, h, type Piece, typed } from '../dom.ts';

import { svg } from '../map/svg.ts';
import { button, choices } from '../parts.ts';
import { chapterOf, openings, type Stop } from './film.ts';
import type { Projector } from './projector.ts';

const ICONS = {
  first: 'M4 4h2v12H4zM16 4v12l-9-6z',
  previous: 'M12.5 3.5 14 5l-5 5 5 5-1.5 1.5L6 10z',
  play: 'M6 3.5v13l11-6.5z',
  pause: 'M5 4h3.5v12H5zM11.5 4H15v12h-3.5z',
  next: 'M7.5 3.5 6 5l5 5-5 5 1.5 1.5L14 10z',
  last: 'M14 4h2v12h-2zM4 4v12l9-6z',
};

export const KEYS = '← → step · Shift: a phase · Page Up, Page Down: a turn · Space: play';

function control(icon: keyof typeof ICONS, label: string, click: () => void, spent = false): Piece {
  const picture = foreign(icon, () =>
    svg('svg', { viewBox: '0 0 20 20', 'aria-hidden': 'true' }, svg('path', { d: ICONS[icon] })),
  );
  const selector = icon === 'play' || icon === 'pause' ? '.primary' : '';
  return button(selector, picture, click, { 'aria-label': label, title: label, 'aria-disabled': spent });
}

function buttons(projector: Projector): Piece {
  const { place, last, isPlaying, speed } = projector;
  return h(
    'div.replay-buttons',
    {},
    control('first', 'First step', () => projector.seek(0), place === 0),
    control('previous', 'Previous step', () => projector.seek(place - 1), place === 0),
    control(isPlaying ? 'pause' : 'play', isPlaying ? 'Pause' : 'Play', () => projector.toggle()),
    control('next', 'Next step', () => projector.seek(place + 1), place === last),
    control('last', 'Last step', () => projector.seek(last), place === last),
    button('.speed', `${speed}×`, () => projector.quicken(), { 'aria-label': `Speed: ${speed}×`, title: 'Speed' }),
  );
}

function scrubber(projector: Projector): Piece {
  const { place, last, stop, cut } = projector;
  const marks = openings(cut.stops, 'turn').flatMap((at) => {
    const turn = cut.stops[at]?.scene.view.turn;
    return turn ? h('span', { '--at': at / (last || 1) }, turn) : [];
  });
  return h(
    'div.scrubber',
    {},
    h('input', {
      type: 'range',
      min: 0,
      max: last,
      value: String(place),
      'aria-label': 'Step',
      'aria-valuetext': `${place + 1} of ${last + 1}, ${chapterOf(stop)}`,
      on: { input: (event) => projector.seek(Number(typed(event))) },
    }),
    h('div.turn-marks', { 'aria-hidden': true }, marks),
  );
}

function chapterPicker(projector: Projector): Piece {
  const { stops } = projector.cut;
  const phases = openings(stops, 'phase');
  const label = (stop: Stop | undefined): string => (stop ? chapterOf(stop) : '');
  const props = {
    key: 'chapter',
    'aria-label': 'Jump to',
    value: String(phases.findLast((at) => at <= projector.place)),
    on: { change: (event: Event) => projector.seek(Number(typed(event))) },
  };
  return h('select', props, choices(phases.map((at) => [String(at), label(stops[at])])));
}

function viewpointName(viewpoint: Viewpoint): string {
  if (viewpoint === 'all') return 'All secrets open';
  return viewpoint === 'public' ? 'As a spectator' : `As ${factionName(viewpoint)}`;
}

function viewpointPicker(projector: Projector): Piece {
  const { viewpoints, viewpoint } = projector;
  function change(event: Event): void {
    projector.lookAs(viewpoints.find((each) => each === typed(event)) ?? viewpoint);
  }
  const options = choices(viewpoints.map((each) => [each, viewpointName(each)]));
  const props = { key: 'viewpoint', 'aria-label': 'Viewpoint', value: viewpoint, disabled: viewpoints.length < 2 };
  return h('select', { ...props, on: { change } }, options);
}

/** `caption` says what has just happened, and `tools` lead elsewhere. */
export function controls(projector: Projector, caption: Child, tools: Child): Piece {
  return h(
    'section.replay-controls',
    { 'aria-label': 'Replay controls' },
    h('p.replay-caption', { 'aria-live': projector.isPlaying ? 'off' : 'polite' }, caption),
    scrubber(projector),
    buttons(projector),
    h('div.replay-pickers', {}, chapterPicker(projector), viewpointPicker(projector)),
    h('div.replay-tools', {}, tools),
  );
}

function actionOf(projector: Projector, { key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const step = (by: 1 | -1) => (): void =>
    shiftKey ? projector.skip('phase', by) : projector.seek(projector.place + by);
  const actions: Record<string, () => void> = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    PageUp: () => projector.skip('turn', -1),
    PageDown: () => projector.skip('turn', 1),
    Home: () => projector.seek(0),
    End: () => projector.seek(projector.last),
    ' ': () => projector.toggle(),
  };
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (within('dialog') || (key === ' ' && within('button, summary'))) return undefined;
  // A list keeps the keys that move through it, but for Left and Right.
  return within('select, .scroller, .seats, .shield') && !key.startsWith('Arrow') ? undefined : actions[key];
}

/** Takes the keys that nothing else wants. */
export function followKeys(projector: Projector): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = actionOf(projector, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
