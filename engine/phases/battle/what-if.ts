import type { FactionId } from '../../../shared/factions.ts';
import type { WhatIf } from '../../../shared/forecast.ts';
import type { Answer, Refusal } from '../../../shared/forms.ts';
import { nameOf } from '../../../shared/names.ts';
import { isToken } from '../../core/forces.ts';
import { isAsking } from '../../kernel/decisions.ts';
import { Form } from '../../kernel/form.ts';
import { Game } from '../../kernel/game.ts';
import { refuse, Trigger } from '../../kernel/hooks.ts';
import { forcesOnShow } from './forecast.ts';
import { guessFields } from './guess.ts';
import { judge } from './judge.ts';
import { planFields, sealPlan } from './plan-form.ts';
import type { Draft } from './solver.ts';
import { battleView, currentBattle, knowsPlan, opponentOf, planOf, type Side, sideFor } from './state.ts';
import { callersOf } from './traitors.ts';

/** A copy of the game is being played out on one seat's guess. Handlers add to its form, and change the copy. */
export interface Supposing {
  form: Form;
  viewer: FactionId;
}

/** Puts a guess in place of any secret, other than the opposing plan, that the result depends on. */
export const supposeSecrets = new Trigger<Supposing>();
/** Makes the choices that come between the reveal and the result. Handlers are ordered as in `plansRevealed`. */
export const supposeChoices = new Trigger<Supposing>();

/** What the viewer has seen of a sealed plan. A face-down token keeps its dial hidden even then. */
function seenOf(game: Game, viewer: FactionId, side: Side): Draft {
  if (!side.plan || !knowsPlan(game, viewer, side)) return { extras: {} };
  const { leader, weapon, defense, dial, extras } = side.plan;
  return { leader, weapon, defense, extras, dial: forcesOnShow(game, side).some(isToken) ? undefined : dial };
}

/** Why a side could not call a traitor, as far as the viewer knows. */
function whyNoCall(game: Game, viewer: FactionId, side: Side): Refusal | undefined {
  const callers = callersOf(game).filter((caller) => caller.side === side.faction);
  const { leader } = planOf(opponentOf(game, side));
  if (callers.length === 0 || !leader) return refuse('BAT-10', 'No call could be made against that plan.');
  const mayHold = ({ faction }: { faction: FactionId }): boolean =>
    faction !== viewer || game.faction(viewer).traitors.includes(leader);
  return callers.some(mayHold) ? undefined : refuse('BAT-10', `${nameOf(leader)} is not your traitor.`);
}

/** How the battle would end if the opposing plan were as guessed. It reads no secret of another seat. */
export function whatIfIn(real: Game, viewer: FactionId, plan: Answer, guess: Answer): WhatIf | Refusal {
  if (!isAsking(real, sealPlan, viewer)) return refuse('BAT-6', 'You are not making a battle plan.');
  const game = new Game(structuredClone(real.state), real.ruleset);
  const own = sideFor(game, viewer);
  const other = opponentOf(game, own);
  const seen = seenOf(game, viewer, other);
  const planForm = new Form(plan, 'BAT-6', false);
  const drafted = planFields(planForm, game, viewer);
  const form = new Form(guess, 'BAT-6', true);
  supposeSecrets.fire(game, { form, viewer });
  other.plan = guessFields(form, game, viewer, other, seen);
  if (!drafted || planForm.verdict(true)) return { guess: form.quote, battle: null };
  own.plan = drafted;
  currentBattle(game).stage = 'revealed';
  supposeChoices.fire(game, { form, viewer });
  own.callsTraitor = form.flag('you-call', 'Your side calls a traitor', whyNoCall(game, viewer, own));
  other.callsTraitor = form.flag('they-call', 'Their side calls a traitor', whyNoCall(game, viewer, other));
  form.quote.complete = !form.lacksAnything && !form.quote.refusal;
  if (!form.quote.complete) return { guess: form.quote, battle: null };
  judge(game);
  return { guess: form.quote, battle: battleView(currentBattle(game)) };
}
