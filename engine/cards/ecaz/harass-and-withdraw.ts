import type { FactionId } from '../../../shared/factions.ts';
import { RESERVES, type Stack, type Troops, troopsLess, troopsOf } from '../../../shared/forces.ts';
import { placeName, troopsName } from '../../../shared/names.ts';
import { transferForces } from '../../core/forces.ts';
import { defineDecision, pauseFor } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin } from '../../kernel/hooks.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { pending } from '../../kernel/steps.ts';
import { armyFields, leftOverBy, onlyPart, settledLosses } from '../../phases/battle/casualties.ts';
import { lostInDefeat } from '../../phases/battle/forecast.ts';
import { callsSettled, plansRevealed } from '../../phases/battle/phase.ts';
import { planNotes } from '../../phases/battle/plan-rules.ts';
import { battles, dialedFaction, fightersOf, opponentOf, planOf, sideFor } from '../../phases/battle/state.ts';
import { setsMaking } from '../../phases/battle/strength.ts';
import { supposeChoices } from '../../phases/battle/what-if.ts';
import { holds, playerOf, slotCard } from './slot-card.ts';

const card = 'harass-and-withdraw';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The forces chosen to leave, until the traitor calls are settled. */
    withdrawal: { group: Stack[] | null };
  }
}

const withdrawal = defineSlice('withdrawal', () => ({ group: null }), { group: 'public' });

function undialedSets(game: Game, faction: FactionId, plan: { dial: number; support: number }): Troops[] {
  return leftOverBy(game, faction, setsMaking(game, faction, plan));
}

function fix(game: Game, faction: FactionId, group: readonly Stack[]): void {
  withdrawal(game).group = group.map((stack) => ({ ...stack }));
  const text =
    group.map((stack) => `${troopsName(troopsOf([stack]))} from ${placeName(stack.place)}`).join(', ') || 'no forces';
  game.log('HAW-5', '{faction} will withdraw {text}.', { faction, text, forces: troopsOf(group) });
}

function withdrawalFields(form: Form, game: Game, faction: FactionId): Stack[] | undefined {
  const sets = undialedSets(game, faction, planOf(sideFor(game, faction)));
  return armyFields(form, fightersOf(game, faction), sets, 'Return');
}

const choose = defineDecision<Stack[]>('harass-and-withdraw', {
  rule: 'HAW-5',
  title: 'Choose the forces that withdraw',
  form(form, game, faction) {
    form.confirm('Withdraw');
    return withdrawalFields(form, game, faction);
  },
  resolve: fix,
});

export const harassAndWithdraw: Plugin = [
  ...slotCard(card),
  withdrawal.handler,
  planNotes.add((game, { faction, draft }) => {
    const { dial, support } = draft;
    if (!holds(draft, card) || dial === undefined || support === undefined) return undefined;
    return [
      `Harass & Withdraw returns to your reserves: ${undialedSets(game, faction, { dial, support }).map(troopsName).join('; or ')}.`,
    ];
  }),
  plansRevealed.add((game) => {
    const side = playerOf(game, card);
    if (!side) return;
    const only = onlyPart(fightersOf(game, side.faction), undialedSets(game, side.faction, planOf(side)));
    if (only) fix(game, side.faction, only);
    else game.next(choose.ask(side.faction));
  }, 12),
  callsSettled.add((game) => {
    const side = playerOf(game, card);
    const { group } = withdrawal(game);
    withdrawal(game).group = null;
    if (!side || !group) return;
    const { faction } = side;
    if (opponentOf(game, side).callsTraitor)
      game.log('HAW-6', 'The traitor keeps {faction} from withdrawing.', { faction });
    else {
      game.log('HAW-1', '{faction} withdraws {forces} to reserves.', { faction, forces: troopsOf(group) });
      transferForces(game, group, RESERVES);
    }
  }),
  supposeChoices.add((game, { form }) => {
    const side = playerOf(game, card);
    const group = side && withdrawalFields(form, game, side.faction);
    if (group) transferForces(game, group, RESERVES);
  }, 12),
  lostInDefeat.add((game, sets, side) => {
    if (!holds(planOf(side), card)) return sets;
    const leaving = undialedSets(game, side.faction, planOf(side));
    return sets.flatMap((set) => leaving.map((gone) => troopsLess(set, gone)));
  }),
  // Those that stayed are the dialed ones, so the winner has no new choice (HAW-9).
  settledLosses.add((game, losses, faction) => {
    const side = playerOf(game, card);
    const hasWithdrawn = side?.faction === faction && !opponentOf(game, side).callsTraitor;
    return hasWithdrawn && dialedFaction(side) === faction ? fightersOf(game, faction) : losses;
  }),
  invariants.add((game) => {
    const isDue =
      battles(game).current?.stage === 'revealed' &&
      playerOf(game, card) !== undefined &&
      pending(game, callsSettled.step) > 0;
    const underWay = Number(withdrawal(game).group !== null) + Number(pauseFor(game, choose) !== undefined);
    return underWay === Number(isDue) ? [] : ['The withdrawal does not agree with the battle.'];
  }),
];
