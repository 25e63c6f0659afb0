import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { fundsOf, pledgedTo } from '../../core/payments.ts';
import { committedSpice, spendable } from '../../core/spice.ts';
import { leaderRevivalGuard } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { isPlanning } from '../../phases/battle/commitments.ts';
import { battleEnds } from '../../phases/battle/phase.ts';
import { meansOf, type Planner, plannerFor, planPromises } from '../../phases/battle/plan-rules.ts';
import { type PlanRule, solve } from '../../phases/battle/solver.ts';
import { ShipmentOptions, type ShipmentRule, shipmentRules } from '../../phases/shipment/options.ts';
import { shipsAgain, turnEnds } from '../../phases/shipment/phase.ts';
import { anyOf, isChoosingShipment } from './intentions.ts';
import { type Clause, subjectOf } from './subjects.ts';

export interface Question {
  target: FactionId;
  join: 'and' | 'or';
  clauses: Clause[];
}

export interface Promised extends Question {
  answer: boolean;
  /** The truth, when it was asked, of each clause that is a fact; null for the others. */
  facts: (boolean | null)[];
}

declare module '../../kernel/state.ts' {
  interface Slices {
    promises: { made: Promised[] };
  }
}

const settledClauses = new Secret('promise-facts', ({ game, viewer, chance }) => {
  for (const promise of promises(game).made.filter(({ target }) => target !== viewer)) {
    promise.facts = promise.facts.map((fact) => (fact === null ? null : chance.happens(0.5)));
  }
});

const promises: Slice<Slices['promises']> = defineSlice('promises', () => ({ made: [] }), {
  made: { target: 'public', join: 'public', clauses: 'public', answer: 'public', facts: settledClauses },
});

export function questionText({ join, clauses }: Question): string {
  return `Is it true that ${clauses.map(({ text }) => text).join(` ${join.toUpperCase()} `)}?`;
}

/** The question's truth, or undefined while the clauses that are not facts leave it open. */
export function truthOf(
  { join, clauses, facts }: Omit<Promised, 'answer'>,
  judge: (clause: Clause) => boolean | undefined,
): boolean | undefined {
  const truths = clauses.map((clause, index) => facts[index] ?? judge(clause));
  if (join === 'or') return anyOf(truths);
  return truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
}

function breach(promise: Promised): Refusal {
  return refuse('TRE-17', `You answered ${promise.answer ? 'yes' : 'no'} to: ${questionText(promise)}`);
}

function planRule(game: Game, promise: Promised): PlanRule {
  return {
    refusal: breach(promise),
    allows: (draft) =>
      truthOf(promise, (clause) => subjectOf(game, clause).ofPlan?.(game, draft, clause)) !== !promise.answer,
    ifAble: true,
  };
}

function shipmentRule(game: Game, promise: Promised): ShipmentRule {
  return (territory, count) =>
    truthOf(promise, (clause) => subjectOf(game, clause).ofShipment?.(territory, count, clause)) === promise.answer
      ? undefined
      : breach(promise);
}

function promisesOf(game: Game, faction: FactionId): Promised[] {
  return promises(game).made.filter(({ target }) => target === faction);
}

function canObey(game: Game, faction: FactionId, funds: number, rules: readonly ShipmentRule[]): boolean {
  const options = new ShipmentOptions(game, faction, funds, rules);
  return !options.ruleRefusal(null, 0) || options.canShip();
}

function bindingShipmentRules(game: Game, faction: FactionId): ShipmentRule[] {
  const rules: ShipmentRule[] = [];
  for (const rule of promisesOf(game, faction).map((promise) => shipmentRule(game, promise))) {
    if (canObey(game, faction, fundsOf(game, faction, 'shipment'), [...rules, rule])) rules.push(rule);
  }
  return rules;
}

/** Whether the target could keep this promise together with everything that already binds it. */
export function canPromise(game: Game, promise: Promised): boolean {
  const { target } = promise;
  if (isChoosingShipment(game, target)) {
    const rules = [...bindingShipmentRules(game, target), shipmentRule(game, promise)];
    return canObey(game, target, fundsOf(game, target, 'shipment'), rules);
  }
  const { space, rules } = plannerFor(game, target);
  return solve(space, [...rules, planRule(game, promise)]) !== undefined;
}

export function makePromise(game: Game, promise: Promised): void {
  promises(game).made.push(promise);
}

function forget(game: Game): void {
  promises(game).made = [];
}

function promisesKept({ rules }: Planner): number {
  return rules.filter(({ refusal }) => refusal.rule === 'TRE-17').length;
}

/** A promise binds through the forms, for as long as it can be kept (TRE-17, TRE-19). */
export const promiseRules: Plugin = [
  promises.handler,
  planPromises.add((game, faction) => promisesOf(game, faction).map((promise) => planRule(game, promise))),
  shipmentRules.add((game, rules, faction) => [...rules, ...bindingShipmentRules(game, faction)]),
  committedSpice.add((game, amount, { faction, purpose }) => {
    if (purpose === 'shipment' || promises(game).made.length === 0 || !isChoosingShipment(game, faction)) return amount;
    const rules = bindingShipmentRules(game, faction);
    const most = spendable(game, faction, 'shipment');
    let needed = 0;
    while (needed < most && !canObey(game, faction, needed + pledgedTo(game, faction), rules)) needed += 1;
    return amount + needed;
  }),
  leaderRevivalGuard.add((game, { faction, leader }) => {
    if (!isPlanning(game, faction) || promisesOf(game, faction).length === 0) return undefined;
    const means = meansOf(game, faction);
    const after = plannerFor(game, faction, { ...means, leaders: [...means.leaders, leader] });
    const breaks = promisesKept(after) < promisesKept(plannerFor(game, faction, means));
    return breaks ? refuse('TRE-17', 'You would have to play that leader, against your promise.') : undefined;
  }),
  battleEnds.add(forget),
  // A promise to ship is kept once, but a promise not to binds the whole turn.
  shipsAgain.add((game, faction) => {
    promises(game).made = promises(game).made.filter(({ target, answer }) => target !== faction || !answer);
  }),
  // A faction that has put off its turn is still bound when the turn comes.
  turnEnds.add((game, faction) => {
    promises(game).made = promises(game).made.filter(({ target }) => target !== faction);
  }),
  publicNotes.add((game) =>
    promises(game).made.map((promise) =>
      note('table', 'promise', 'TRE-19', `{faction} has answered ${promise.answer ? 'yes' : 'no'} to: {text}`, {
        faction: promise.target,
        text: questionText(promise),
      }),
    ),
  ),
];
