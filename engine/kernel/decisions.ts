import type { FactionId } from '../../shared/factions.ts';
import type { DecisionPrompt, Manner } from '../../shared/view.ts';
import { Form } from './form.ts';
import type { Game } from './game.ts';
import { Names } from './names.ts';
import type { GameState, Pause, Step } from './state.ts';
import { defineStep } from './steps.ts';

export interface Chosen<Choice> {
  seat: FactionId;
  choice: Choice;
}

export interface DecisionSpec<Data, Choice> {
  rule: string;
  /** `open` unless given. */
  manner?: Manner;
  /** For an open decision: each answer acts at once, but on secrets alone, so it is a private choice all the same. */
  seals?: true;
  /** What the table waits for. Everyone reads it. */
  title: string | ((game: Game, data: Data) => string);
  about?(game: Game, data: Data): DecisionPrompt['about'];
  /** For an open decision: whether public facts leave just one answer, so that nobody need be asked. */
  isForegone?(game: Game, seat: FactionId, data: Data): boolean;
  /** Returns the seat's choice (by custom null for a pass), or undefined while the answer is not whole and legal. */
  form(form: Form, game: Game, seat: FactionId, data: Data): Choice | undefined;
  /** Acts on one choice: at once in an open pause, else in storm order when all are in. */
  resolve?(game: Game, seat: FactionId, choice: Choice, data: Data): void;
  /** Acts on all the choices of a pause that is not open. */
  settle?(game: Game, choices: Chosen<Choice>[], data: Data): void;
}

interface DecisionDefinition extends Omit<DecisionSpec<object, unknown>, 'title'> {
  manner: Manner;
  title(game: Game, data: object): string;
}

export const decisionNames = new Names<DecisionDefinition>('decision');

export interface Decision<Data> {
  readonly kind: string;
  /** The step that puts the question. With nobody to ask, it settles at once. */
  ask(seats: FactionId | readonly FactionId[], ...data: object extends Data ? [] : [Data]): Step;
  /** What it was asked with, while it is open. */
  dataOf(game: Game): Data | undefined;
  /** Each time that it is open or waits on the stack to be asked, with the seats that are to answer. */
  outstanding(game: Game): { data: Data; seats: FactionId[] }[];
}

function openFor(game: Game, pause: Pause, seats: readonly FactionId[]): void {
  const serial = ++game.state.serial;
  for (const seat of seats) pause.open[seat] ??= `${serial}-${seat}`;
}

/** A form with one legal answer fills itself in. */
function runsByItself(game: Game, seat: FactionId, decision: Step): boolean {
  const { isForegone, form, resolve, rule } = decisionNames.get(decision.kind);
  const choice = isForegone?.(game, seat, decision) ? form(new Form({}, rule, false), game, seat, decision) : undefined;
  if (choice !== undefined) resolve?.(game, seat, choice, decision);
  return choice !== undefined;
}

const askStep = defineStep<{ decision: Step; seats: FactionId[] }>('ask', (game, { decision, seats: all }) => {
  const { isForegone } = decisionNames.get(decision.kind);
  const seats = isForegone ? all.filter((seat) => !runsByItself(game, seat, decision)) : [...all];
  const { stack, pauses, serial } = game.state;
  const pause: Pause = { serial: serial + 1, depth: stack.length, decision, asked: seats, open: {}, answers: {} };
  openFor(game, pause, seats);
  pauses.push(pause);
});

export function defineDecision<Choice, Data extends object = object>(
  kind: string,
  spec: DecisionSpec<Data, Choice>,
): Decision<Data> {
  const { rule, manner = 'open', seals, title, about, isForegone, form, resolve, settle } = spec;
  // Every definition has every field, which makes them quick to read.
  decisionNames.define(kind, {
    rule,
    manner,
    seals,
    title: typeof title === 'string' ? () => title : title,
    about,
    isForegone,
    form,
    resolve,
    settle,
  });
  const matches = (step: Step): step is Step & Data => step.kind === kind;
  return {
    kind,
    dataOf(game) {
      const decision = pauseFor(game, { kind })?.decision;
      return decision && matches(decision) ? decision : undefined;
    },
    outstanding: (game) =>
      [
        ...askStep.pending(game),
        ...game.state.pauses
          .filter(isOpen)
          .map(({ decision, asked, open }) => ({ decision, seats: asked.filter((seat) => open[seat]) })),
      ].flatMap(({ decision, seats }) => (matches(decision) ? [{ data: decision, seats }] : [])),
    ask: (seats, ...[data]) =>
      askStep({ decision: { kind, ...data }, seats: typeof seats === 'string' ? [seats] : [...seats] }),
  };
}

export function isOpen({ asked, open }: Pause): boolean {
  for (const seat of asked) if (open[seat]) return true;
  return false;
}

/** The pause that takes answers now. */
export function currentPause(game: Game): Pause | undefined {
  return game.state.pauses.at(-1);
}

/** Who has an open decision. In a hidden pause this is a secret, so it is for drivers, never for views. */
export function openSeats({ pauses }: GameState): FactionId[] {
  const pause = pauses.at(-1);
  return pause ? pause.asked.filter((seat) => pause.open[seat]) : [];
}

/** The pause for this decision, even if it is interrupted. */
export function pauseFor(game: Game, { kind }: { kind: string }): Pause | undefined {
  let last: Pause | undefined;
  for (const pause of game.state.pauses) if (pause.decision.kind === kind) last = pause;
  return last;
}

/** Whether the table waits on this decision now, and if a seat is given, on that seat. */
export function isAsking(game: Game, { kind }: { kind: string }, seat?: FactionId): boolean {
  const pause = currentPause(game);
  return pause?.decision.kind === kind && (seat === undefined || pause.open[seat] !== undefined);
}

/** Asks these seats again, because what they answered on has publicly changed. */
export function reopen(game: Game, decision: { kind: string }, seats: readonly FactionId[]): void {
  const pause = pauseFor(game, decision);
  if (pause)
    openFor(
      game,
      pause,
      seats.filter((seat) => pause.asked.includes(seat)),
    );
}

/** Withdraws a question that events have overtaken. */
export function dismiss(game: Game, decision: { kind: string }): void {
  const pause = pauseFor(game, decision);
  if (pause) pause.open = {};
}

/** Withdraws the open question together with the work that was to follow it, through the step `last`. */
export function abandon({ state }: Game, last: Step): void {
  const index = state.stack.findLastIndex(({ kind }) => kind === last.kind);
  if (index < 0) throw new Error(`No "${last.kind}" step is pending.`);
  state.pauses.pop();
  state.stack.length = index;
}

/** Acts on the answers that waited. Each is judged again, since the table may have changed under it. */
export function settlePause(game: Game, pause: Pause): void {
  const definition = decisionNames.get(pause.decision.kind);
  if (definition.manner === 'open') return;
  const choices: Chosen<unknown>[] = [];
  for (const seat of game.order) {
    const answer = pause.answers[seat];
    if (!answer) continue;
    const form = new Form(answer, definition.rule, false);
    const choice = definition.form(form, game, seat, pause.decision);
    if (!form.verdict(choice !== undefined)) choices.push({ seat, choice });
  }
  definition.settle?.(game, choices, pause.decision);
  for (const { seat, choice } of choices) definition.resolve?.(game, seat, choice, pause.decision);
}
