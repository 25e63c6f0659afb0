import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KIND_IDS, FORCE_KINDS, type Stack, type Troops } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { killForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { plainStep } from '../../kernel/steps.ts';
import { armyOf, currentBattle, isSoleCaller, planOf, sideFor, winningSide } from './state.ts';
import { setsMaking } from './strength.ts';

function idOf(troops: Troops): string {
  return FORCE_KIND_IDS.flatMap((kind) => (troops[kind] ? [`${troops[kind]} ${kind}`] : [])).join(', ') || 'none';
}

/** Asks for the forces that a side's plan dialed: first how many of each kind, then from which spaces. */
export function dialedForcesFields(form: Form, game: Game, faction: FactionId): Stack[] | undefined {
  const items = setsMaking(game, faction, planOf(sideFor(game, faction))).map((troops) => ({
    id: idOf(troops),
    troops,
  }));
  const set =
    items.length === 1
      ? items[0]
      : form.one({ name: 'set', label: 'Losses', items, text: ({ troops }) => troopsName(troops) });
  if (!set) return undefined;
  const groups = FORCE_KIND_IDS.map((kind) => {
    const count = set.troops[kind] ?? 0;
    const stacks = armyOf(game, faction).filter((stack) => stack.kind === kind);
    if (count === 0) return [];
    if (count === countOf(stacks)) return stacks;
    if (stacks.length === 1) return stacks.map((stack) => ({ ...stack, count }));
    const label = `Where you lose ${count} ${FORCE_KINDS[kind].many}`;
    return form.forces({ name: kind, label, stacks, min: count, max: count });
  });
  return groups.every((group) => group !== undefined) ? groups.flat() : undefined;
}

function lose(game: Game, group: readonly Stack[], rule: string): void {
  killForces(game, group, currentBattle(game).territory, 'battle', rule);
}

const choose = defineDecision<Stack[]>('battle.casualties', {
  rule: 'BAT-20',
  title: "Choose the winner's losses",
  form: dialedForcesFields,
  resolve(game, faction, group) {
    lose(game, group, setsMaking(game, faction, planOf(sideFor(game, faction))).length > 1 ? 'BAT-23' : 'BAT-20');
  },
});

export const winnerLosses = plainStep('battle.winner-losses', (game) => {
  const winner = winningSide(game);
  if (!winner || isSoleCaller(game, winner)) return;
  // If an empty answer is already whole, there is nothing to choose.
  const only = dialedForcesFields(new Form({}, 'BAT-20', false), game, winner.faction);
  if (only) lose(game, only, 'BAT-20');
  else game.next(choose.ask(winner.faction));
});
