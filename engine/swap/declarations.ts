import { STATE_SECRECY } from '../core/secrecy.ts';
import { type Game, onceARuleset } from '../kernel/game.ts';
import { type Declaration, Secret } from '../kernel/secrets.ts';
import { sliceDefinitions } from '../kernel/slices.ts';

/** The secrecy of every field of this game's state, as the kernel and the plug-ins in play declare it. */
export const declarationOf: (game: Game) => Declaration = onceARuleset((game) => {
  const slices = Object.fromEntries(sliceDefinitions.all(game).map(({ name, secrecy }) => [name, secrecy]));
  return { ...STATE_SECRECY, slices };
});

export function secretsIn(declaration: Declaration): Secret[] {
  return Object.values(declaration).flatMap((entry) => {
    if (entry === 'public') return [];
    return entry instanceof Secret ? [entry] : secretsIn(entry);
  });
}

function fieldOf(value: unknown, name: string | number): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

type Visitor = (entry: 'public' | Secret, path: string, a: unknown, b: unknown) => void;

/** Visits each declared field of two states side by side. */
export function eachField(declaration: Declaration, a: unknown, b: unknown, visit: Visitor, path = 'state'): void {
  if (Array.isArray(a)) {
    for (const [index, item] of a.entries()) eachField(declaration, item, fieldOf(b, index), visit, path);
    return;
  }
  if (a === null || a === undefined) return;
  for (const name in declaration) {
    const entry = declaration[name];
    if (!entry) continue;
    if (entry === 'public' || entry instanceof Secret)
      visit(entry, `${path}.${name}`, fieldOf(a, name), fieldOf(b, name));
    else eachField(entry, fieldOf(a, name), fieldOf(b, name), visit, `${path}.${name}`);
  }
}
