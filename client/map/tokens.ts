import { DISCOVERY_IDS } from '../../shared/discoveries.ts';
import { isFactionId } from '../../shared/factions.ts';
import type { Token } from '../../shared/view.ts';
import { emblemAt, type Piece } from './piece.ts';
import { SIGNS } from './signs.ts';
import { star, svg } from './svg.ts';

const SHIELD = 'M-12.5-13h25V3Q12.5 12 0 17-12.5 12-12.5 3z';
const DIAMOND = 'M0-18L18 0 0 18-18 0z';
/** Something half buried under a dune. */
const BURIED = 'M0-11l5 7-5 6-5-6zM-12 5Q-6 0 0 4t12-1Q9 11 0 12-9 12-12 5z';
const TREFOIL = 'M0 0L-6.5-11.3a13 13 0 0 1 13 0zM0 0h13a13 13 0 0 1-6.5 11.3zM0 0L-6.5 11.3A13 13 0 0 1-13 0z';

/** A face is a faction's emblem, a number, or the first letters of a name. */
function faceOf({ face, owner }: Token): SVGElement {
  if (face === null) return owner ? emblemAt(owner, 0, 19) : svg('text', {}, '?');
  if (isFactionId(face)) return emblemAt(face, -1, 19);
  return svg('text', {}, face.charAt(0).toUpperCase() + face.charAt(1));
}

function shapesOf(token: Token): SVGElement[] {
  const back = (d: string): SVGElement => svg('path', { class: 'map-token-back', d });
  switch (token.kind) {
    case 'ambassador':
      return [back(SHIELD), faceOf(token)];
    case 'terror':
      return [back(DIAMOND), faceOf(token)];
    case 'no-field':
      return [back(star(4, 18, 18)), svg('text', {}, token.face ?? '?')];
    case 'discovery': {
      const known = DISCOVERY_IDS.find((id) => id === token.face);
      const sign = known ? { d: SIGNS[known], transform: 'scale(.75)' } : { d: BURIED, transform: 'scale(1)' };
      const rim = svg('path', { class: 'map-token-rim', d: star(4, 15, 15) });
      return [back(star(4, 18, 18)), rim, svg('path', { fill: 'currentColor', ...sign })];
    }
    case 'aftermath':
      return [back(star(8, 18, 15)), svg('path', { fill: 'currentColor', d: TREFOIL })];
    default:
      return [back(star(6, 17, 17)), faceOf(token)];
  }
}

/** `index` tells apart tokens that look the same in one space. */
export function tokenPiece(token: Token, index: number): Piece {
  const { kind, place, owner, face } = token;
  const colours = face !== null && isFactionId(face) ? face : owner;
  const attributes = { class: 'map-token', 'data-token': kind, ...(colours && { 'data-faction': colours }) };
  return { key: `${place} ${kind} ${face} ${index}`, draw: () => svg('g', attributes, ...shapesOf(token)) };
}
