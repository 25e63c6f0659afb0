import type { FactionId } from '../../shared/factions.ts';
import type { Action, Answer, Quote, Refusal } from '../../shared/forms.ts';
import { currentPause, decisionNames, isOpen, settlePause } from './decisions.ts';
import { type Focus, Form } from './form.ts';
import type { Game } from './game.ts';
import { refuse, Trigger } from './hooks.ts';
import { findOffer, offerRefusal } from './offers.ts';
import type { Pause } from './state.ts';
import { stepNames } from './steps.ts';

/** A decision or an offer that a seat may answer now. */
interface Question {
  rule: string;
  form(form: Form): unknown;
  take(choice: unknown, answer: Answer): void;
}

/** Far above any real run of steps, so that a rule that loops throws instead of hanging the process. */
const MOST_STEPS = 10_000;

/** Fires whenever play is about to wait, for rules that hold at every moment. Steps it queues interrupt the pause. */
export const tableWaits = new Trigger();

function decisionQuestion(game: Game, pause: Pause, seat: FactionId): Question {
  const definition = decisionNames.get(pause.decision.kind);
  return {
    rule: definition.rule,
    form(form) {
      return definition.form(form, game, seat, pause.decision);
    },
    take(choice, answer) {
      if (pause.asked.length === 1) pause.open = {};
      else delete pause.open[seat];
      if (definition.manner === 'open') definition.resolve?.(game, seat, choice, pause.decision);
      else pause.answers[seat] = answer;
    },
  };
}

function findQuestion(game: Game, seat: FactionId, id: string): Question | Refusal {
  if (!game.isSeated(seat)) return refuse('SET-1', 'That faction is not in this game.');
  const pause = currentPause(game);
  if (!pause) return refuse('VIC-1', 'The game is over.');
  if (pause.open[seat] === id) return decisionQuestion(game, pause, seat);
  const offer = findOffer(game, id);
  if (offer) {
    if (!offer.available(game, seat)) return refuse(offer.rule, `"${offer.title}" is not open to you now.`);
    return (
      offerRefusal(game, seat, offer) ?? {
        rule: offer.rule,
        form(form) {
          return offer.form(form, game, seat);
        },
        take(choice) {
          offer.resolve(game, seat, choice);
        },
      }
    );
  }
  const { rule, title } = decisionNames.get(pause.decision.kind);
  const interrupted = game.state.pauses.some((earlier) => earlier.open[seat] === id);
  const cause = interrupted ? 'That decision is interrupted' : 'That decision is not open to you';
  return refuse(rule, `${cause}. The table waits on: ${title(game, pause.decision)}.`);
}

/** Runs steps until a seat must answer or the game is over. */
export function run(game: Game): void {
  const { stack, pauses } = game.state;
  for (let count = 0; count < MOST_STEPS; count++) {
    game.flush();
    const pause = currentPause(game);
    if (pause?.depth === stack.length) {
      if (isOpen(pause)) {
        tableWaits.fire(game);
        game.flush();
        if (pause.depth === stack.length) return;
      } else {
        pauses.pop();
        settlePause(game, pause);
      }
      continue;
    }
    const step = stack.pop();
    if (!step) return;
    stepNames.get(step.kind).run(game, step);
  }
  throw new Error(`The rules ran ${MOST_STEPS} steps without a decision.`);
}

export function quoteFor(
  game: Game,
  seat: FactionId,
  id: string,
  partial: Answer,
  focus: Focus,
  explains = false,
): Quote | Refusal {
  const question = findQuestion(game, seat, id);
  if ('reason' in question) return question;
  const form = new Form(partial, question.rule, focus, explains);
  form.quote.complete = question.form(form) !== undefined && !form.lacksAnything;
  // A check must foretell what applying would say, so it refuses a stray field too.
  if (focus === false && form.quote.complete) form.quote.refusal = form.verdict(true) ?? null;
  return form.quote;
}

/** Checks the whole answer first, so a refusal changes nothing. */
export function applyAction(game: Game, { seat, decision, answer }: Action): Refusal | undefined {
  const question = findQuestion(game, seat, decision);
  if ('reason' in question) return question;
  const form = new Form(answer, question.rule, false);
  const choice = question.form(form);
  const refusal = form.verdict(choice !== undefined);
  if (refusal) return refusal;
  question.take(choice, answer);
  run(game);
  return undefined;
}
