import { type Child, h, type Piece } from '../dom.ts';
import { button } from '../parts.ts';

interface Paged {
  hasOlder: boolean;
  loading: boolean;
  loadOlder(): unknown;
}

/** A list that rests at its newest line, with earlier pages on request. */
export function scroller(label: string, history: Paged, body: Child): Piece {
  const older = button('.older', history.loading ? 'Loading…' : 'Show earlier', () => history.loadOlder());
  return h(
    'div.scroller',
    { key: label, role: 'region', 'aria-label': label, tabindex: 0 },
    h('div', {}, history.hasOlder && older, body),
  );
}

/** The same piece for the same source lets a redraw skip it. */
export function drawnOnce<Source extends object>(draw: (source: Source) => Piece): (source: Source) => Piece {
  const pieces = new WeakMap<Source, Piece>();
  return (source) => {
    const piece = pieces.get(source) ?? draw(source);
    pieces.set(source, piece);
    return piece;
  };
}
