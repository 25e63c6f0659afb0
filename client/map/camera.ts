import { between, distance, type Point } from './plane.ts';
import { EXTENT } from './terrain.ts';

const MAX_ZOOM = 5;
/** Pixels that a press may wander and still be a click. */
const SLOP = 6;
const ORIGIN: Point = { x: 0, y: 0 };

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

function clientPoint(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** Zoom and pan by wheel, drag and pinch. */
export class Camera {
  private readonly canvas: SVGSVGElement;
  private readonly overlay: SVGSVGElement;
  private readonly onMove: () => void;
  private readonly pointers = new Map<number, Point>();
  private centre = ORIGIN;
  private zoom = 1;
  private dragged = false;

  /** The overlay is kept in register with the canvas. */
  constructor(canvas: SVGSVGElement, overlay: SVGSVGElement, onMove: () => void) {
    this.canvas = canvas;
    this.overlay = overlay;
    this.onMove = onMove;
    this.frame();
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      if (event.isPrimary) this.pointers.clear();
      this.dragged = !event.isPrimary;
      this.pointers.set(event.pointerId, clientPoint(event));
    });
    // Two fingers always pinch, even where one would scroll the page.
    canvas.addEventListener(
      'touchmove',
      (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
      {
        passive: false,
      },
    );
    canvas.addEventListener('pointermove', (event) => this.drag(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, (event) => this.pointers.delete(event.pointerId));
    }
    // The click that ends a drag picks nothing.
    canvas.addEventListener(
      'click',
      (event) => {
        if (this.dragged) event.stopPropagation();
        this.dragged = false;
      },
      { capture: true },
    );
  }

  /** Zooms about a point of the map, which stays where it is on the screen. */
  zoomBy(factor: number, about = this.centre): void {
    const zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    this.look(between(about, this.centre, this.zoom / zoom), zoom);
  }

  reset(): void {
    this.look(ORIGIN, 1);
  }

  /** Pans to a point of the map if it is out of sight. */
  reveal(point: Point): void {
    if (distance(point, this.centre) > (0.9 * EXTENT) / this.zoom) this.look(point, this.zoom);
  }

  private toMap(point: Point): Point {
    return new DOMPoint(point.x, point.y).matrixTransform(this.canvas.getScreenCTM()?.inverse());
  }

  private look({ x, y }: Point, zoom: number): void {
    const reach = EXTENT - EXTENT / zoom;
    this.centre = { x: clamp(x, -reach, reach), y: clamp(y, -reach, reach) };
    this.zoom = zoom;
    this.frame();
    this.onMove();
  }

  private frame(): void {
    const half = EXTENT / this.zoom;
    for (const drawing of [this.canvas, this.overlay])
      drawing.setAttribute('viewBox', `${this.centre.x - half} ${this.centre.y - half} ${2 * half} ${2 * half}`);
    this.canvas.classList.toggle('map-zoomed', this.zoom > 1);
  }

  private wheel(event: WheelEvent): void {
    // With nothing left to zoom out of, the wheel scrolls the page.
    if (this.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A touchpad's pinch comes as small wheel steps with Control held.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    this.zoomBy(Math.exp(clamp(-pixels * rate, -0.4, 0.4)), this.toMap(clientPoint(event)));
  }

  private drag(event: PointerEvent): void {
    // A button let go outside the map sends us no pointerup.
    if (event.buttons === 0) this.pointers.delete(event.pointerId);
    const from = this.pointers.get(event.pointerId);
    const to = clientPoint(event);
    if (!from || (!this.dragged && distance(from, to) < SLOP)) return;
    this.dragged = true;
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    const held = this.toMap(other ? between(from, other, 0.5) : from);
    if (other) this.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), held);
    const under = this.toMap(other ? between(to, other, 0.5) : to);
    this.look({ x: this.centre.x + held.x - under.x, y: this.centre.y + held.y - under.y }, this.zoom);
  }
}
