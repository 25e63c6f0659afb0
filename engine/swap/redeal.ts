import type { FactionId } from '../../shared/factions.ts';
import type { Answer } from '../../shared/forms.ts';
import { completeAtRandom } from '../bots/random.ts';
import { gameOf } from '../games.ts';
import type { Chance } from '../kernel/chance.ts';
import { copyJson } from '../kernel/copy.ts';
import { Form } from '../kernel/form.ts';
import { type Game, onceARuleset } from '../kernel/game.ts';
import type { Guide, Redeal } from '../kernel/secrets.ts';
import { checkInvariants } from '../saves.ts';
import { declarationOf, secretsIn } from './declarations.ts';

const MOST_TRIES = 10;

class DeadEnd extends Error {}

export function copyOf(game: Game): Game {
  return gameOf(copyJson(game.state), game.ruleset);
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

const dealersOf = onceARuleset((game) => {
  const secrets = secretsIn(declarationOf(game)).sort((a, b) => a.order - b.order);
  return new Set(secrets.map((secret) => secret.redeal));
});

/** A sound game that the viewer cannot tell from the real one, or undefined if none was found. */
export function redeal(
  real: Game,
  viewer: FactionId | null,
  chance: Chance,
  guide: Guide | null = null,
): Game | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const game = copyOf(real);
    const deal: Redeal = { game, viewer, chance, guide, choose: (fields) => choose(chance, fields) };
    try {
      for (const dealer of dealersOf(real)) dealer(deal);
    } catch (error) {
      if (error instanceof DeadEnd) continue;
      throw error;
    }
    if (checkInvariants(game.state).length === 0) return game;
  }
  return undefined;
}
