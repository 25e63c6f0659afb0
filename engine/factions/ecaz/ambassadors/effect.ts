import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';

/** Who receives an effect, and whose arrival set it off. */
export interface Parties {
  user: FactionId;
  entrant: FactionId;
}

/** One row of ECA-14. Its choice is made and carried out in one action. */
export interface Effect<Choice = unknown> {
  text: string;
  /** Why its price cannot be met (ECA-21), on public facts. */
  barred?(game: Game, parties: Parties): Refusal | undefined;
  /** The same, on what the user alone knows. */
  unaffordable?(game: Game, parties: Parties): Refusal | undefined;
  form(form: Form, game: Game, parties: Parties): Choice | undefined;
  resolve(game: Game, parties: Parties, choice: Choice): void;
}

export function effectRefusal(game: Game, effect: Effect, parties: Parties): Refusal | undefined {
  return effect.barred?.(game, parties) ?? effect.unaffordable?.(game, parties);
}

/** Whether an effect is triggered for no gain (ECA-21), by choice or for the given reason. */
export function isWasted(form: Form, useless: string | undefined): boolean {
  if (useless) form.note(`${useless} Triggering it gains nothing.`);
  return useless !== undefined || form.flag('waste', 'Use up the token for no gain');
}
