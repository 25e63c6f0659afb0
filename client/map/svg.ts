import { pathOf } from './plane.ts';

export type Attributes = Record<string, string | number>;

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The path of a star about the origin, with a point at the top. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 ? inner : outer;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return pathOf(corners);
}

/** Sets an attribute, or removes it for null, and leaves it alone if it is already so. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** A group whose children are drawn once and kept for as long as their key is wanted. */
export class Layer {
  readonly element = svg('g', { 'aria-hidden': 'true' });
  private readonly children = new Map<string, SVGElement>();

  keepOnly(keys: Iterable<string>): void {
    const wanted = new Set(keys);
    for (const [key, child] of this.children) {
      if (wanted.has(key)) continue;
      child.remove();
      this.children.delete(key);
    }
  }

  child(key: string, draw: () => SVGElement): SVGElement {
    const child = this.children.get(key) ?? this.element.appendChild(draw());
    this.children.set(key, child);
    return child;
  }
}
