/** Keeps a synced map equal to a value, as the pieces that `assemble` in shared/sync.ts joins. */
import type { MapSchema } from '@colyseus/schema';
import { lineJson } from '../table/tail.ts';
import { setPiece } from './state.ts';
import { isObject, isOnTape, type Tape, tapeOf } from './tape.ts';

type Name = string | number;

/** Where a value is cut into pieces. With no `parts` it is one piece. */
export interface Cut {
  /** How each of its parts is cut, unless `except` names it. */
  parts?: Cut;
  except?: Readonly<Record<string, Cut>>;
  /** Names a list's items, so that they keep their pieces when others come and go. */
  nameOf?(item: unknown): Name;
  /** The value is never changed, only replaced. */
  fixed?: true;
}

const UNKNOWN = Symbol('unknown');

/** One path, and what it last held. */
class Piece {
  readonly name: Name;
  readonly #path: string;
  readonly #cut: Cut;
  /** The last value, unless it is an object that may have been changed since. */
  #last: unknown = UNKNOWN;
  #tape: Tape | undefined;
  #shell: '[]' | '{}' | undefined;
  /** In the order of the last value, which is nearly always that of the next. */
  #parts: Piece[] | undefined;

  constructor(name: Name, path: string, cut: Cut) {
    this.name = name;
    this.#path = path;
    this.#cut = cut;
  }

  show(map: MapSchema<string>, value: unknown): void {
    if (value === this.#last) return;
    const { fixed, parts, except } = this.#cut;
    if (!isObject(value)) this.#setWhole(map, JSON.stringify(value));
    else if (fixed && !parts) this.#setWhole(map, lineJson(value));
    else if (this.#tape && isOnTape(value, this.#tape)) return;
    else {
      if (!parts || !this.#showParts(map, value, parts)) this.#setWhole(map, JSON.stringify(value));
      // A tape of the last level but one spares a visit to each part. Higher up, something nearly always differs.
      this.#tape = fixed || parts?.parts || except ? undefined : tapeOf(value);
    }
    this.#last = fixed || !isObject(value) ? value : UNKNOWN;
  }

  /** Undefined has no JSON, and so no piece. */
  #setWhole(map: MapSchema<string>, json: string | undefined): void {
    this.#keepParts(map, 0);
    this.#parts = this.#shell = this.#tape = undefined;
    if (json === undefined) map.delete(this.#path);
    else setPiece(map, this.#path, json);
  }

  /** False, with nothing done, if a name cannot be put in a path. */
  #showParts(map: MapSchema<string>, value: Record<string, unknown>, cut: Cut): boolean {
    const shell = Array.isArray(value) ? '[]' : '{}';
    if (shell === '{}') for (const name in value) if (name.includes('/')) return false;
    if (shell !== this.#shell) {
      this.#keepParts(map, 0);
      if (this.#path !== '') setPiece(map, this.#path, shell);
      this.#shell = shell;
    }
    let place = 0;
    if (Array.isArray(value)) {
      for (; place < value.length; place++) {
        this.#partAt(place, this.#cut.nameOf?.(value[place]) ?? place, cut).show(map, value[place]);
      }
    } else for (const name in value) this.#partAt(place++, name, cut).show(map, value[name]);
    this.#keepParts(map, place);
    return true;
  }

  /** Brings the part with this name, or a new one, to a place. Those that are not asked for end up last. */
  #partAt(place: number, name: Name, cut: Cut): Piece {
    this.#parts ??= [];
    const parts = this.#parts;
    let found = place;
    while (found < parts.length && parts[found]?.name !== name) found++;
    const part =
      parts[found] ??
      new Piece(name, this.#path === '' ? `${name}` : `${this.#path}/${name}`, this.#cut.except?.[name] ?? cut);
    parts[found] = parts[place] ?? part;
    parts[place] = part;
    return part;
  }

  #keepParts(map: MapSchema<string>, count: number): void {
    while (this.#parts && this.#parts.length > count) this.#parts.pop()?.show(map, undefined);
  }
}

/** It makes JSON only of what has changed, and leaves alone any piece of the map that it has not set. */
export class Mirror<Tree extends object> {
  readonly #map: MapSchema<string>;
  readonly #root: Piece;

  constructor(map: MapSchema<string>, cut: Cut) {
    this.#map = map;
    this.#root = new Piece('', '', cut);
  }

  show(tree: Tree): void {
    this.#root.show(this.#map, tree);
  }
}
