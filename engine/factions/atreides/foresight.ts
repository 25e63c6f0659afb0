import { type CardId, isCardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { NONE } from '../../../shared/forms.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import type { Note } from '../../../shared/view.ts';
import { hasCards } from '../../core/treachery.ts';
import { tableWaits } from '../../kernel/actions.ts';
import { type Decision, defineDecision, isAsking } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../kernel/notes.ts';
import { knownPieces, type Secrecy, Secret } from '../../kernel/secrets.ts';
import { defineStep, type StepKind } from '../../kernel/steps.ts';
import { knownElements } from '../../phases/battle/guess.ts';
import { battleEnds } from '../../phases/battle/phase.ts';
import { amountField, sealPlan } from '../../phases/battle/plan-form.ts';
import { disclosedAs, FOR_STRENGTH, isForStrength, plannerFor, planOrders } from '../../phases/battle/plan-rules.ts';
import { type Draft, type PlanRule, whyNot, withElement } from '../../phases/battle/solver.ts';
import { currentBattle, sideFor, sidesOf } from '../../phases/battle/state.ts';
import { dialGuard } from './dial-guard.ts';
import { ATREIDES } from './sheet.ts';

const ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type Element = (typeof ELEMENTS)[number];
type Told = LeaderId | CardId | number | null;

export interface Question {
  target: FactionId;
  element: Element;
}

/** One question of Prescience in the current battle, and its answer. */
export interface Foreseen {
  question: Question | null;
  answer: { told: Told } | null;
}

function audienceOf(game: Game): FactionId[] {
  const audience = new Set<FactionId>([ATREIDES, ...sidesOf(game).map(({ faction }) => faction)]);
  return [...audience].filter((faction) => game.isSeated(faction));
}

function noteOn({ target: faction, element }: Question, told: Told): Note {
  const topic = `prescience-${element}`;
  if (told === null) return note('battle', topic, 'ATR-6', `{faction} will play no ${element}.`, { faction });
  if (typeof told === 'number')
    return note('battle', topic, 'ATR-5', '{faction} will dial {amount}.', { faction, amount: told });
  return note('battle', topic, 'ATR-7', `{faction} will play {leader} as its ${element}.`, { faction, leader: told });
}

function hasHeard(game: Game, viewer: FactionId | null): boolean {
  return viewer !== null && audienceOf(game).includes(viewer);
}

function toldOf(game: Game, draft: Draft, element: Element): Told {
  const value = draft[element] ?? null;
  if (element === 'weapon' && isForStrength(draft)) return value;
  return typeof value === 'string' && isCardId(value) ? disclosedAs.ask(game, value, value) : value;
}

function elementField(form: Form, game: Game, { target, element }: Question): { told: Told } | undefined {
  const planner = plannerFor(game, target);
  if (element === 'dial') {
    const told = amountField(form, planner, { extras: {} }, element);
    return told === undefined ? undefined : { told };
  }
  const { space, rules } = planner;
  const values = { leader: space.leaders, weapon: space.weapons, defense: space.defenses }[element];
  // One card may be told in two ways, according to what it is played for.
  const uses = space.extras.some(({ name }) => name === FOR_STRENGTH)
    ? [{ [FOR_STRENGTH]: 0 }, { [FOR_STRENGTH]: 1 }]
    : [{}];
  const drafts = uses.flatMap((extras) => values.map((value) => withElement({ extras }, element, value)));
  const choice = form.one({
    name: element,
    label: `Your ${element}`,
    items: [...new Set(drafts.map((draft) => toldOf(game, draft, element)))].map((told) => ({
      id: String(told ?? NONE),
      told,
    })),
    text: ({ id }) => (id === NONE ? 'None' : nameOf(id)),
    refuse({ told }) {
      const meant = drafts.filter((draft) => toldOf(game, draft, element) === told);
      const refusals = meant.map((draft) => whyNot(space, rules, draft));
      return refusals.includes(undefined) ? undefined : refusals[0];
    },
  });
  return choice && { told: choice.told };
}

function ruleOf(game: Game, element: Element, told: Told): PlanRule {
  return {
    refusal: refuse('ATR-6', `You have disclosed your ${element} to Prescience.`),
    allows: (draft) => draft[element] === undefined || toldOf(game, draft, element) === told,
    ifAble: true,
  };
}

/** Asks which element of the target's plan to see, other than one that is `known`. */
export function questionField(form: Form, game: Game, target: FactionId, known?: Element): Element | undefined {
  form.confirm('Ask');
  return form.one({
    name: 'element',
    label: 'See their',
    items: ELEMENTS.filter((element) => element !== known),
    text: (item) => item,
    refuse: (item) => (item === 'dial' ? dialGuard.check(game, target) : undefined),
  });
}

export function logQuestion(game: Game, faction: FactionId, { target, element }: Question, rule: string): void {
  game.log(rule, `{faction} uses Prescience on the ${element} of {other}.`, { faction, other: target });
}

export function secrecyOf(foreseen: (game: Game) => Foreseen): Secrecy<Foreseen> {
  const answer = new Secret(
    'prescience-answer',
    ({ game, viewer, choose }) => {
      const slice = foreseen(game);
      const { question } = slice;
      if (!question || !slice.answer || hasHeard(game, viewer) || currentBattle(game).stage !== 'planning') return;
      slice.answer = null;
      slice.answer = choose((form) => elementField(form, game, question)).choice;
    },
    LATE,
  );
  return { question: 'public', answer };
}

export interface Foresight {
  /** Puts the question. A plan that is already sealed answers for itself. */
  put: StepKind<Question>;
  disclose: Decision<Question>;
  /** Holds the target to its answer, and shows the answer to those who heard it. */
  rules: Plugin;
}

/** The rules of one question (ATR-5 to ATR-7, ATR-15). `name` starts the names of its step and its decision. */
export function defineForesight(name: string, foreseen: (game: Game) => Foreseen): Foresight {
  function tell(game: Game, question: Question, told: Told): void {
    foreseen(game).answer = { told };
    const { rule, template, facts } = noteOn(question, told);
    game.reveal(audienceOf(game), rule, template, facts);
  }

  const disclose = defineDecision<{ told: Told }, Question>(`${name}.answer`, {
    rule: 'ATR-5',
    title: (_game, { element }) => `Prescience: fix and disclose the ${element}`,
    isForegone: (game, seat, { element }) => element !== 'dial' && !hasCards(game, seat),
    form(form, game, _seat, question) {
      form.confirm('Disclose');
      return elementField(form, game, question);
    },
    resolve: (game, _seat, { told }, question) => tell(game, question, told),
  });

  const put = defineStep<Question>(`${name}.put`, (game, { target, element }) => {
    const question = { target, element };
    const { plan } = sideFor(game, target);
    foreseen(game).question = question;
    if (plan) tell(game, question, toldOf(game, plan, element));
    else game.next(disclose.ask(target, { ...question }));
  });

  const rules: Plugin = [
    planOrders.add((game, faction) => {
      const { question, answer } = foreseen(game);
      return question?.target === faction && answer ? [ruleOf(game, question.element, answer.told)] : undefined;
    }, LATE),
    // ATR-15: an answer that others have made impossible is given anew.
    tableWaits.add((game) => {
      const slice = foreseen(game);
      const { question, answer } = slice;
      if (!question || !answer || !isAsking(game, sealPlan, question.target)) return;
      const { reason } = ruleOf(game, question.element, answer.told).refusal;
      if (plannerFor(game, question.target).rules.some(({ refusal }) => refusal.reason === reason)) return;
      slice.answer = null;
      game.reveal(null, 'ATR-15', '{faction} can no longer keep to its Prescience answer.', {
        faction: question.target,
      });
      game.next(disclose.ask(question.target, { ...question }));
    }),
    knownPieces.add((game, viewer) => {
      const { question, answer } = foreseen(game);
      const piece = answer?.told;
      return question && typeof piece === 'string' && hasHeard(game, viewer)
        ? [{ faction: question.target, piece }]
        : undefined;
    }),
    knownElements.add((game, known, { viewer, side }) => {
      const { question, answer } = foreseen(game);
      const isTold = question?.target === side.faction && answer && hasHeard(game, viewer);
      return isTold ? { [question.element]: answer.told, ...known } : known;
    }),
    battleEnds.add((game) => {
      Object.assign(foreseen(game), { question: null, answer: null });
    }),
    publicNotes.add((game) => {
      const { question } = foreseen(game);
      if (!question) return undefined;
      return [
        note('battle', name, 'ATR-5', `Prescience asks for the ${question.element} of {faction}.`, {
          faction: question.target,
        }),
      ];
    }),
    seatNotes.add((game, seat) => {
      const { question, answer } = foreseen(game);
      return question && answer && hasHeard(game, seat) ? [noteOn(question, answer.told)] : undefined;
    }),
  ];

  return { put, disclose, rules };
}
