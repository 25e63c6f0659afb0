import { type GlyphName, glyph } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';

interface AreaFacts {
  label: string;
  glyph: GlyphName;
  /** With Alt and Shift, it jumps there. */
  key: string;
  /** What takes the focus. */
  target: string;
}

const AREAS = {
  decision: { label: 'Decision', glyph: 'hourglass', key: 'D', target: '.dock' },
  map: { label: 'Map', glyph: 'map', key: 'M', target: '.board' },
  hand: { label: 'Hand', glyph: 'cards', key: 'H', target: '.shield' },
  seats: { label: 'Seats', glyph: 'seats', key: 'S', target: '.seats' },
  log: { label: 'Log', glyph: 'scroll', key: 'L', target: '.journal [aria-selected="true"]' },
  chat: { label: 'Chat', glyph: 'outcry', key: 'C', target: '.journal [aria-selected="true"]' },
} as const satisfies Record<string, AreaFacts>;

export type Area = keyof typeof AREAS;

/** Where a small screen has room for only one of them. The decision is always in view. */
export type Pane = Exclude<Area, 'decision'>;

const AREA_IDS = Object.keys(AREAS).filter((id): id is Area => id in AREAS);

/** The width below which the panes take turns; the styles use the same. */
export const NARROW = matchMedia('(width < 1000px)');

export function areaOfKey({ altKey, shiftKey, ctrlKey, metaKey, code, key, target }: KeyboardEvent): Area | undefined {
  if (!altKey || !shiftKey || ctrlKey || metaKey) return undefined;
  const area = AREA_IDS.find((id) => code === `Key${AREAS[id].key}`);
  // On a Mac these keys type letters such as Ó, which a text box must get.
  return area && isTextBox(target) && key.toUpperCase() !== AREAS[area].key ? undefined : area;
}

export function isTextBox(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
}

export function focusArea(area: Area): void {
  document.querySelector<HTMLElement>(AREAS[area].target)?.focus();
}

export interface AreaBar {
  current: Pane;
  absent: readonly Area[];
  badges: Partial<Record<Area, Child>>;
  go(area: Area): void;
}

/** Skip links on a wide screen, and the bar along the foot of a narrow one. */
export function areaBar({ current, absent, badges, go }: AreaBar): Piece {
  const links = AREA_IDS.filter((area) => !absent.includes(area)).map((area) => {
    const { label, key } = AREAS[area];
    function click(event: Event): void {
      event.preventDefault();
      go(area);
    }
    const props = {
      key: area,
      href: `#${area}`,
      'data-area': area,
      'aria-current': area === current && NARROW.matches,
      'aria-keyshortcuts': `Alt+Shift+${key}`,
      on: { click },
    };
    const keys = h('kbd', { 'aria-hidden': true }, `Alt ⇧ ${key}`);
    return h('a', props, glyph(AREAS[area].glyph), label, badges[area], keys);
  });
  return h('nav.areas', { 'aria-label': 'Parts of the table' }, links);
}
