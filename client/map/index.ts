import type { Option } from '../../shared/forms.ts';
import type { PublicView } from '../../shared/view.ts';

export interface PickRequest {
  scale: 'space' | 'territory';
  options: Option[];
  value?: string;
  onPick(id: string): void;
}

export interface BoardMap {
  /** Fills the box it is put in, and is square when that box has no height of its own. */
  element: HTMLElement;
  show(view: PublicView): void;
  /** Lights the legal places and dims the rest, until it is called with null. */
  pick(request: PickRequest | null): void;
  /** Highlights the spaces or territories already chosen. */
  mark(ids: string[]): void;
}

export function createMap(): BoardMap {
  return { element: document.createElement('div'), show() {}, pick() {}, mark() {} };
}
