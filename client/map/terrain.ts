import { ARRAKIS, POLAR_SINK, SECTORS, SPICE_BLOWS, STORM_START, type Territory } from '../../shared/board/index.ts';
import { lineOf, pathOf, polar, RADIUS, SECTOR_DEGREES, sectorMiddle, translation } from './plane.ts';
import { BLOW_SITES, distanceToLabel, LABELS } from './print.ts';
import { territoryRing } from './regions.ts';
import { star, svg } from './svg.ts';

/** Half the width of the whole drawing: the planet, its ring of sectors and the player circles. */
export const EXTENT = 552;
const RING_WIDTH = 30;
const SHADES = 4;

function texture(name: string, width: number, height: number, tilt: number, d: string): SVGElement {
  return svg(
    'pattern',
    { id: `map-${name}`, width, height, patternUnits: 'userSpaceOnUse', patternTransform: `rotate(${tilt})` },
    svg('path', { class: `map-grain map-grain-${name}`, d }),
  );
}

function definitions(): SVGElement {
  const stop = (offset: number, colour: string, opacity: number): SVGElement =>
    svg('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity });
  return svg(
    'defs',
    {},
    texture('sand', 84, 44, -14, 'M2 9q10-7 20-2t20-2M46 20q9-6 18-2t18-2M10 31q8-5 16-1t14-2M52 40q8-5 18-1'),
    texture('rock', 46, 40, 8, 'M3 13l6-8 4 5 3-2 4 5M9 5l1 8M26 34l5-7 7 8M31 27l1 7M32 11l5-3M8 30l5 2'),
    texture('stronghold', 20, 14, 0, 'M0 .5h20M0 7.5h20M5 .5v7M15 7.5v7'),
    texture('polar', 44, 44, 24, 'M0 12l12 5 10-9 12 7 10-3M12 17l3 15 14 4 5-21M15 32l-9 7'),
    svg(
      'radialGradient',
      { id: 'map-globe', fx: 0.42, fy: 0.38 },
      stop(0, '#fff6dc', 0.2),
      stop(0.62, '#ffdca0', 0),
      stop(0.9, '#8a3c10', 0.12),
      stop(1, '#5a2408', 0.3),
    ),
    svg('radialGradient', { id: 'map-halo' }, stop(0.9, '#e8873a', 0.3), stop(1, '#e8873a', 0)),
  );
}

/** Gives neighbouring territories of one terrain different shades. */
function land(territories: readonly Territory[]): SVGElement[] {
  const shades = new Map<string, number>();
  return territories.flatMap(({ id, terrain, spaces }) => {
    const neighbours = spaces.flatMap((space) => ARRAKIS.space(space).adjacent).map((space) => ARRAKIS.space(space));
    const used = neighbours.map(({ territory }) => (territory.terrain === terrain ? shades.get(territory.id) : -1));
    let shade = 0;
    while (used.includes(shade)) shade++;
    shades.set(id, shade);
    const d = pathOf(territoryRing(id));
    return [
      svg('path', { class: `map-${terrain} map-shade-${shade % SHADES}`, d }),
      svg('path', { fill: `url(#map-${terrain})`, d }),
    ];
  });
}

/** The sector lines between two radii. */
function rays(from: number, to: number): string {
  return Array.from({ length: SECTORS }, (_, index) =>
    lineOf([polar(index * SECTOR_DEGREES, from), polar(index * SECTOR_DEGREES, to)]),
  ).join('');
}

/** The sector lines across the land, broken wherever a name lies on them. */
function sectorLines(): string {
  const dashes = Array.from({ length: SECTORS * 50 }, (_, index) => {
    const degrees = (index % SECTORS) * SECTOR_DEGREES;
    const percent = Math.floor(index / SECTORS) * 2;
    return [polar(degrees, percent + 0.4), polar(degrees, percent + 1.6)];
  });
  const clear = dashes.filter((ends) => ends.every((end) => LABELS.every((label) => distanceToLabel(label, end) > 3)));
  return clear.map(lineOf).join('');
}

function sectorRing(): SVGElement[] {
  const start = translation(polar(sectorMiddle(STORM_START), 108.3));
  return [
    svg('circle', { class: 'map-ring', r: RADIUS + RING_WIDTH / 2, 'stroke-width': RING_WIDTH }),
    svg('circle', { class: 'map-ring-line', r: RADIUS + RING_WIDTH }),
    svg('path', { class: 'map-ring-line', d: rays(100, 100 + (RING_WIDTH * 100) / RADIUS) }),
    svg('text', { class: 'map-storm-start', transform: `${start} rotate(${SECTOR_DEGREES})` }, 'Storm start →'),
  ];
}

function blowMarks(): SVGElement[] {
  return [...BLOW_SITES].map(([id, site]) =>
    svg(
      'g',
      { class: 'map-blow', transform: translation(site) },
      svg('path', { d: star(8, 14, 10) }),
      svg('text', {}, String(SPICE_BLOWS[id])),
    ),
  );
}

function outlines(className: string, territories = ARRAKIS.territories): SVGElement {
  return svg('path', { class: className, d: territories.map(({ id }) => pathOf(territoryRing(id))).join('') });
}

/** The land, the ring of sectors and the spice blow marks. */
export function drawTerrain(): SVGElement {
  const lines = sectorLines();
  return svg(
    'g',
    { 'aria-hidden': 'true' },
    definitions(),
    svg('circle', { r: EXTENT, fill: 'url(#map-halo)' }),
    ...land(ARRAKIS.territories.filter(({ id }) => id !== POLAR_SINK)),
    svg('path', { class: 'map-sector-lines map-sector-lines-pale', d: lines }),
    svg('path', { class: 'map-sector-lines', d: lines }),
    // The Polar Sink lies in no sector, so it covers their lines.
    ...land([ARRAKIS.territory(POLAR_SINK)]),
    svg('circle', { r: RADIUS, fill: 'url(#map-globe)' }),
    ...sectorRing(),
    outlines('map-rampart', ARRAKIS.strongholds),
    ...blowMarks(),
  );
}

/** The borders of the territories, which stay clear above lit and dimmed spaces. */
export function drawBorders(): SVGElement {
  return svg('g', { 'aria-hidden': 'true' }, outlines('map-border-shadow'), outlines('map-border'));
}
