import { type Child, h, type Piece, type Props } from '../dom.ts';

/** A piece of the game that opens in the inspector. `subject` is such as `card:lasgun`. */
export function inspectable(subject: string, content: Child, props: Props = {}): Piece {
  return h('button.bare', { type: 'button', 'data-inspect': subject, 'aria-haspopup': 'dialog', ...props }, content);
}
