/** Keeps a synced map equal to a value, as the pieces that `assemble` in shared/sync.ts joins. */
import type { MapSchema } from '@colyseus/schema';
import { lineJson } from '../table/tail.ts';
import { setPiece } from './state.ts';

/** Where a value is cut into pieces. With no `parts` it is one piece. */
export interface Cut {
  /** How each of its parts is cut, unless `except` names it. */
  parts?: Cut;
  except?: Readonly<Record<string, Cut>>;
  /** Names a list's items, so that they keep their pieces when others come and go. */
  nameOf?(item: unknown): string | number;
  /** The value is never changed, only replaced, so it needs no copy. */
  fixed?: true;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** As in JSON, a property that is undefined is not there. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }
  let unmatched = 0;
  for (const name in a) {
    const part = a[name];
    if (part === undefined) continue;
    if (!same(part, b[name])) return false;
    unmatched--;
  }
  for (const name in b) if (b[name] !== undefined) unmatched++;
  return unmatched === 0;
}

/** Null if the value is one piece. */
function partsOf(value: unknown, { parts, nameOf }: Cut): Map<string, unknown> | null {
  if (!parts || !isObject(value)) return null;
  const named = new Map<string, unknown>();
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) named.set(String(nameOf?.(value[index]) ?? index), value[index]);
    return named;
  }
  for (const name in value) {
    if (value[name] === undefined) continue;
    if (name.includes('/')) return null;
    named.set(name, value[name]);
  }
  return named;
}

/** It compares each value with its own copy of the last, and makes JSON only of what differs. */
export class Mirror<Tree extends object> {
  readonly #map: MapSchema<string>;
  readonly #cut: Cut;
  #copy: unknown;

  constructor(map: MapSchema<string>, cut: Cut) {
    this.#map = map;
    this.#cut = cut;
  }

  /** Leaves alone any piece that it has not set. */
  show(tree: Tree): void {
    this.#copy = this.#mend('', this.#copy, tree, this.#cut);
  }

  /** Gives a copy of the value. */
  #mend(path: string, old: unknown, value: unknown, cut: Cut): unknown {
    const [before, after] = [partsOf(old, cut), partsOf(value, cut)];
    const mendPart = (name: string, part: unknown): unknown => {
      const last = before?.get(name);
      if (same(last, part)) return last;
      return this.#mend(path === '' ? name : `${path}/${name}`, last, part, cut.except?.[name] ?? cut.parts ?? {});
    };
    for (const name of before?.keys() ?? []) if (!after?.has(name)) mendPart(name, undefined);
    if (value === undefined) {
      this.#map.delete(path);
      return undefined;
    }
    if (!after) {
      const json = cut.fixed && isObject(value) ? lineJson(value) : JSON.stringify(value);
      setPiece(this.#map, path, json);
      return cut.fixed || !isObject(value) ? value : JSON.parse(json);
    }
    if (path !== '') setPiece(this.#map, path, Array.isArray(value) ? '[]' : '{}');
    for (const [name, part] of after) after.set(name, mendPart(name, part));
    return Array.isArray(value) ? [...after.values()] : Object.fromEntries(after);
  }
}
