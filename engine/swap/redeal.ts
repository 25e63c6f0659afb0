import type { FactionId } from '../../shared/factions.ts';
import type { Answer } from '../../shared/forms.ts';
import { completeAtRandom } from '../bots/random.ts';
import { gameOf } from '../games.ts';
import type { Chance } from '../kernel/chance.ts';
import { Form } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import type { Redeal } from '../kernel/secrets.ts';
import { checkInvariants } from '../saves.ts';
import { declarationOf, secretsIn } from './declarations.ts';

const MOST_TRIES = 10;

class DeadEnd extends Error {}

export function copyOf(game: Game): Game {
  return gameOf(JSON.parse(JSON.stringify(game.state)), game.ruleset);
}

function choose<Choice>(
  chance: Chance,
  fields: (form: Form) => Choice | undefined,
): { answer: Answer; choice: Choice } {
  const answer = completeAtRandom((partial) => {
    const form = new Form(partial, '', true);
    fields(form);
    const stuck = form.quote.fields.some(
      (field) => 'options' in field && field.options.every(({ disabled }) => disabled),
    );
    if (stuck) throw new DeadEnd();
    return form.quote;
  }, chance);
  const choice = fields(new Form(answer, '', false));
  if (choice === undefined) throw new DeadEnd();
  return { answer, choice };
}

/** A sound game that the viewer cannot tell from the real one, or undefined if none was found. */
export function redeal(real: Game, viewer: FactionId | null, chance: Chance): Game | undefined {
  const secrets = secretsIn(declarationOf(real)).sort((a, b) => a.order - b.order);
  const dealers = new Set(secrets.map((secret) => secret.redeal));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const game = copyOf(real);
    const deal: Redeal = { game, viewer, chance, choose: (fields) => choose(chance, fields) };
    try {
      for (const dealer of dealers) dealer(deal);
    } catch (error) {
      if (error instanceof DeadEnd) continue;
      throw error;
    }
    if (checkInvariants(game.state).length === 0) return game;
  }
  return undefined;
}
