import type { Space } from '../../shared/board/index.ts';
import { emblem } from '../emblems.ts';
import { type Fact, groundOf } from './describe.ts';

/** Pixels between the card and its space or the map's edge. */
const MARGIN = 6;

function line(className: string, { text, faction }: Fact): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  if (faction) {
    element.dataset.faction = faction;
    element.append(emblem(faction));
  }
  element.append(text);
  return element;
}

/** The card that tells about the space under the pointer. A screen reader gets the same from the space's name. */
export class Card {
  readonly element = document.createElement('div');

  constructor() {
    this.element.className = 'map-card';
    this.element.setAttribute('aria-hidden', 'true');
    this.hide();
  }

  /** Stands above or below `box`, the space's place in the window. */
  show(space: Space, facts: Fact[], refusal: string | undefined, box: DOMRect): void {
    const { element } = this;
    element.replaceChildren(
      line('map-card-name', { text: space.territory.name }),
      line('map-card-ground', { text: groundOf(space) }),
      ...facts.map((fact) => line('map-card-fact', fact)),
      ...(refusal ? [line('map-card-refusal', { text: refusal })] : []),
    );
    element.hidden = false;
    const frame = element.parentElement?.getBoundingClientRect();
    if (!frame) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const above = box.top - frame.top - height - MARGIN;
    const below = box.bottom - frame.top + MARGIN;
    const left = Math.min(box.left - frame.left + (box.width - width) / 2, frame.width - width - MARGIN);
    const top = Math.min(
      above >= MARGIN || box.top - frame.top > frame.bottom - box.bottom ? above : below,
      frame.height - height - MARGIN,
    );
    element.style.translate = `${Math.round(Math.max(MARGIN, left))}px ${Math.round(Math.max(MARGIN, top))}px`;
  }

  hide(): void {
    this.element.hidden = true;
  }
}
