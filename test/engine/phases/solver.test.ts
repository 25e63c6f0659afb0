import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import type { Chance } from '../../../engine/kernel/chance.ts';
import {
  bindingRules,
  type Draft,
  type PlanRule,
  type PlanSpace,
  solve,
  whyNot,
} from '../../../engine/phases/battle/solver.ts';
import { CARDS, type CardId, isCardId } from '../../../shared/cards.ts';
import type { Answer } from '../../../shared/forms.ts';
import { leadersOf } from '../../../shared/leaders.ts';
import type { Table } from '../scenario.ts';
import { duel } from './duel.ts';

const POOL: CardId[] = [
  'stunner',
  'chaumas',
  'lasgun',
  'shield',
  'shield',
  'snooper',
  'baliset',
  'kulon',
  'cheap-hero',
];
const SLOTS = ['leader', 'weapon', 'defense'] as const;
const ELEMENTS = [...SLOTS, 'dial'] as const;
const PARTS = [...ELEMENTS, 'support', 'extra'] as const;

function chanceFrom(seed: string) {
  return gameOf(duel({ seed }).state).chance;
}

function sample<T>(chance: Chance, items: readonly T[], min: number, max: number) {
  return chance.shuffled(items).slice(0, chance.between(min, max));
}

/** Those that obey, or all of them if none can. */
function ifAble<T>(plans: T[], obeys: (plan: T) => boolean) {
  return plans.some(obeys) ? plans.filter(obeys) : plans;
}

function partOf(draft: Draft, part: (typeof PARTS)[number]) {
  return part === 'extra' ? draft.extras.extra : draft[part];
}

function randomSpace(chance: Chance): PlanSpace {
  return {
    leaders: [...sample(chance, leadersOf('emperor'), 0, 2), null],
    weapons: [null, ...sample(chance, POOL, 0, 2)],
    defenses: [null, ...sample(chance, POOL, 0, 2)],
    extras: [{ name: 'extra', label: 'Extra' }],
    dials: new Map(sample(chance, [0, 0.5, 1, 2], 1, 3).map((dial) => [dial, sample(chance, [0, 1, 2], 1, 2)])),
  };
}

function everyPlan({ leaders, weapons, defenses, dials }: PlanSpace): Draft[] {
  const amounts = [...dials].flatMap(([dial, supports]) => supports.map((support) => ({ dial, support })));
  const cards = weapons.flatMap((weapon) => defenses.map((defense) => ({ weapon, defense })));
  const rest = cards.flatMap((slots) => amounts.map((amount) => ({ ...slots, ...amount })));
  return leaders.flatMap((leader) =>
    [0, 1].flatMap((extra) => rest.map((more) => ({ leader, ...more, extras: { extra } }))),
  );
}

/** One of a few parts must be, or not be, as it is in some plan. */
function randomRule(chance: Chance, plans: Draft[], index: number): PlanRule {
  const terms = sample(chance, PARTS, 1, 2).map((part) => ({
    part,
    value: partOf(chance.pick(plans), part),
    same: chance.happens(0.6),
  }));
  return {
    refusal: { rule: `rule ${index}`, reason: '' },
    allows: (draft) =>
      terms.some(
        ({ part, value, same }) => partOf(draft, part) === undefined || (partOf(draft, part) === value) === same,
      ),
    ifAble: chance.happens(0.5),
  };
}

test('the solver agrees with brute force on what binds, what can be completed and why not', () => {
  const chance = chanceFrom('solver');
  const verdicts = new Set<boolean>();
  for (let round = 0; round < 1000; round++) {
    const space = randomSpace(chance);
    const plans = everyPlan(space);
    const rules = Array.from({ length: chance.between(0, 5) }, (_, index) => randomRule(chance, plans, index));
    const obeying = (some: PlanRule[]) => plans.filter((plan) => some.every((rule) => rule.allows(plan)));
    const legal = rules
      .filter((rule) => rule.ifAble)
      .reduce((left, rule) => ifAble(left, rule.allows), obeying(rules.filter((rule) => !rule.ifAble)));
    const binding = bindingRules(space, rules);
    expect(obeying(binding)).toEqual(legal);

    const model = chance.pick(plans);
    const fixed: Draft = { extras: chance.happens(0.3) ? { ...model.extras } : {} };
    for (const part of sample(chance, [...ELEMENTS, 'support'] as const, 0, 5))
      Object.assign(fixed, { [part]: model[part] });
    const fits = (plan: Draft) => PARTS.every((part) => [undefined, partOf(plan, part)].includes(partOf(fixed, part)));
    const untouched = structuredClone(fixed);
    const found = solve(space, binding, fixed);
    expect(legal.some(fits) ? legal.filter(fits) : [undefined]).toContainEqual(found);
    const culprit = binding.find((_, index) => !obeying(binding.slice(0, index + 1)).some(fits));
    expect(whyNot(space, binding, fixed)).toEqual(culprit?.refusal);
    expect(fixed).toEqual(untouched);
    verdicts.add(found !== undefined);
  }
  expect(verdicts.size).toBe(2);
});

type Plan = Record<(typeof SLOTS)[number], string> & { dial: number };

function isA(card: string, what: string) {
  return isCardId(card) && (card === what || CARDS[card].kinds.some((kind) => kind === what));
}

/** Every way to fill the form, legal or not. */
function everyAnswer(leaders: string[], hand: CardId[], forces: number): Plan[] {
  const cards = (...roles: string[]) => [...new Set(hand.filter((card) => roles.includes(CARDS[card].role))), 'none'];
  return [...leaders, ...cards('hero')].flatMap((leader) =>
    cards('weapon', 'worthless').flatMap((weapon) =>
      cards('defense', 'worthless').flatMap((defense) =>
        Array.from({ length: forces + 1 }, (_, dial) => ({ leader, weapon, defense, dial })),
      ),
    ),
  );
}

function isWellFormed({ leader, weapon, defense }: Plan) {
  return weapon === defense ? weapon === 'none' : leader !== 'none';
}

/** The field offers exactly the values that these plans have. */
function expectOptions(game: Table, field: string, values: (string | number)[], partial: Answer = {}) {
  expect(new Set(game.options('emperor', field, partial))).toEqual(new Set(values));
}

function voice(game: Table, chance: Chance, legal: Plan[]) {
  const what = String(chance.pick(game.options('bene-gesserit', 'what')));
  const must = chance.happens(0.5);
  game.answer('bene-gesserit', { order: must ? 'play' : 'not-play', what });
  return ifAble(legal, (plan) => SLOTS.some((slot) => isA(plan[slot], what)) === must);
}

function prescience(game: Table, chance: Chance, legal: Plan[]) {
  const element = chance.pick(ELEMENTS);
  game.answer('atreides', { element });
  expectOptions(
    game,
    element,
    legal.map((plan) => plan[element]),
  );
  const told = chance.pick(legal)[element];
  game.answer('emperor', { [element]: told });
  return legal.filter((plan) => plan[element] === told);
}

function promise(game: Table, chance: Chance, legal: Plan[]) {
  const slot = chance.pick(['weapon', 'defense'] as const);
  const card = chance.pick(POOL);
  const count = chance.between(0, 2);
  const shape = chance.pick(['and', 'or']);
  game.play('guild', 'truthtrance').answer('guild', {
    target: 'emperor',
    shape,
    subject1: 'plan-card',
    slot1: slot,
    value1: card,
    subject2: 'plan-dial',
    count2: count,
  });
  const truth = (plan: Plan) => {
    const clauses = [plan[slot] === card, plan.dial >= count];
    return (shape === 'and' ? clauses.every(Boolean) : clauses.some(Boolean)) ? 'yes' : 'no';
  };
  expectOptions(game, 'answer', legal.map(truth));
  const answer = truth(chance.pick(legal));
  game.answer('emperor', { answer });
  return legal.filter((plan) => truth(plan) === answer);
}

test.each(['one', 'two', 'three', 'four', 'five'])(
  'BAT-6 BAT-8 under Voice, Prescience and promises, just the options of legal plans are enabled (seed %s)',
  (seed) => {
    const chance = chanceFrom(seed);
    for (let round = 0; round < 12; round++) {
      const hand = sample(chance, POOL, 1, 4);
      const leaders = sample(chance, leadersOf('emperor'), 0, 2);
      const forces = chance.between(1, 3);
      const game = duel({
        factions: ['emperor', 'atreides', 'bene-gesserit', 'guild'],
        allies: [['atreides', 'bene-gesserit']],
        forces: { emperor: { 'red-chasm:7': forces }, atreides: { 'red-chasm:7': 1 } },
        hands: { emperor: hand, guild: ['truthtrance', 'truthtrance'] },
        dead: leadersOf('emperor').filter((leader) => !leaders.includes(leader)),
      });
      const answers = everyAnswer(leaders, hand, forces);
      const voiced = voice(game, chance, answers.filter(isWellFormed));
      let legal = prescience(
        game,
        chance,
        ifAble(voiced, ({ leader }) => leader !== 'none'),
      );
      for (let asked = chance.between(0, 2); asked > 0; asked--) legal = promise(game, chance, legal);

      const model = chance.pick(legal);
      for (let mask = 0; mask < 8; mask++) {
        const given = SLOTS.filter((_, bit) => (mask >> bit) & 1);
        const partial = Object.fromEntries(given.map((slot) => [slot, model[slot]]));
        for (const element of ELEMENTS) {
          const fitting = legal.filter((plan) => given.every((slot) => slot === element || plan[slot] === model[slot]));
          expectOptions(
            game,
            element,
            fitting.map((plan) => plan[element]),
            partial,
          );
        }
      }
      const accepted = answers.filter((answer) => {
        const { complete, refusal } = game.quote('emperor', answer);
        return complete && !refusal;
      });
      expect(accepted).toEqual(legal);
      expect(game.answer('emperor', model).waitingOn).toEqual(['atreides']);
    }
  },
);
