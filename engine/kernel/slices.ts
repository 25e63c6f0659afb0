import type { Game } from './game.ts';
import { Catalog, type Handler } from './hooks.ts';
import type { Declaration, Secrecy } from './secrets.ts';
import type { Slices } from './state.ts';

interface SliceDefinition {
  name: keyof Slices;
  secrecy: Declaration;
  start(game: Game): void;
}

export const sliceDefinitions = new Catalog<SliceDefinition>();

export interface Slice<Value> {
  (game: Game): Value;
  /** Goes in the plug-in that owns the slice. */
  readonly handler: Handler;
}

/** A part of the state that one phase or plug-in owns. */
export function defineSlice<Name extends keyof Slices>(
  name: Name,
  initial: () => Slices[Name],
  secrecy: Secrecy<Slices[Name]> & Declaration,
): Slice<Slices[Name]> {
  function read(game: Game): Slices[Name] {
    const value: Slices[Name] | undefined = game.state.slices[name];
    if (value === undefined) throw new Error(`The state has no "${name}" slice.`);
    return value;
  }
  function start(game: Game): void {
    game.state.slices[name] = initial();
  }
  return Object.assign(read, { handler: sliceDefinitions.add({ name, secrecy, start }) });
}

export function startSlices(game: Game): void {
  for (const { start } of sliceDefinitions.all(game)) start(game);
}

export function missingSlices(game: Game): string[] {
  return sliceDefinitions
    .all(game)
    .filter(({ name }) => !game.state.slices[name])
    .map(({ name }) => `The "${name}" slice is missing.`);
}
