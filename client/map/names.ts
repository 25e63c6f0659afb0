import { ARRAKIS, CIRCLE_SECTORS, SECTORS, type Space } from '../../shared/board/index.ts';
import type { Disc } from './layout.ts';
import { depthIn, edgesOf, polar, sectorMiddle, translation } from './plane.ts';
import { distanceToLabel, LABELS, type Label, LINE_HEIGHT } from './print.ts';
import { spaceRing } from './regions.ts';
import { svg } from './svg.ts';

/** The space under the middle of each name. */
const GROUNDS = new Map(
  LABELS.map((label) => [label, label.territory.spaces.find((id) => depthIn(edgesOf(spaceRing(id)), label) > -1)]),
);

function drawName(label: Label): SVGElement {
  const lines = label.lines.map((line, index) => {
    const y = (index - (label.lines.length - 1) / 2) * LINE_HEIGHT;
    return svg('text', { y, textLength: label.widths[index] ?? 0, lengthAdjust: 'spacingAndGlyphs' }, line);
  });
  const transform = `${translation(label)} rotate(${label.tilt})`;
  return svg('g', { class: `map-name map-name-${label.territory.terrain}`, transform }, ...lines);
}

function drawNumber(sector: number): SVGElement {
  // A player circle takes the middle of its sector.
  const aside = CIRCLE_SECTORS.includes(sector) ? 5.5 : 0;
  return svg('text', { class: 'map-sector', ...polar(sectorMiddle(sector) - aside, 103) }, String(sector));
}

/** The names of the territories and the numbers of the sectors, which stay readable above the storm. */
export class Names {
  private readonly names = new Map(LABELS.map((label) => [label, drawName(label)]));
  readonly element = svg(
    'g',
    { 'aria-hidden': 'true' },
    ...this.names.values(),
    ...Array.from({ length: SECTORS }, (_, index) => drawNumber(index + 1)),
  );

  /** A name fades where a crowd needs its room. */
  yieldTo(discs: readonly Disc[]): void {
    for (const [label, name] of this.names) {
      const covered = discs.some((disc) => distanceToLabel(label, disc) < disc.radius - 4);
      name.toggleAttribute('data-covered', covered);
    }
  }

  /** Names turn pale on dark ground. */
  dim(isDark: (ground: Space) => boolean): void {
    for (const [label, name] of this.names) {
      const ground = GROUNDS.get(label);
      name.toggleAttribute('data-dark', ground !== undefined && isDark(ARRAKIS.space(ground)));
    }
  }
}
