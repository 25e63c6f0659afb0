import type { Space } from '../../shared/board/index.ts';
import { h, render } from '../dom.ts';
import { because, button, factionEmblem } from '../parts.ts';
import { type Fact, groundOf } from './describe.ts';
import type { Meaning } from './pick.ts';

/** Pixels between the card and its space or the map's edge. */
const MARGIN = 6;

export interface CardContent {
  space: Space;
  facts: Fact[];
  meaning: Meaning | undefined;
  /** A pinned card stays until it is closed, and has controls. */
  pinned: boolean;
}

/** Tells about a space. Until it is pinned, a screen reader gets the same from the space's name. */
export class Card {
  readonly element = document.createElement('div');
  private readonly close: () => void;

  constructor(close: () => void) {
    this.close = close;
    this.element.className = 'map-card';
    this.hide();
  }

  /** Stands above or below `box`, the space's place in the window. */
  show({ space, facts, meaning, pinned }: CardContent, box: DOMRect): void {
    const { element } = this;
    const { id, name } = space.territory;
    const refusal = meaning?.refusal;
    render(
      element,
      h('div.map-card-name', {}, name),
      h('div.map-card-ground', {}, groundOf(space)),
      facts.map(({ text, faction }) =>
        h('div.map-card-fact', { 'data-faction': faction }, faction && factionEmblem(faction), text),
      ),
      refusal && h('div.map-card-refusal', {}, pinned ? because(refusal) : refusal.reason),
      meaning && !meaning.refusal && h('div.map-card-act', {}, meaning.words),
      pinned && [
        h('button.map-card-more', { type: 'button', 'data-inspect': `territory:${id}` }, 'More about it'),
        button('.map-card-close', '×', this.close, { 'aria-label': `Close the card of ${name}` }),
      ],
    );
    element.toggleAttribute('data-pinned', pinned);
    element.setAttribute('aria-hidden', String(!pinned));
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
