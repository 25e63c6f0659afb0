import type { Game } from './game.ts';
import { Trigger } from './hooks.ts';
import { Names } from './names.ts';
import type { Step } from './state.ts';

interface StepDefinition {
  run(game: Game, data: object): void;
}

export const stepNames = new Names<StepDefinition>('step');

/** Makes steps of one kind. */
export interface StepKind<Data> {
  (data: Data): Step;
  readonly kind: string;
  /** The data of those that are on the stack. */
  pending(game: Game): Data[];
}

/** Names a piece of work that needs data. Saved games hold the name, so it is kept for good. */
export function defineStep<Data extends object>(kind: string, run: (game: Game, data: Data) => void): StepKind<Data> {
  stepNames.define(kind, { run });

  const matches = (step: Step): step is Step & Data => step.kind === kind;
  return Object.assign((data: Data): Step => ({ kind, ...data }), {
    kind,
    pending: (game: Game) => game.state.stack.filter(matches),
  });
}

/** Names a piece of work that needs no data. */
export function plainStep(kind: string, run: (game: Game) => void): Step {
  stepNames.define(kind, { run });
  return Object.freeze({ kind });
}

/** A named place in a list of steps, where plug-ins add their own. */
export class Point extends Trigger {
  readonly step: Step;

  constructor(kind: string) {
    super();
    this.step = plainStep(kind, (game) => this.fire(game));
  }
}

/** How many steps of this kind are pending. */
export function pending(game: Game, { kind }: Step): number {
  let count = 0;
  for (const step of game.state.stack) if (step.kind === kind) count += 1;
  return count;
}

/** The fault, if something is under way without exactly one step to end it, or the other way round. */
export function unmatched(game: Game, underWay: boolean, ending: Step): string[] {
  const found = pending(game, ending);
  return found === Number(underWay) ? [] : [`${found} "${ending.kind}" steps are pending, not ${Number(underWay)}.`];
}
