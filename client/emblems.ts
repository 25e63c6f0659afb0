import './map/factions.css';
import type { FactionId } from '../shared/factions.ts';
import { svg } from './map/svg.ts';

/** One even-odd path each, on a 24 by 24 grid, bold enough to read at 10 pixels. */
const SHAPES: Readonly<Record<FactionId, string>> = {
  // A bird with raised wings.
  atreides: 'M1 4l8.5 5L12 4l2.5 5L23 4l-2 8-6 3.5 2 5.5-5-2-5 2 2-5.5L3 12z',
  // An open eye.
  'bene-gesserit':
    'M.5 12Q12-3 23.5 12 12 27 .5 12zM7 12a5 5 0 1 0 10 0 5 5 0 1 0-10 0zm2.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z',
  // A crown.
  emperor: 'M2 5l5.5 6L12 2l4.5 9L22 5l-2 12H4zM4 18.5h16V21H4z',
  // A drop of water with a dune in it.
  fremen: 'M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14zM7 17.5q5 2 10-.5l-4-5q-2 4-6 5.5z',
  // A star to steer by.
  guild: 'M12 0l3.5 8.5L24 12l-8.5 3.5L12 24l-3.5-8.5L0 12l8.5-3.5zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z',
  // A horned mask.
  harkonnen: 'M5 1q0 6 4 7h6q4-1 4-7 6 7 0 12l-7 10-7-10Q-1 8 5 1zM7 11.5l1.5 3.5H11zm10 0L13 15h2.5z',
  // A machine nut.
  ixians: 'M6.5 2h11L23 12l-5.5 10h-11L1 12zM12 6l-6 6 6 6 6-6z',
  // A flask with a cell growing in it.
  tleilaxu: 'M7.5 1h9v3H15v5l7 11-1.5 3h-17L2 20 9 9V4H7.5zM9 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0z',
  // A pair of scales.
  choam:
    'M10.5 1h3v3H22v2.5h-1.5L24 14a4.5 4 0 0 1-9 0l3-7.5h-4.5V20H18v3H6v-3h4.5V6.5H6L9 14a4.5 4 0 0 1-9 0l3.5-7.5H2V4h8.5z',
  // A lamp, for invention.
  richese:
    'M12 .5a8.5 8.5 0 0 1 4.5 15.7V18h-9v-1.8A8.5 8.5 0 0 1 12 .5zM8 19.5h8V22l-2 1.5h-4L8 22zM13.5 4L8 10h3.2l-.7 4.5L16 8.2h-3.2z',
  // A leaf.
  ecaz: 'M22.5 1.5C23 15 17 22 6.5 19.7L3.2 23 1 20.8l3.3-3.3C2 7 9 1 22.5 1.5zM7 17l6-3.5L17.5 6.5 10.5 11z',
  // A dagger.
  moritani: 'M9.5 0h5l-1 5.5H20l1 4.5-5-1.5v7L12 24l-4-8.5v-7L3 10l1-4.5h6.5zM11.2 9.5v6l.8 2 .8-2v-6z',
};

/** A faction's emblem, one em square and in the current text colour. It is decoration: name the faction beside it. */
export function emblem(faction: FactionId): SVGElement {
  return svg(
    'svg',
    { class: 'emblem', viewBox: '0 0 24 24', width: '1em', height: '1em', 'aria-hidden': 'true' },
    svg('path', { d: SHAPES[faction], fill: 'currentColor', 'fill-rule': 'evenodd' }),
  );
}
