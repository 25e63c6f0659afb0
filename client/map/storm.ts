import { POLAR_SINK, SECTORS } from '../../shared/board/index.ts';
import { lineOf, type Point, pathOf, polar, SECTOR_DEGREES } from './plane.ts';
import { territoryRing } from './regions.ts';
import { svg } from './svg.ts';
import { EXTENT } from './terrain.ts';

function arc(from: number, to: number, percent: number): Point[] {
  return Array.from({ length: 11 }, (_, step) => polar(from + ((to - from) * step) / 10, percent));
}

/** The storm, drawn over sector 1 and turned to where it is. */
function drawWedge(): SVGElement {
  const gusts = Array.from({ length: 27 }, (_, index) => {
    const from = 1 + ((index * 7) % 10);
    return lineOf(arc(from, from + 9, 20 + index * 3));
  });
  const chevron = (degrees: number): string =>
    lineOf([polar(degrees, 101.4), polar(degrees + 0.9, 103), polar(degrees, 104.6)]);
  return svg(
    'g',
    { class: 'map-storm' },
    svg('path', { class: 'map-storm-wedge', d: pathOf([polar(0, 0), ...arc(0, SECTOR_DEGREES, 100)]) }),
    svg('path', { class: 'map-storm-gusts', d: gusts.join('') }),
    svg('path', {
      class: 'map-storm-band',
      d: pathOf([...arc(0, SECTOR_DEGREES, 100), polar(SECTOR_DEGREES + 1.6, 103), ...arc(SECTOR_DEGREES, 0, 106)]),
    }),
    svg('path', { class: 'map-storm-chevrons', d: [15, 16.6, 18.2].map(chevron).join('') }),
  );
}

export class Storm {
  private readonly wedge = drawWedge();
  readonly element = svg(
    'g',
    { 'aria-hidden': 'true', 'clip-path': 'url(#map-stormlands)' },
    svg(
      'clipPath',
      { id: 'map-stormlands' },
      svg('path', {
        'clip-rule': 'evenodd',
        d: `M${-EXTENT} ${-EXTENT}H${EXTENT}V${EXTENT}H${-EXTENT}Z${pathOf(territoryRing(POLAR_SINK))}`,
      }),
    ),
  );
  private sector: number | null = null;
  /** Sectors travelled from sector 1. It only grows, so that the wedge never turns back or takes a short cut. */
  private travelled = 0;

  show(sector: number | null): void {
    if (sector === this.sector) return;
    if (sector === null) {
      this.wedge.remove();
    } else {
      this.travelled =
        this.sector === null ? sector - 1 : this.travelled + ((sector - this.sector + SECTORS) % SECTORS);
      this.wedge.style.transform = `rotate(${-this.travelled * SECTOR_DEGREES}deg)`;
      this.wedge.setAttribute('data-storm', String(sector));
      if (this.sector === null) this.element.append(this.wedge);
    }
    this.sector = sector;
  }
}
