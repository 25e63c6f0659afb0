import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KIND_IDS, type Stack, type Troops, troopsLess, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { killForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { defineStep, Point, plainStep } from '../../kernel/steps.ts';
import {
  armyOf,
  countBeyondShare,
  currentBattle,
  dialedFaction,
  fightersOf,
  isSoleCaller,
  planOf,
  sideFor,
  winningSide,
} from './state.ts';
import { setsMaking } from './strength.ts';

function idOf(troops: Troops): string {
  return FORCE_KIND_IDS.flatMap((kind) => (troops[kind] ? [`${troops[kind]} ${kind}`] : [])).join(', ') || 'none';
}

/** The winner's losses, where an earlier choice has already settled them. */
export const settledLosses = new Query<Stack[] | null, FactionId>();

/** Narrows the sets that a winner may choose its losses from. */
export const casualtySets = new Query<Troops[], FactionId>();

/** The winner's losses are in the battle's `casualties` and still on the board. Any taken off that list are saved. */
export const lossesChosen = new Point('battle.losses-chosen');

/** How many forces of the winner's fixed share are saved. */
export const savedFromShare = new Mark('saved-from-share', 'battle');

/** Asks for part of an army: first which of these sets, then from which spaces. */
export function armyFields(
  form: Form,
  army: readonly Stack[],
  sets: readonly Troops[],
  label: string,
): Stack[] | undefined {
  const items = sets.map((troops) => ({
    id: idOf(troops),
    troops,
  }));
  const set =
    items.length === 1 ? items[0] : form.one({ name: 'set', label, items, text: ({ troops }) => troopsName(troops) });
  if (!set) return undefined;
  const groups = FORCE_KIND_IDS.map((kind) => {
    const count = set.troops[kind] ?? 0;
    const stacks = army.filter((stack) => stack.kind === kind);
    if (count === 0) return [];
    if (count === countOf(stacks)) return stacks;
    if (stacks.length === 1) return stacks.map((stack) => ({ ...stack, count }));
    return form.forces({
      name: kind,
      label: `${label}: ${troopsName({ [kind]: count })}, from where`,
      stacks,
      min: count,
      max: count,
    });
  });
  return groups.every((group) => group !== undefined) ? groups.flat() : undefined;
}

/** The only answer to `armyFields`, if there is nothing to choose. */
export function onlyPart(army: readonly Stack[], sets: readonly Troops[]): Stack[] | undefined {
  return armyFields(new Form({}, 'BAT-20', false), army, sets, '')?.map((stack) => ({ ...stack }));
}

export function dialedSets(game: Game, faction: FactionId): Troops[] {
  return casualtySets.ask(game, setsMaking(game, faction, planOf(sideFor(game, faction))), faction);
}

export function sizeOf(troops: Troops): number {
  return Object.values(troops).reduce((sum, count) => sum + count, 0);
}

/** What each of these dialed sets leaves of a combatant's own forces (HAW-4), or else what its fixed share does (HAW-12). */
export function leftOverBy(game: Game, faction: FactionId, sets: readonly Troops[]): Troops[] {
  const side = sideFor(game, faction);
  if (dialedFaction(side) !== faction) return [{ ordinary: countBeyondShare(game, side) }];
  const army = troopsOf(fightersOf(game, faction));
  return sets.map((dialed) => troopsLess(army, dialed));
}

/** How many of a side's force tokens are not dialed, where the dial takes as few as it can (RCC-23). */
export function undialedCount(game: Game, faction: FactionId): number {
  const side = sideFor(game, faction);
  const settled = settledLosses.ask(game, null, faction);
  const dialed = settled ? countOf(settled) : Math.min(...setsMaking(game, faction, planOf(side)).map(sizeOf));
  return countOf(armyOf(game, faction)) - dialed + countBeyondShare(game, side);
}

const fall = defineStep<{ rule: string }>('battle.casualties-fall', (game, { rule }) => {
  const { casualties, territory } = currentBattle(game);
  killForces(game, casualties, territory, 'battle', rule);
});

function lose(game: Game, group: readonly Stack[], rule: string): void {
  currentBattle(game).casualties = group.map((stack) => ({ ...stack }));
  game.next(lossesChosen.step, fall({ rule }));
}

/** The owner of the dialed forces picks the losses, even if its ally made the plan. */
function setsOwedBy(game: Game, owner: FactionId): Troops[] {
  return dialedSets(game, winningSide(game)?.faction ?? owner);
}

const choose = defineDecision<Stack[]>('battle.casualties', {
  rule: 'BAT-20',
  title: "Choose the winner's losses",
  form: (form, game, owner) => armyFields(form, armyOf(game, owner), setsOwedBy(game, owner), 'Losses'),
  resolve(game, owner, group) {
    lose(game, group, setsOwedBy(game, owner).length > 1 ? 'BAT-23' : 'BAT-20');
  },
});

export const winnerLosses = plainStep('battle.winner-losses', (game) => {
  const winner = winningSide(game);
  if (!winner || isSoleCaller(game, winner)) return;
  const { faction } = winner;
  const only = settledLosses.ask(game, null, faction) ?? onlyPart(armyOf(game, faction), dialedSets(game, faction));
  if (only) lose(game, only, 'BAT-20');
  else game.next(choose.ask(dialedFaction(winner)));
});
