import type { Refusal } from '../../shared/forms.ts';
import type { Game, Ruleset } from './game.ts';

export interface Handler {
  /** Lower goes first; equals go in registry order. */
  readonly order: number;
  install(ruleset: Ruleset): void;
}

/** A faction's power, a card or a module: what it adds to the hooks. */
export type Plugin = readonly Handler[];

/** Names for the usual places in a hook's order. */
export const EARLY = 25;
export const USUAL = 50;
export const LATE = 75;

const NOTHING: readonly never[] = [];

export function createRuleset(name: string, plugins: readonly Plugin[]): Ruleset {
  const ruleset: Ruleset = { name };
  for (const handler of plugins.flat().sort((a, b) => a.order - b.order)) handler.install(ruleset);
  return ruleset;
}

/** A list that the plug-ins in play add to. */
export class Catalog<Item> {
  private readonly items = new WeakMap<Ruleset, Item[]>();
  /** A hook is asked many times in a row for one game, so the last look-up is kept. */
  private lastRuleset: Ruleset | null = null;
  private lastItems: readonly Item[] = NOTHING;

  add(item: Item, order: number = USUAL): Handler {
    return {
      order,
      install: (ruleset) => {
        this.items.set(ruleset, [...(this.items.get(ruleset) ?? []), item]);
        this.lastRuleset = null;
      },
    };
  }

  all({ ruleset }: Game): readonly Item[] {
    if (ruleset !== this.lastRuleset) {
      this.lastRuleset = ruleset;
      this.lastItems = this.items.get(ruleset) ?? NOTHING;
    }
    return this.lastItems;
  }
}

/** Folds a value through its handlers. They must not change the state. */
export class Query<Value, Context = void> extends Catalog<(game: Game, value: Value, context: Context) => Value> {
  ask(game: Game, start: Value, context: Context): Value {
    let value = start;
    for (const handler of this.all(game)) value = handler(game, value, context);
    return value;
  }
}

/** Collects what each handler has to give at this moment. */
export class Survey<Item, Context = void> extends Catalog<
  (game: Game, context: Context) => readonly Item[] | undefined
> {
  gather(game: Game, context: Context): Item[] {
    const found: Item[] = [];
    for (const handler of this.all(game)) {
      const items = handler(game, context);
      if (items) for (const item of items) found.push(item);
    }
    return found;
  }
}

/** Any handler may refuse; the first reason is given. */
export class Guard<Context = void> extends Catalog<(game: Game, context: Context) => Refusal | undefined> {
  check(game: Game, context: Context): Refusal | undefined {
    for (const handler of this.all(game)) {
      const refusal = handler(game, context);
      if (refusal) return refusal;
    }
    return undefined;
  }
}

/** Tells its handlers that something has happened. They may change the state and queue steps. */
export class Trigger<Context = void> extends Catalog<(game: Game, context: Context) => void> {
  fire(game: Game, context: Context): void {
    for (const handler of this.all(game)) handler(game, context);
  }
}

export function refuse(rule: string, reason: string): Refusal {
  return { rule, reason };
}

/** Each gives what is wrong with the state, in words. */
export const invariants = new Survey<string>();
