import type { FactionId } from '../../shared/factions.ts';
import { type Chosen, defineDecision } from './decisions.ts';
import type { Form } from './form.ts';
import type { Game } from './game.ts';
import { Catalog, type Handler, refuse, USUAL } from './hooks.ts';
import { Names } from './names.ts';
import type { Step } from './state.ts';
import { defineStep, type StepKind } from './steps.ts';

/** Something that is about to happen, which seats may react to. Like a step, it is a name and public data. */
export type Moment = Step;

/** Something that windows can be about, for a seat that chooses what to be asked. */
export interface Topic {
  topic: string;
  title: string;
  /** Whose power it is. */
  faction: FactionId | null;
}

export const topics = new Catalog<Topic>();

export interface MomentSpec<Data> {
  title(game: Game, data: Data): string;
  /** Whose act it is. */
  actor?(game: Game, data: Data): FactionId;
  /** What a seat names to say that it need not be asked about such moments. The moment's kind unless given. */
  topic?(data: Data): string;
  /** Tells apart moments of one topic that share a window. */
  subject?(data: Data): string | undefined;
}

export interface Reaction<Data = object, Choice = unknown> {
  id: string;
  /** Of plays made together the lowest rank is taken, and after it the lower ranks are closed. */
  rank?: number;
  label(game: Game, data: Data): string;
  /** Runs once as the moment comes, however often its window then reopens. */
  begins?(game: Game, data: Data): void;
  /** Whether to ask this seat, judged on public facts alone (SEC-5). */
  asks(game: Game, seat: FactionId, data: Data): boolean;
  /** Whether the seat really can. */
  able(game: Game, seat: FactionId, data: Data): boolean;
  /** The play that a seat has bound itself to, which it makes even by passing. */
  owed?(game: Game, seat: FactionId, data: Data): Choice | undefined;
  form(form: Form, game: Game, seat: FactionId, data: Data): Choice | undefined;
  resolve(game: Game, seat: FactionId, choice: Choice, data: Data): void;
}

const momentNames = new Names<MomentSpec<object> & { reactions: Catalog<Reaction> }>('moment');

function reactionsTo(game: Game, moment: Moment): readonly Reaction[] {
  return momentNames.get(moment.kind).reactions.all(game);
}

export interface MomentKind<Data> {
  (...data: object extends Data ? [] : [Data]): Moment;
  reaction<Choice>(reaction: Reaction<Data, Choice>): Handler;
}

export function defineMoment<Data extends object = object>(kind: string, spec: MomentSpec<Data>): MomentKind<Data> {
  const reactions = new Catalog<Reaction>();
  const { title, actor, topic, subject } = spec;
  momentNames.define(kind, { title, actor, topic, subject, reactions });
  return Object.assign((...[data]: object extends Data ? [] : [Data]): Moment => ({ kind, ...data }), {
    reaction: <Choice>(reaction: Reaction<Data, Choice>): Handler => reactions.add(reaction),
  });
}

interface WindowData {
  moments: Moment[];
  fromRank: number;
}

interface AskedWindow extends WindowData {
  /** The moments that nobody could react to when it opened. */
  idle?: Moment[];
}

interface Opening {
  moment: Moment;
  reaction: Reaction;
}

interface Play extends Opening {
  choice: unknown;
}

function rankOf({ reaction }: Opening): number {
  return reaction.rank ?? USUAL;
}

function isOpenTo(game: Game, seat: FactionId, reaction: Reaction, moment: Moment, fromRank: number): boolean {
  return (reaction.rank ?? USUAL) >= fromRank && reaction.asks(game, seat, moment);
}

/** The plays that a seat is asked about and really can make. */
function openingsFor(game: Game, seat: FactionId, { moments, fromRank }: WindowData): Opening[] {
  const openings: Opening[] = [];
  for (const moment of moments) {
    for (const reaction of reactionsTo(game, moment)) {
      if (isOpenTo(game, seat, reaction, moment, fromRank) && reaction.able(game, seat, moment))
        openings.push({ moment, reaction });
    }
  }
  return openings;
}

function withId(opening: Opening): Opening & { id: string } {
  const { moment, reaction } = opening;
  const { topic, subject } = momentNames.get(moment.kind);
  return { moment, reaction, id: [reaction.id, topic?.(moment), subject?.(moment)].filter(Boolean).join(':') };
}

function isAsked(game: Game, seat: FactionId, { moments, fromRank }: WindowData): boolean {
  for (const moment of moments) {
    for (const reaction of reactionsTo(game, moment)) if (isOpenTo(game, seat, reaction, moment, fromRank)) return true;
  }
  return false;
}

function isOpenToAnyone(game: Game, moment: Moment, fromRank: number): boolean {
  for (const reaction of reactionsTo(game, moment)) {
    for (const seat of game.order) if (isOpenTo(game, seat, reaction, moment, fromRank)) return true;
  }
  return false;
}

/** The moments that somebody may still be asked about, or all of them once an interruption has left none. */
function liveMoments(game: Game, { moments, fromRank }: WindowData): Moment[] {
  if (moments.length === 1) return moments;
  const live = moments.filter((moment) => isOpenToAnyone(game, moment, fromRank));
  return live.length > 0 ? live : moments;
}

function owedPlay(game: Game, seat: FactionId, data: WindowData): Play | undefined {
  for (const moment of data.moments) {
    for (const reaction of reactionsTo(game, moment)) {
      const choice = reaction.owed?.(game, seat, moment);
      if (choice !== undefined && isOpenTo(game, seat, reaction, moment, data.fromRank))
        return { moment, reaction, choice };
    }
  }
  return undefined;
}

function firstPlay(game: Game, choices: Chosen<Play | null>[], data: WindowData): Chosen<Play> | undefined {
  let first: Chosen<Play> | undefined;
  const consider = (seat: FactionId, choice: Play | null | undefined): void => {
    if (choice && (!first || rankOf(choice) < rankOf(first.choice))) first = { seat, choice };
  };
  const mayBeOwed = data.moments.some((moment) => reactionsTo(game, moment).some(({ owed }) => owed));
  for (const seat of game.order) {
    for (const chosen of choices) if (chosen.seat === seat) consider(seat, chosen.choice);
    if (mayBeOwed) consider(seat, owedPlay(game, seat, data));
  }
  return first;
}

const react = defineDecision<Play | null, AskedWindow>('window', {
  rule: 'SEC-5',
  manner: 'window',
  title: (game, data) =>
    liveMoments(game, data)
      .map((moment) => momentNames.get(moment.kind).title(game, moment))
      .join('; '),
  about: (game, data) =>
    liveMoments(game, data).map((moment) => {
      const { topic, actor } = momentNames.get(moment.kind);
      return { topic: topic?.(moment) ?? moment.kind, faction: actor?.(game, moment) ?? null };
    }),
  form(form, game, seat, data) {
    if (form.passes('Pass')) return null;
    const items = openingsFor(game, seat, data).map(withId);
    if (items.length === 0) return form.onlyPass(refuse('SEC-5', 'You hold nothing to play now.'));
    const owed = owedPlay(game, seat, data);
    if (owed) form.note(`Even if you pass: ${owed.reaction.label(game, owed.moment)}.`);
    form.confirm('Play');
    const opening = form.one({
      name: 'play',
      label: 'Your reaction',
      items,
      text: ({ reaction, moment }) => reaction.label(game, moment),
    });
    const choice = opening?.reaction.form(form, game, seat, opening.moment);
    return opening && choice !== undefined ? { moment: opening.moment, reaction: opening.reaction, choice } : undefined;
  },
  settle(game, choices, data) {
    // Only one play is taken and the rest stay secret and unspent (KAR-3); then the chance comes again.
    const first = firstPlay(game, choices, data);
    if (!first) {
      // A play at any time may have given the table something new to react to.
      const { moments, fromRank, idle = [] } = data;
      if (idle.some((moment) => isOpenToAnyone(game, moment, fromRank))) game.next(openWindow({ moments, fromRank }));
      return;
    }
    const { reaction, choice, moment } = first.choice;
    game.next(openWindow({ moments: data.moments, fromRank: rankOf(first.choice) }));
    game.flush();
    reaction.resolve(game, first.seat, choice, moment);
  },
});

const openWindow: StepKind<WindowData> = defineStep('window.open', (game, data: WindowData) => {
  const asked = game.order.filter((seat) => isAsked(game, seat, data));
  if (asked.length === 0) return;
  const { moments, fromRank } = data;
  const idle = moments.length > 1 ? moments.filter((moment) => !isOpenToAnyone(game, moment, fromRank)) : [];
  game.next(react.ask(asked, { moments, fromRank, idle }));
});

const beginWindow = defineStep<{ moments: Moment[] }>('window.begin', (game, { moments }) => {
  for (const moment of moments) {
    for (const reaction of reactionsTo(game, moment)) reaction.begins?.(game, moment);
  }
  game.next(openWindow({ moments, fromRank: 0 }));
});

/** Whether a play that was made in a window is still being resolved. */
export function isReactionPending(game: Game): boolean {
  return openWindow.pending(game).length > 0;
}

/** One chance to react to all these moments together. It is skipped if public facts show that nobody can. */
export function windowFor(...moments: Moment[]): Step {
  return beginWindow({ moments });
}
