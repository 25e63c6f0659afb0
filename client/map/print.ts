import { ARRAKIS, type SpaceId, type Territory, type TerritoryId } from '../../shared/board/index.ts';
import { FIRST_BEARING, type Point, polar } from './plane.ts';

type Direction = 'level' | 'radial' | 'around';

/** Degrees, percent of the radius, direction, and the number of words on the first line if there are two. */
const NAMES: Readonly<Record<TerritoryId, readonly [number, number, Direction, number?]>> = {
  arrakeen: [187.6, 84.5, 'around'],
  arsunt: [218, 33, 'level'],
  basin: [171.4, 94.5, 'radial'],
  'bight-of-the-cliff': [278.5, 95, 'around', 2],
  'broken-land': [222, 97, 'around'],
  carthag: [213, 74.5, 'around'],
  'cielago-depression': [30, 70, 'around'],
  'cielago-east': [58, 94, 'level', 1],
  'cielago-north': [30, 50, 'around'],
  'cielago-south': [38, 96, 'around'],
  'cielago-west': [359.5, 73, 'level', 1],
  'false-wall-east': [128, 19.8, 'around'],
  'false-wall-south': [76, 56, 'level', 2],
  'false-wall-west': [338, 61, 'level', 2],
  'funeral-plain': [289.4, 89, 'radial'],
  'gara-kulon': [153.5, 94, 'level', 1],
  'habbanya-erg': [314.6, 92, 'level', 1],
  'habbanya-ridge-flat': [350, 94.5, 'around', 1],
  'habbanya-sietch': [333.4, 95, 'around', 1],
  'hagga-basin': [238, 56, 'level', 1],
  'harg-pass': [71, 31, 'level', 1],
  'hole-in-the-rock': [168, 74.5, 'around', 2],
  'imperial-basin': [191, 53, 'level', 1],
  meridian: [12, 96, 'around'],
  'old-gap': [194, 97, 'around'],
  'pasty-mesa': [120, 68, 'level'],
  'plastic-basin': [267, 57, 'level', 1],
  'polar-sink': [210, 10, 'level'],
  'red-chasm': [128, 97, 'around'],
  'rim-wall-west': [177, 77, 'radial'],
  'rock-outcroppings': [252, 97, 'around'],
  'shield-wall': [157, 68, 'level', 1],
  'sietch-tabr': [268.6, 83.5, 'around', 1],
  'sihaya-ridge': [164, 96, 'around', 1],
  'south-mesa': [106, 97, 'around'],
  'the-great-flat': [296.4, 87, 'radial'],
  'the-greater-flat': [304.7, 85, 'radial'],
  'the-minor-erg': [119, 44.5, 'around'],
  tsimpo: [222, 84, 'around'],
  'tueks-sietch': [90, 84, 'around', 1],
  'wind-pass': [287, 20.5, 'around'],
  'wind-pass-north': [347.5, 34.5, 'around', 2],
};

const SITES: Readonly<Record<SpaceId, readonly [number, number]>> = {
  'broken-land:12': [235, 94.5],
  'cielago-north:3': [52, 44],
  'cielago-south:2': [32, 88],
  'funeral-plain:15': [285.5, 69],
  'habbanya-erg:16': [315.5, 81],
  'habbanya-ridge-flat:18': [355.5, 86],
  'hagga-basin:13': [252, 50],
  'old-gap:10': [183.5, 94],
  'red-chasm:7': [123.5, 90.5],
  'rock-outcroppings:14': [267.5, 94.5],
  'sihaya-ridge:9': [164.8, 87.5],
  'south-mesa:5': [83.5, 94.5],
  'the-great-flat:15': [295.5, 69],
  'the-minor-erg:8': [146, 50],
  'wind-pass-north:17': [330, 22],
};

/** Where each spice blow's mark is printed, and its spice piles up. */
export const BLOW_SITES: ReadonlyMap<SpaceId, Point> = new Map(
  Object.entries(SITES).map(([id, at]) => [id, polar(...at)]),
);

export const LINE_HEIGHT = 15.5;

export interface Label extends Point {
  territory: Territory;
  lines: string[];
  /** Clockwise, in degrees. */
  tilt: number;
  /** The text is fitted to these widths, so it takes the same room in any font. */
  widths: number[];
}

function widthOf(line: string, territory: Territory): number {
  if (territory.terrain === 'stronghold') return line.length * 10.4;
  const narrow = line.replace(/[^ iIlftr]/g, '').length;
  const wide = line.replace(/[^A-HJ-Zm]/g, '').length;
  return line.length * 8.4 - narrow * 3.6 + wide * 2;
}

export const LABELS: readonly Label[] = Object.entries(NAMES).map(([id, [degrees, percent, direction, split]]) => {
  const territory = ARRAKIS.territory(id);
  const words = territory.name.split(' ');
  const lines = split ? [words.slice(0, split).join(' '), words.slice(split).join(' ')] : [territory.name];
  const bearing = direction === 'level' ? 0 : degrees + FIRST_BEARING + (direction === 'around' ? 90 : 0);
  const tilt = 90 - ((bearing + 90) % 180);
  return { ...polar(degrees, percent), territory, lines, tilt, widths: lines.map((line) => widthOf(line, territory)) };
});

/** How far a point is from a label's box. */
export function distanceToLabel(label: Label, point: Point): number {
  const angle = (label.tilt * Math.PI) / 180;
  const dx = point.x - label.x;
  const dy = point.y - label.y;
  const along = Math.abs(dx * Math.cos(angle) + dy * Math.sin(angle)) - Math.max(...label.widths) / 2;
  const across = Math.abs(dy * Math.cos(angle) - dx * Math.sin(angle)) - (label.lines.length * LINE_HEIGHT) / 2;
  return Math.hypot(Math.max(0, along), Math.max(0, across));
}
