import type { Game } from './game.ts';
import { Catalog, type Handler } from './hooks.ts';
import type { Slices } from './state.ts';

const starters = new Catalog<(game: Game) => void>();

export interface Slice<Value> {
  (game: Game): Value;
  /** Goes in the plug-in that owns the slice. */
  readonly handler: Handler;
}

/** A part of the state that one phase or plug-in owns. */
export function defineSlice<Name extends keyof Slices>(name: Name, initial: () => Slices[Name]): Slice<Slices[Name]> {
  function read(game: Game): Slices[Name] {
    const value: Slices[Name] | undefined = game.state.slices[name];
    if (value === undefined) throw new Error(`The state has no "${name}" slice.`);
    return value;
  }
  const handler = starters.add((game) => {
    game.state.slices[name] ??= initial();
  });
  return Object.assign(read, { handler });
}

/** Also run on loading, so that a saved game gains the slices of a later release. */
export function startSlices(game: Game): void {
  for (const start of starters.all(game)) start(game);
}
