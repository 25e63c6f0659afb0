import { ARRAKIS, type SpaceId } from '../../shared/board/index.ts';
import { emblem } from '../emblems.ts';
import { type Fact, groundOf } from './describe.ts';
import type { Point } from './plane.ts';

/** Pixels between the card and the point it tells of, and between the card and the map's edge. */
const OFFSET = 28;
const MARGIN = 4;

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

  /** `at` is in the window's pixels. */
  show(id: SpaceId, facts: Fact[], refusal: string | undefined, at: Point): void {
    const { element } = this;
    element.replaceChildren(
      line('map-card-name', { text: ARRAKIS.space(id).territory.name }),
      line('map-card-ground', { text: groundOf(id) }),
      ...facts.map((fact) => line('map-card-fact', fact)),
      ...(refusal ? [line('map-card-refusal', { text: refusal })] : []),
    );
    element.hidden = false;
    const frame = element.parentElement?.getBoundingClientRect();
    if (!frame) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const y = at.y - frame.top;
    const left = Math.min(at.x - frame.left - width / 2, frame.width - width - MARGIN);
    const top = Math.min(y > height + OFFSET ? y - height - OFFSET : y + OFFSET, frame.height - height - MARGIN);
    element.style.translate = `${Math.round(Math.max(MARGIN, left))}px ${Math.round(Math.max(MARGIN, top))}px`;
  }

  hide(): void {
    this.element.hidden = true;
  }
}
