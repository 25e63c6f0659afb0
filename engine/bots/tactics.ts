import { type Action, type Answer, answerOf, PASS } from '../../shared/forms.ts';
import type { Repertoire, Tactic } from './know.ts';
import type { Mind } from './mind.ts';
import { completeAtRandom } from './random.ts';

const ANSWER_DEAL = 'deal.answer';

export function isLegal({ seat, id }: Mind, answer: Answer): boolean {
  const { complete, refusal, pass } = seat.quote(id, answer, false);
  return complete && !refusal && (answer !== PASS || pass !== null);
}

/** Makes a wish legal: it keeps the values that the form accepts, then the presets, and leaves the rest to chance. */
export function legalised(mind: Mind, wish: Answer): Answer {
  if (isLegal(mind, wish)) return wish;
  const { seat, id, chance } = mind;
  return completeAtRandom(
    (answer) => seat.quote(id, answer),
    chance,
    answerOf(seat.quote(id, wish === PASS ? {} : wish)),
  );
}

/** Answers by the tactics given, of which a later replaces an earlier. With no opinion it passes, or answers at random. */
export class Tactics<Thinker extends Mind> {
  readonly #decisions: ReadonlyMap<string, Tactic<Thinker>>;
  readonly #offers: ReadonlyMap<string, Tactic<Thinker>>;
  readonly #reactions: ReadonlyMap<string, Tactic<Thinker>>;

  constructor(repertoires: readonly Repertoire<Thinker>[]) {
    const all = (part: keyof Repertoire<Thinker>): Map<string, Tactic<Thinker>> =>
      new Map(repertoires.flatMap((repertoire) => Object.entries(repertoire[part] ?? {})));
    this.#decisions = all('decisions');
    this.#offers = all('offers');
    this.#reactions = all('reactions');
  }

  /** An offer that it means to play comes first, then whatever `search` finds, then the tactic for the decision. */
  act(mind: Thinker, search?: (mind: Thinker) => Action | undefined): Action | null {
    const { decision, faction: seat } = mind.seat;
    if (!decision) return null;
    if (decision.manner === 'window') return { seat, decision: decision.id, answer: this.#react(mind) };
    for (const id of mind.seat.offers) {
      const action = this.#offer(mind, id);
      if (action) return action;
    }
    mind.id = decision.id;
    const searched = search?.(mind);
    if (searched) return searched;
    return { seat, decision: decision.id, answer: legalised(mind, this.#decisions.get(decision.kind)?.(mind) ?? PASS) };
  }

  reply(mind: Thinker): Action | null {
    return mind.seat.offers.includes(ANSWER_DEAL) ? this.#offer(mind, ANSWER_DEAL) : null;
  }

  #offer(mind: Thinker, id: string): Action | null {
    mind.id = id;
    const wish = this.#offers.get(id)?.(mind);
    return wish && isLegal(mind, wish) ? { seat: mind.me, decision: id, answer: wish } : null;
  }

  #react(mind: Thinker): Answer {
    for (const play of mind.options('play')) {
      const [id = '', topic] = play.split(':');
      const wish = (this.#reactions.get(`${id}:${topic}`) ?? this.#reactions.get(id))?.(mind, topic);
      if (wish) return legalised(mind, { play, ...wish });
    }
    return PASS;
  }
}
