import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { discardCard, hasCards, inDeck } from '../../core/treachery.ts';
import { type Decision, defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer, offerGuard } from '../../kernel/offers.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { Step } from '../../kernel/state.ts';
import { plainStep, unmatched } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { planExtras } from '../../phases/battle/plan-rules.ts';
import { findSide } from '../../phases/battle/state.ts';
import { type TranceCard, tranceCardField, tranceCards } from './cards.ts';
import { canPromise, makePromise, type Promised, type Question, questionText, truthOf } from './promises.ts';
import { type Clause, subjectOf, subjects } from './subjects.ts';

const card = 'truthtrance';
const LONGEST_QUESTION = 300;
const MOST_CLAUSES = 6;
const SHAPES = {
  single: 'One condition',
  and: 'Several conditions, all true (AND)',
  or: 'Several conditions, any true (OR)',
  free: 'Your own words, answered on honour',
} as const;

declare module '../../kernel/state.ts' {
  interface Slices {
    /** Those who have shown a Truthtrance and not yet had their answer. */
    trance: { askers: FactionId[]; standIns?: Partial<Record<FactionId, CardId>> };
  }
}

const trance = defineSlice('trance', () => ({ askers: [] }), { askers: 'public', standIns: 'public' });

interface FreeQuestion {
  target: FactionId;
  text: string;
}

/** The card is discarded only as play resumes, so that what a discard sets off does not fall inside the trance. */
const answered = new Mark('truthtrance-answered', 'phase');

function shownBy(game: Game, asker: FactionId): CardId {
  return trance(game).standIns?.[asker] ?? card;
}

function finish(game: Game, asker: FactionId): void {
  delete trance(game).standIns?.[asker];
  trance(game).askers = trance(game).askers.filter((faction) => faction !== asker);
}

function answer(game: Game, asker: FactionId, faction: FactionId, text: string, rule: string): void {
  game.reveal(null, rule, '{faction} answers: {text}.', { faction, text });
  answered.add(game, asker);
}

/** Judges every clause that is already settled: the facts, and anything about a sealed plan. */
function withFacts(game: Game, question: Question): Omit<Promised, 'answer'> {
  const { target, join, clauses } = question;
  const plan = findSide(game, target)?.plan;
  const unticked = plan ? Object.fromEntries(planExtras.gather(game, target).map(({ name }) => [name, 0])) : {};
  const facts = clauses.map((clause) => {
    const { fact, ofPlan } = subjectOf(game, clause);
    return (
      fact?.(game, target, clause) ??
      (plan && ofPlan?.(game, { ...plan, extras: { ...unticked, ...plan.extras } }, clause)) ??
      null
    );
  });
  return { target, join, clauses, facts };
}

// The target is asked even when only one answer is open to it, since that is its secret.
const promise = defineDecision<Promised, { asker: FactionId; question: Question }>('truthtrance.promise', {
  rule: 'TRE-19',
  title: (_game, { question }) => `Truthtrance: ${questionText(question)}`,
  form(form, game, _seat, { question }) {
    form.confirm('Answer');
    form.note('You will be held to your answer.');
    const choice = form.one({
      name: 'answer',
      label: 'Your answer',
      items: [true, false].map((truth) => ({
        id: truth ? 'yes' : 'no',
        made: { ...withFacts(game, question), answer: truth },
      })),
      text: ({ made }) => (made.answer ? 'Yes' : 'No'),
      refuse: ({ made }) =>
        canPromise(game, made) ? undefined : refuse('TRE-19', 'You could not keep to that answer.'),
    });
    return choice?.made;
  },
  resolve(game, seat, made, { asker }) {
    makePromise(game, made);
    answer(game, asker, seat, made.answer ? 'yes' : 'no', 'TRE-19');
  },
});

const answerOnHonour = defineDecision<string, { asker: FactionId; text: string }>('truthtrance.honour', {
  rule: 'TRE-20',
  title: (_game, { text }) => `Truthtrance: ${text}`,
  form(form) {
    form.confirm('Answer');
    const text = (item: string): string => item.replace(/^./, (first) => first.toUpperCase());
    return form.one({ name: 'answer', label: 'Answer truthfully', items: ['yes', 'no', 'cannot know'], text });
  },
  resolve(game, faction, reply, { asker }) {
    if (reply !== 'cannot know') answer(game, asker, faction, reply, 'TRE-20');
    else {
      game.log('TRE-16', '{faction} cannot know the answer.', { faction });
      game.next(ask.ask(asker, { mayKeep: true }));
    }
  },
});

function clauseFields(form: Form, game: Game, target: FactionId, number: number): Clause | undefined {
  const name = (field: string): string => `${field}${number}`;
  const items = subjects.all(game).filter((subject) => subject.available?.(game, target) ?? true);
  const subject = form.one({ name: name('subject'), label: `Condition ${number}`, items, text: ({ label }) => label });
  const details = subject?.fields({ form, game, target, name });
  return subject && details && { subject: subject.id, ...details };
}

function questionFields(form: Form, game: Game, asker: FactionId): Question | FreeQuestion | undefined {
  const target = form.one({ name: 'target', label: 'Ask', items: game.order.filter((faction) => faction !== asker) });
  const items = ['single', 'and', 'or', 'free'] as const;
  const shape = form.one({ name: 'shape', label: 'Question', items, text: (item) => SHAPES[item], preset: 'single' });
  if (!target || !shape) return undefined;
  if (shape === 'free') {
    const text = form.text({ name: 'text', label: 'A yes-or-no question' }, LONGEST_QUESTION);
    return text === undefined ? undefined : { target, text };
  }
  const count =
    shape === 'single'
      ? 1
      : form.number({ name: 'clauses', label: 'Conditions', min: 2, max: MOST_CLAUSES, preset: 2 });
  const clauses = Array.from({ length: count ?? 0 }, (_, index) => clauseFields(form, game, target, index + 1));
  if (!clauses.every((clause) => clause !== undefined)) return undefined;
  const question: Question = { target, join: shape === 'or' ? 'or' : 'and', clauses };
  form.note(questionText(question));
  return question;
}

const ask: Decision<{ mayKeep: boolean }> = defineDecision<Question | FreeQuestion | null, { mayKeep: boolean }>(
  'truthtrance.ask',
  {
    rule: 'TRE-15',
    title: 'Ask a Truthtrance question',
    form(form, game, seat, { mayKeep }) {
      if (mayKeep && form.passes('Keep the card')) return null;
      form.confirm('Ask');
      return questionFields(form, game, seat);
    },
    resolve(game, asker, question) {
      if (!question) {
        game.log('TRE-16', '{faction} keeps its {card}.', { faction: asker, card: shownBy(game, asker) });
        finish(game, asker);
        return;
      }
      const text = 'text' in question ? question.text : questionText(question);
      game.log('TRE-15', '{faction} asks {other}: {text}', { faction: asker, other: question.target, text });
      if ('text' in question) {
        game.next(answerOnHonour.ask(question.target, { asker, text }));
        return;
      }
      const judged = withFacts(game, question);
      if (judged.facts.includes(null)) game.next(promise.ask(question.target, { asker, question }));
      else answer(game, asker, question.target, truthOf(judged, () => undefined) ? 'yes' : 'no', 'TRE-18');
    },
  },
);

const nextAsker: Step = plainStep('truthtrance.next', (game) => {
  for (const faction of trance(game).askers.filter((id) => answered.isSet(game, id))) {
    answered.clear(game, faction);
    const shown = shownBy(game, faction);
    finish(game, faction);
    discardCard(game, faction, shown);
  }
  const asker = game.order.find((faction) => trance(game).askers.includes(faction));
  if (asker) game.next(ask.ask(asker, { mayKeep: false }), nextAsker);
});

const tranceBegins = defineMoment<{ faction: FactionId }>('truthtrance', {
  title: (_game, { faction }) => `${nameOf(faction)} is about to ask a Truthtrance question`,
  actor: (_game, { faction }) => faction,
});

function show(game: Game, faction: FactionId, { id, rule }: TranceCard): void {
  const slice = trance(game);
  slice.askers.push(faction);
  if (rule) {
    slice.standIns = { ...slice.standIns, [faction]: id };
    game.reveal(null, rule, '{faction} plays {card} as a Truthtrance.', { faction, card: id, use: card });
  } else game.reveal(null, 'TRE-15', '{faction} plays {card}.', { faction, card });
}

export const truthtrance: Plugin = [
  trance.handler,
  topics.add({ topic: 'truthtrance', title: 'A Truthtrance is played', faction: null }),
  inDeck(card, 2),
  knownPieces.add((game) => trance(game).askers.map((faction) => ({ faction, piece: shownBy(game, faction) }))),
  offer({
    kind: card,
    rule: 'TRE-15',
    title: 'Play Truthtrance',
    anyTime: true,
    available: (game, seat) => tranceCards(game, seat).length > 0,
    form(form, game, seat) {
      form.confirm('Play Truthtrance');
      form.note('Play stops, and you then choose whom to ask and what.');
      return tranceCardField(form, game, seat);
    },
    resolve(game, faction, shown) {
      show(game, faction, shown);
      game.next(windowFor(tranceBegins({ faction })), nextAsker);
    },
  }),
  tranceBegins.reaction({
    id: card,
    label: () => 'Truthtrance: ask as well, in storm order',
    asks: (game, seat) => hasCards(game, seat) && !trance(game).askers.includes(seat),
    able: (game, seat) => tranceCards(game, seat).length > 0,
    form: tranceCardField,
    resolve: show,
  }),
  offerGuard.add((game) =>
    trance(game).askers.length > 0 ? refuse('TRE-15', 'Play stops until the Truthtrance is answered.') : undefined,
  ),
  invariants.add((game) => {
    const { askers } = trance(game);
    const unbacked = askers.filter((faction) => !game.faction(faction).hand.includes(shownBy(game, faction)));
    return [...unmatched(game, askers.length > 0, nextAsker), ...unbacked.map((id) => `${id} asks without the card.`)];
  }),
];
