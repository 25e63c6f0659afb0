import { expect, test } from 'vitest';
import { KWISATZ_HADERACH, kwisatz } from '../../../engine/factions/atreides/kwisatz-haderach.ts';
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
import { question } from '../cards/tables.ts';
import { cancel } from '../factions/karama.ts';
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

/** The aggressor is the side under orders. */
function targetOf(game: Table) {
  return game.view().battle?.aggressor.faction ?? 'emperor';
}

/** The field offers exactly the values that these plans have. */
function expectOptions(game: Table, field: string, values: (string | number)[], partial: Answer = {}) {
  expect(new Set(game.options(targetOf(game), field, partial))).toEqual(new Set(values));
}

function voice<P extends Plan>(game: Table, chance: Chance, legal: P[]) {
  const what = String(chance.pick(game.options('bene-gesserit', 'what')));
  const must = chance.happens(0.5);
  game.answer('bene-gesserit', { order: must ? 'play' : 'not-play', what }).passWindows();
  return ifAble(legal, (plan) => SLOTS.some((slot) => isA(plan[slot], what)) === must);
}

function prescience<P extends Plan>(game: Table, chance: Chance, legal: P[]) {
  const element = chance.pick(ELEMENTS);
  game.answer('atreides', { element }).passWindows();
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

type AdvancedPlan = Plan & { support: number; [KWISATZ_HADERACH]?: string };

/** The dials of BAT-22, found by leaving out, dialing or supporting each force in turn. */
function amountsOf(worths: number[], spice: number) {
  let amounts = [{ dial: 0, support: 0 }];
  for (const worth of worths) {
    amounts = amounts.flatMap(({ dial, support }) => [
      { dial, support },
      { dial: dial + worth / 2, support },
      { dial: dial + worth, support: support + 1 },
    ]);
  }
  const affordable = amounts.filter(({ support }) => support <= spice);
  return [...new Map(affordable.map((amount) => [JSON.stringify(amount), amount])).values()];
}

/** Asks about the support and one other thing, and returns the test of whether a plan keeps the answer. */
function promiseSupport(game: Table, chance: Chance, legal: AdvancedPlan[]) {
  const target = targetOf(game);
  const count = chance.between(0, 3);
  const dial = chance.between(0, 6) / 2;
  const join = chance.pick(['and', 'or']);
  const aboutKwisatz = target === 'atreides' && chance.happens(0.7);
  const other: Answer = aboutKwisatz
    ? { subject: 'plan-leader', value: `extra:${KWISATZ_HADERACH}` }
    : { subject: 'plan-dial', compare: 'at most', count: dial };
  const asked = question(target, [{ subject: 'plan-support', compare: 'at least', count }, other], join);
  game.play('guild', 'truthtrance').passWindows().answer('guild', asked);
  const truth = (plan: AdvancedPlan) => {
    const clauses = [plan.support >= count, aboutKwisatz ? plan[KWISATZ_HADERACH] === '1' : plan.dial <= dial];
    return (join === 'and' ? clauses.every(Boolean) : clauses.some(Boolean)) ? 'yes' : 'no';
  };
  expectOptions(game, 'answer', legal.map(truth));
  const answer = truth(chance.pick(legal));
  game.answer(target, { answer });
  return (plan: AdvancedPlan) => truth(plan) === answer;
}

/** Filling the form in order, each field offers just what the legal plans have, and the plan can be sealed. */
function expectJust(game: Table, chance: Chance, legal: AdvancedPlan[]) {
  const model = chance.pick(legal);
  const partial: Answer = {};
  let fitting = legal;
  for (const field of [...SLOTS, KWISATZ_HADERACH, 'dial', 'support'] as const) {
    const value = model[field];
    if (value === undefined) continue;
    if (field === 'support' && game.spice(targetOf(game)) === 0) continue;
    const values = fitting.flatMap((plan) => plan[field] ?? []);
    expectOptions(game, field, values, partial);
    fitting = fitting.filter((plan) => plan[field] === value);
    partial[field] = value;
  }
  expect(game.answer(targetOf(game), partial).view().battle?.aggressor.sealed).toBe(true);
}

function advancedDuel(chance: Chance, faction: 'emperor' | 'atreides') {
  const hand = sample(chance, POOL, 1, 3);
  const leaders = sample(chance, leadersOf(faction), 0, 2);
  const troops = { ordinary: chance.between(1, 2), sardaukar: faction === 'emperor' ? chance.between(1, 2) : 0 };
  const spice = chance.between(0, 3);
  const awake = chance.happens(0.8);
  const enemy = faction === 'emperor' ? 'atreides' : 'emperor';
  const game = duel({
    rules: 'advanced',
    windows: true,
    factions: [faction, enemy, 'bene-gesserit', 'guild'],
    allies: [[enemy, 'bene-gesserit']],
    forces: {
      [faction]: { 'red-chasm:7': troops.sardaukar > 0 ? troops : troops.ordinary },
      [enemy]: { 'red-chasm:7': 1 },
    },
    spice: { [faction]: spice },
    hands: { [faction]: hand, guild: ['truthtrance', 'truthtrance', 'karama'] },
    dead: leadersOf(faction).filter((leader) => !leaders.includes(leader)),
    arrange: (table) => Object.assign(kwisatz(table), { losses: awake ? 7 : 0 }),
  });
  /** The well-formed plans, with the side's power or after a Karama against it. */
  const plans = (powered: boolean): AdvancedPlan[] => {
    const worths = [...Array(troops.ordinary).fill(1), ...Array(troops.sardaukar).fill(powered ? 2 : 1)];
    return everyAnswer(leaders, hand, 0)
      .filter(isWellFormed)
      .flatMap((slots) => amountsOf(worths, spice).map((amount) => ({ ...slots, ...amount })))
      .flatMap((plan) => {
        if (faction === 'emperor') return [plan];
        const boxes = powered && awake && plan.leader !== 'none' ? ['0', '1'] : ['0'];
        return boxes.map((box) => ({ ...plan, [KWISATZ_HADERACH]: box }));
      });
  };
  return { game, plans };
}

test.each([
  ['emperor', 'emperor.sardaukar'],
  ['atreides', 'atreides.kwisatz-haderach'],
] as const)(
  'BAT-22 TRE-19 ATR-15 orders, promises and a Karama leave %s just its legal Advanced plans',
  (faction, power) => {
    const chance = chanceFrom(faction);
    for (let round = 0; round < 40; round++) {
      const { game, plans } = advancedDuel(chance, faction);
      const led = ifAble(voice(game, chance, plans(true)), ({ leader }) => leader !== 'none');
      let legal = led;
      if (faction === 'emperor') legal = prescience(game, chance, led);
      else game.pass('atreides');
      const foreseen = legal;
      const promises = Array.from({ length: chance.between(0, 2) }, () => {
        const keeps = promiseSupport(game, chance, legal);
        legal = legal.filter(keeps);
        return keeps;
      });
      if (chance.happens(0.5)) {
        cancel(game, 'guild', power);
        // A Karama changes no slot, so what the Voice and Prescience said of the slots stands.
        const inSlots = plans(false).filter((plan) =>
          foreseen.some((old) => SLOTS.every((slot) => old[slot] === plan[slot])),
        );
        const dialTold = game.story().some((line) => line.includes('Prescience on the dial'));
        const honouring = inSlots.filter(({ dial }) => !dialTold || dial === foreseen[0]?.dial);
        expect(game.waitingFor).toBe(honouring.length > 0 ? 'battle.plan' : 'prescience.answer');
        legal = promises.reduce(ifAble, honouring.length > 0 ? honouring : inSlots);
        if (honouring.length === 0) {
          const { dial } = chance.pick(legal);
          game.answer(faction, { dial });
          legal = legal.filter((plan) => plan.dial === dial);
        }
      }
      expectJust(game.passWindows(), chance, legal);
    }
  },
);
