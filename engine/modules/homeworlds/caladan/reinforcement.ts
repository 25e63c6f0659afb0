import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { PlaceId, Stack } from '../../../../shared/forces.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { isWorldId, WORLDS } from '../../../../shared/worlds.ts';
import { deploy, deploymentRefusal } from '../../../core/arrivals.ts';
import { forcesIn } from '../../../core/forces.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { defineStep, pending } from '../../../kernel/steps.ts';
import { afterBattle } from '../../../phases/battle/phase.ts';
import { battlefield } from '../../../phases/battle/state.ts';
import { isHigh, populationOf } from '../population.ts';
import { ATREIDES, advance, record } from './record.ts';

const CALADAN = 'caladan';
const ONE_FORCE: Readonly<Stack> = { faction: ATREIDES, place: CALADAN, kind: 'ordinary', count: 1 };

interface Won {
  territory: TerritoryId;
}

/** Judged when the step comes, and again when Atreides answer (CAL-7). */
function refusalOf(game: Game): Refusal | undefined {
  const field = battlefield(game);
  if (field.id === CALADAN) return refuse('CAL-12', 'Your reserves are already the army on Caladan.');
  if (!isHigh(game, CALADAN)) return refuse('CAL-7', 'Caladan is low.');
  if (forcesIn(game, field, ATREIDES).length === 0) return refuse('CAL-4', 'None of your forces is left there.');
  const isClosed = field.spaces.every((place) => deploymentRefusal(game, ATREIDES, place));
  return isClosed ? refuse('CAL-13', `No part of ${field.name} is open to you.`) : undefined;
}

function destinationField(form: Form, game: Game): PlaceId | undefined {
  const field = battlefield(game);
  const barred = (place: PlaceId): Refusal | undefined => deploymentRefusal(game, ATREIDES, place);
  const preset = forcesIn(game, field, ATREIDES).find(({ place }) => !barred(place))?.place;
  const spec = { name: 'to', label: 'Send it to', items: field.spaces, refuse: barred, ...(preset && { preset }) };
  return isWorldId(field.id) ? form.one(spec) : form.place('space', spec);
}

const choose = defineDecision<PlaceId | null, Won>('caladan.reinforce', {
  rule: 'CAL-2',
  title: (_game, { territory }) => `Reinforce ${nameOf(territory)} from Caladan`,
  form(form, game) {
    if (form.passes('Decline')) return null;
    const refusal = refusalOf(game);
    if (refusal) return form.onlyPass(refusal);
    const left = populationOf(game, CALADAN) - 1;
    const side = left < WORLDS[CALADAN].highFrom ? 'turns low' : 'stays high';
    form.note(`One force may join your survivors, free. That leaves ${left} on Caladan, which ${side}.`);
    form.confirm('Send 1 force');
    return destinationField(form, game);
  },
  resolve(game, faction, place) {
    advance(game, place ? 'taken' : 'declined');
    if (!place) return game.log('CAL-8', '{faction} sends no force from Caladan.', { faction });
    game.log('HOM-31', '{faction} reinforces {place} with 1 force from Caladan.', { faction, place });
    deploy(game, faction, [ONE_FORCE], place);
  },
});

const offer = defineStep<Won>('caladan.offer', (game, { territory }) => {
  const isOpen = !refusalOf(game);
  advance(game, isOpen ? 'offered' : 'missed');
  if (isOpen) game.next(choose.ask(ATREIDES, { territory }));
});

/** An offer that is owed has exactly one step to bring it, one that is made has one question, and others have neither. */
function isServedOnce(game: Game): boolean {
  const { territory, stage } = record(game).victory ?? {};
  const steps = offer.pending(game);
  const questions = choose.outstanding(game);
  // Until the end of the battle is laid out, its own step stands for the offer's.
  const coming = steps.length + (stage ? pending(game, afterBattle.step) : 0);
  return (
    coming === Number(stage === 'owed') &&
    questions.length === Number(stage === 'offered') &&
    questions.every(({ seats }) => seats.join() === ATREIDES) &&
    [...steps, ...questions.map(({ data }) => data)].every((won) => won.territory === territory)
  );
}

/** HOM-31, as step 12 of CAL-1. */
export const victoryReinforcement: Plugin = [
  afterBattle.add((game) => {
    const { victory } = record(game);
    if (victory) game.next(offer({ territory: victory.territory }));
  }, 12),
  invariants.add((game) =>
    isServedOnce(game) ? [] : ["The pending work does not agree with the record of Caladan's reinforcement."],
  ),
];
