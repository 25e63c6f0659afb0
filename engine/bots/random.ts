import {
  type Action,
  type Answer,
  type AnswerValue,
  type Field,
  type ForcesField,
  PASS,
  type Quote,
} from '../../shared/forms.ts';
import type { Chance } from '../kernel/chance.ts';
import type { SeatAccess } from '../seat-access.ts';
import type { Bot } from './bot.ts';

const PASS_RATE = 0.35;
const WINDOW_PASS_RATE = 0.8;
const OFFER_RATE = 0.12;
const WINDOW_OFFER_RATE = 0.01;

function randomForces({ rows, min, max }: ForcesField, chance: Chance): Record<string, number> {
  const counts = Object.fromEntries(rows.map((row) => [row.key, row.min]));
  const least = rows.reduce((sum, row) => sum + row.min, 0);
  for (let left = chance.between(Math.max(min, least), max) - least; left > 0; left--) {
    const { key } = chance.pick(rows.filter((row) => (counts[row.key] ?? 0) < row.max));
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

export function randomValue(field: Field, chance: Chance): AnswerValue {
  if (field.type === 'text') return 'The spice must flow.';
  if (field.type === 'forces') return randomForces(field, chance);
  if (field.type === 'number') return field.allowed ? chance.pick(field.allowed) : chance.between(field.min, field.max);
  const legal = field.options.filter((option) => !option.disabled).map((option) => option.value);
  if (field.type !== 'some') return chance.pick(legal);
  return chance.shuffled(legal).slice(0, chance.between(field.min, Math.min(field.max, legal.length)));
}

/** Fills whatever a partial answer leaves open with random legal values. It passes if there is nothing else to do. */
export function completeAtRandom(quote: (answer: Answer) => Quote, chance: Chance, partial: Answer = {}): Answer {
  const answer = { ...partial };
  for (;;) {
    const { fields, confirm } = quote(answer);
    if (confirm === null) return PASS;
    const field = fields.find(({ name }) => !(name in answer));
    if (!field) return answer;
    answer[field.name] = randomValue(field, chance);
  }
}

/** Any legal answer to a decision or an offer. */
function randomAnswer(seat: SeatAccess, id: string, chance: Chance, passRate: number): Answer {
  const mayPass = chance.happens(passRate) && seat.quote(id, PASS, false).complete && seat.quote(id, {}, false).pass;
  return mayPass ? PASS : completeAtRandom((answer) => seat.quote(id, answer), chance);
}

/** Answers any form and now and then plays any offer. It is for testing. */
export function randomBot(chance: Chance): Bot {
  return {
    act(seat: SeatAccess): Action | null {
      const { decision, faction } = seat;
      if (!decision) return null;
      const isWindow = decision.manner === 'window';
      const offers = chance.happens(isWindow ? WINDOW_OFFER_RATE : OFFER_RATE) ? seat.offers : [];
      const id = offers.length > 0 ? chance.pick(offers) : decision.id;
      return {
        seat: faction,
        decision: id,
        answer: randomAnswer(seat, id, chance, isWindow ? WINDOW_PASS_RATE : PASS_RATE),
      };
    },
  };
}
