import { foreign, type Piece } from '../dom.ts';
import { svg } from '../map/svg.ts';

function ring(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

const BLADE = 'M22 2c-1 6-5 11-11 14l-3-3c6-2 10-6 14-11z';
const HILT = 'M6 11l7 7M9.5 14.5L4 20M2.5 19.5l2 2';
const SHIELD = 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z';
const FLASK = 'M10 3h4v6l6 10q1 2.5-2 2.5H6Q3 21.5 4 19l6-10z';

/** On a 24 by 24 grid: an outline that is tinted, and any lines drawn over it. */
const GLYPHS = {
  blade: [BLADE, `${HILT}M11 13.5l6-5`],
  pistol: ['M2 8h15l1-2h2v6l2 7h-5l-2-7H8v-1H2z', 'M11 12q0 4 5 3M5 8V6.5M11 10h6'],
  dart: ['M22 2l-3 8-5-5zM8 16H4l-2 3h3v3l3-2z', 'M16.5 7.5L5 19M8 9l3-3M15 16l3-3'],
  vial: [`M10 5h4v4a6.5 6.5 0 1 1-4 0z`, 'M9 5h6M11 5V2h2v3M6 14q3-2 6 0t6 0M10 18h.1M14 17h.1'],
  goblet: ['M5 7h14c0 6-3 8-7 8s-7-2-7-8z', 'M12 15v6M7 22q5-2 10 0M6 10h12M9 5q-1.5-1.5 0-3M15 5q-1.5-1.5 0-3M12 5V3'],
  needle: ['M3 17l6-6q3-2 4 0t0 4l-6 6zM20 8q3.5 5 0 5.5Q16.5 13 20 8z', 'M13 11l9-9M5 15l4 4M7 13l4 4'],
  'poison-blade': [`${BLADE}M19 14q4 6 0 6.5Q15 20 19 14z`, HILT],
  lasgun: ['M1 12l4-2h9v4H9l-1 5H5l.5-4L1 17z', 'M14 12h9M16 9v6M18.5 10v4M20 8l2-3M20 16l2 3M7 10V7.5h4'],
  tooth: ['M12 4c9-5 9 5 6 9-1 11-4 11-5 3h-2c-1 8-4 8-5-3C3 9 3-1 12 4z', 'M12 4l-1.5 3 3 2-2 3'],
  shell: ['M9 11l6 6c5-3 7-9 7-13-4 0-10 2-13 7z', 'M13 7.5l5.5 5.5M7 13l-4 4M10 16l-5 5M13 19l-2 2'],
  palm: [
    'M7 13V6a1.3 1.3 0 0 1 3 0V4a1.3 1.3 0 0 1 3 0v1a1.3 1.3 0 0 1 3 0v9l2-3q3-1 2 2l-4 8H9q-2-3-2-8z',
    'M10 6v6M13 5v7M4 7q-3 6 0 12',
  ],
  mirror: [ring(12, 9, 7), 'M12 16v6M9.5 22h5M8 9l4-4M11 12l5-5'],
  flame: ['M12 2c1 5 7 7 7 12a7 6 0 0 1-14 0c0-3 2-4 2-7l3 3q2-3 2-8z', 'M12 13q4 6 0 7-4-1 0-7M3 22.5h18'],
  shield: [SHIELD, 'M12 6l4.5 2v4q0 3.5-4.5 6-4.5-2.5-4.5-6V8z'],
  snooper: ['M6 11a6 6 0 0 1 12 0z', 'M12 5V1.5M7 11l-4 4v4M17 11l4 4v4M9.5 14q2.5 2 5 0M8 17q4 3 8 0M7 20.5q5 3 10 0'],
  'shield-snooper': [SHIELD, `${ring(12, 8, 1.5)}M9 12q3 2 6 0M8 15q4 3 8 0`],
  flask: [FLASK, 'M8.5 3h7M7 15h10M12 16.5v3.5M10.2 18.2h3.6'],
  helmet: ['M5 21V12a7 7 0 0 1 14 0v9l-5-2v-4l3-1v-2H7v2l3 1v4z', 'M12 12v4M12 5q0-5 7-3'],
  baliset: [
    'M13 8c-5-1-11 2-10 8l5 5c6 1 9-5 8-10zM18 4l3-2.5L22.5 3 20 6z',
    `M19 5l-7.5 7.5M6 15l3 3${ring(10.5, 13.5, 1.5)}`,
  ],
  cloak: ['M12 2q5 2 4 7l5 12q-9 2-18 0L8 9q-1-5 4-7z', 'M12 5q3 4 0 6-3-2 0-6M12 11l-3 11M12 11l3 11'],
  kulon: ['M7 2l4 6h2l4-6q2 4-1 8l-1 9q-3 5-6 0l-1-9Q5 6 7 2z', 'M10.2 12.5h.1M13.8 12.5h.1M9 17.5h6'],
  notes: [`${ring(6, 18, 3)}${ring(17, 16, 3)}M9 5l11-2v4L9 9z`, 'M9 9v9M20 7v9'],
  planet: [ring(12, 12, 6.5), 'M6 12c-11 8 9 6 16-3q1-3-5-2M4 4h.1M20 20h.1'],
  outcry: ['M3 4h18v13h-9l-5 5v-5H3z', 'M12 7v4M12 14h.1'],
  knot: [ring(12, 12, 10), `M12 2a5 5 0 0 1 0 10 5 5 0 0 0 0 10${ring(12, 7, 1)}${ring(12, 17, 1)}`],
  eye: ['M2 14q10-11 20 0-10 10-20 0z', `${ring(12, 14, 3)}M12 5.5V2M6 7L4 4M18 7l2-3`],
  blast: ['M6 11C0 10 3 4 7 5q5-6 10 0c4-1 7 5 1 6h-4q0 7 3 10H7q3-3 3-10z', 'M2 21h20M7 14q5 3 10 0'],
  trail: ['M14 21l3-7 5 7z', 'M3 21c12-5-4-9 5-13q4-2 12-3M16 2l4 3-3 4'],
  tank: ['M6 5h12v14H6z', `M4 5l2-3h12l2 3zM4 22l2-3h12l2 3z${ring(12, 9.5, 1.7)}M9 17q0-4 3-4t3 4`],
  storm: ['M3 4q9-4 18 0-9 4-18 0z', 'M4 8.5q8 3 15 0M7 13q5 2 10-.5M10 17q3 1 6-.5M10 21h3'],
  harvester: ['M2 16l3-7h9V6h5l3 6v4z', `M5 18h14a1.8 1.8 0 0 1 0 3.6H5A1.8 1.8 0 0 1 5 18M8 9V5M8 2.5h3M16 10h2`],
  thumper: ['M9 2h6v7H9z', 'M12 9v13M9 5h6M2 17h20M8 19.5l1 2M16 19.5l-1 2M6 3Q4 6 6 9M18 3q2 3 0 6'],
  hourglass: ['M6 3h12c0 6-5 7-5 9s5 3 5 9H6c0-6 5-7 5-9S6 9 6 3z', 'M4 3h16M4 21h16M9 7h6M9 21l3-4 3 4'],
  banner: ['M6 3h15l-4 5 4 5H6z', 'M6 1.5V22M3 22h6M11.5 6v4M9.5 8h4'],
  retreat: ['M2 9l7-6v4h6a7 7 0 0 1 0 14H9v-4h6a3 3 0 0 0 0-6H9v4z'],
  bat: ['M12 9l2-3 1 3q4 0 8-4 0 7-2 10-3-3-5 1-3-1-4 4-1-5-4-4-2-4-5-1Q1 12 1 5q4 4 8 4l1-3z'],
  drop: ['M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z', 'M12 15q2-1 1-2.5c-4-2-7 5-1 6'],
  box: ['M12 2l9 5v10l-9 5-9-5V7z', 'M3 7l9 5 9-5M12 12v10M7.5 4.5l9 5v3'],
  thopter: [
    'M12 4q3 4 1 10l-1 8-1-8q-2-6 1-10zM10 9Q4 3 1 5q2 4 9 4zM14 9q6-6 9-4-2 4-9 4zM10 11q-7 0-8 4 5 1 8-4zM14 11q7 0 8 4-5 1-8-4z',
  ],
  spice: ['M2 20q6-3 10-11 4 8 10 11z', 'M12 2v3M6 6l1.5 2M18 6l-1.5 2M10 17h.1M14 16h.1'],
  forces: ['M4 7a8 3.5 0 0 1 16 0v10a8 3.5 0 0 1-16 0z', 'M4 7a8 3.5 0 0 0 16 0M4 12a8 3.5 0 0 0 16 0'],
  stronghold: ['M5 21V4h3v3h2.5V4h3v3H16V4h3v17z', 'M10 21v-5a2 2 0 0 1 4 0v5'],
  cards: ['M9 3l12 3-4 16-12-3z', 'M5 6L2 7l2 8'],
  alliance: [ring(8, 12, 6), ring(16, 12, 6)],
  map: [ring(12, 12, 10), `${ring(12, 12, 2.5)}M12 2v7.5M3.5 17l6.5-4M20.5 17L14 13`],
  seats: [`${ring(9, 7, 3.5)}M2 21a7 7.5 0 0 1 14 0z`, 'M16 4a3.5 3.5 0 0 1 0 7M18 14q4 2 4 7'],
  scroll: ['M5 2h14v20H5z', 'M9 7h6M9 12h6M9 17h3'],
} as const satisfies Record<string, readonly [outline: string, lines?: string]>;

export type GlyphName = keyof typeof GLYPHS;

/** One em square and in the current text colour. It is decoration: say in words what it stands for. */
export function glyph(name: GlyphName): Piece {
  return foreign(name, () =>
    svg(
      'svg',
      { class: 'glyph', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
      ...GLYPHS[name].map((d) => svg('path', { d })),
    ),
  );
}
