import type { FactionId } from '../../shared/factions.ts';
import { emblem } from '../emblems.ts';

/** Drawn about the origin at the usual size of a counter. Pieces with the same key look the same. */
export interface Piece {
  key: string;
  draw(): SVGElement;
}

export function emblemAt(faction: FactionId, y: number, size: number): SVGElement {
  const drawing = emblem(faction);
  drawing.removeAttribute('class');
  for (const [name, value] of Object.entries({ x: -size / 2, y: y - size / 2, width: size, height: size })) {
    drawing.setAttribute(name, String(value));
  }
  return drawing;
}
