import { type CardId, isCardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { NONE } from '../../../shared/forms.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import type { Note } from '../../../shared/view.ts';
import { hasCards } from '../../core/treachery.ts';
import { tableWaits } from '../../kernel/actions.ts';
import { defineDecision, isAsking } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../kernel/notes.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { knownPieces, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { battleEnds, beforePlans } from '../../phases/battle/phase.ts';
import { amountField, sealPlan } from '../../phases/battle/plan-form.ts';
import { disclosedAs, plannerFor, planOrders } from '../../phases/battle/plan-rules.ts';
import { whyNot, withElement } from '../../phases/battle/solver.ts';
import { currentBattle, opponentOf, ownOrAllySide, sidesOf } from '../../phases/battle/state.ts';
import { dialGuard } from './dial-guard.ts';
import { ATREIDES } from './sheet.ts';

const ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
type Element = (typeof ELEMENTS)[number];
type Told = LeaderId | CardId | number | null;

interface Question {
  target: FactionId;
  element: Element;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    prescience: { question: Question | null; answer: { told: Told } | null };
  }
}

const secret = new Secret(
  'prescience-answer',
  ({ game, viewer, choose: chooseAgain }) => {
    const slice = foreseen(game);
    const { question } = slice;
    if (!question || !slice.answer || hasHeard(game, viewer) || currentBattle(game).stage !== 'planning') return;
    slice.answer = null;
    slice.answer = chooseAgain((form) => elementField(form, game, question)).choice;
  },
  LATE,
);

const foreseen: Slice<Slices['prescience']> = defineSlice('prescience', () => ({ question: null, answer: null }), {
  question: 'public',
  answer: secret,
});
const power = new Power('atreides.prescience', { name: 'Prescience', rule: 'ATR-5', lasts: 'use' });

function audienceOf(game: Game): FactionId[] {
  return [...new Set<FactionId>([ATREIDES, ...sidesOf(game).map(({ faction }) => faction)])];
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

function toldOf(game: Game, value: Told): Told {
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
  const choice = form.one({
    name: element,
    label: `Your ${element}`,
    items: [...new Set(values.map((value) => toldOf(game, value)))].map((told) => ({ id: String(told ?? NONE), told })),
    text: ({ id }) => (id === NONE ? 'None' : nameOf(id)),
    refuse({ told }) {
      const meant = values.filter((value) => toldOf(game, value) === told);
      const refusals = meant.map((value) => whyNot(space, rules, withElement({ extras: {} }, element, value)));
      return refusals.includes(undefined) ? undefined : refusals[0];
    },
  });
  return choice && { told: choice.told };
}

const disclose = defineDecision<{ told: Told }, Question>('prescience.answer', {
  rule: 'ATR-5',
  title: (_game, { element }) => `Prescience: fix and disclose the ${element}`,
  isForegone: (game, seat, { element }) => element !== 'dial' && !hasCards(game, seat),
  form(form, game, _seat, question) {
    form.confirm('Disclose');
    return elementField(form, game, question);
  },
  resolve(game, _seat, answer, question) {
    foreseen(game).answer = answer;
    const { rule, template, facts } = noteOn(question, answer.told);
    game.reveal(audienceOf(game), rule, template, facts);
  },
});

const put = defineStep<Question>('prescience.put', (game, { target, element }) => {
  foreseen(game).question = { target, element };
  game.next(disclose.ask(target, { target, element }));
});

const choose = defineDecision<Element | null, { target: FactionId }>('prescience.ask', {
  rule: 'ATR-5',
  title: (_game, { target }) => `Prescience against ${nameOf(target)}`,
  form(form, game, _seat, { target }) {
    if (form.passes('No question')) return null;
    form.confirm('Ask');
    return form.one({
      name: 'element',
      label: 'See their',
      items: ELEMENTS,
      text: (item) => item,
      refuse: (item) => (item === 'dial' ? dialGuard.check(game, target) : undefined),
    });
  },
  resolve(game, faction, element, { target }) {
    if (!element) return;
    const rule = game.allyOf(faction) === opponentOf(game, { faction: target }).faction ? 'ATR-8' : 'ATR-5';
    game.log(rule, `{faction} uses Prescience on the ${element} of {other}.`, { faction, other: target });
    usePower(game, power.by(faction, { detail: `the ${element}` }), put({ target, element }));
  },
});

const offerPrescience = plainStep('prescience.offer', (game) => {
  const side = ownOrAllySide(game, ATREIDES);
  if (side) game.next(choose.ask(ATREIDES, { target: opponentOf(game, side).faction }));
});

export const prescience: Plugin = [
  power.listedFor(ATREIDES),

  foreseen.handler,
  beforePlans.add((game) => game.next(offerPrescience), 7),
  planOrders.add((game, faction) => {
    const { question, answer } = foreseen(game);
    if (question?.target !== faction || !answer) return undefined;
    const { element } = question;
    const refusal = refuse('ATR-6', `You have disclosed your ${element} to Prescience.`);
    return [
      {
        refusal,
        allows: (draft) => draft[element] === undefined || toldOf(game, draft[element]) === answer.told,
        ifAble: true,
      },
    ];
  }, LATE),
  // ATR-15: an answer that others have made impossible is given anew.
  tableWaits.add((game) => {
    const slice = foreseen(game);
    const { question, answer } = slice;
    if (!question || !answer || !isAsking(game, sealPlan, question.target)) return;
    if (plannerFor(game, question.target).rules.some(({ refusal }) => refusal.rule === 'ATR-6')) return;
    slice.answer = null;
    game.reveal(null, 'ATR-15', '{faction} can no longer keep to its Prescience answer.', { faction: question.target });
    game.next(disclose.ask(question.target, { ...question }));
  }),
  knownPieces.add((game, viewer) => {
    const { question, answer } = foreseen(game);
    const piece = answer?.told;
    return question && typeof piece === 'string' && hasHeard(game, viewer)
      ? [{ faction: question.target, piece }]
      : undefined;
  }),
  battleEnds.add((game) => {
    Object.assign(foreseen(game), { question: null, answer: null });
  }),
  publicNotes.add((game) => {
    const { question } = foreseen(game);
    if (!question) return undefined;
    return [
      note('battle', 'prescience', 'ATR-5', `Prescience asks for the ${question.element} of {faction}.`, {
        faction: question.target,
      }),
    ];
  }),
  seatNotes.add((game, seat) => {
    const { question, answer } = foreseen(game);
    return question && answer && hasHeard(game, seat) ? [noteOn(question, answer.told)] : undefined;
  }),
];
