import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { startingDeck } from '../../core/treachery.ts';
import { pauseFor } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { cardsFor, kindsIn, planExtras } from '../../phases/battle/plan-rules.ts';
import type { Draft } from '../../phases/battle/solver.ts';
import { battles, findSide } from '../../phases/battle/state.ts';
import { needsSupport } from '../../phases/battle/strength.ts';
import { SHIP } from '../../phases/shipment/ship.ts';
import {
  boundFields,
  type Clause,
  kindAndCardPicks,
  matches,
  meets,
  pickField,
  type Subject,
  subjects,
} from './subjects.ts';

const MOST_FORCES = 20;
const HIGHEST_DIAL = 30;
const ANY_CARD = { id: 'any', text: 'any card' };
const SLOTS = [
  { id: 'weapon', text: 'your weapon slot' },
  { id: 'defense', text: 'your defense slot' },
  { id: 'either', text: 'either of your slots' },
];

function isFighting(game: Game, target: FactionId): boolean {
  return battles(game).current?.stage === 'planning' && findSide(game, target) !== undefined;
}

export function isChoosingShipment(game: Game, target: FactionId): boolean {
  return pauseFor(game, SHIP)?.open[target] !== undefined;
}

/** OR over truths that may be unknown. */
export function anyOf(truths: readonly (boolean | undefined)[]): boolean | undefined {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

function slotHolds(game: Game, draft: Draft, slot: 'weapon' | 'defense', { value }: Clause): boolean | undefined {
  const card = draft[slot];
  if (!card) return card === null ? false : undefined;
  return value === ANY_CARD.id || matches(card, kindsIn(game, card, slot), value);
}

function amountSubject(element: 'dial' | 'support', label: string, most: number, step: number): Subject {
  return {
    id: `plan-${element}`,
    label,
    available: (game, target) =>
      isFighting(game, target) && (element === 'dial' || needsSupport.ask(game, false, target)),
    fields(asking) {
      const bound = boundFields(asking, most, step);
      return bound && { bound, text: `your ${element} will be ${bound.compare} ${bound.count}` };
    },
    ofPlan: (_game, draft, { bound }) => (draft[element] === undefined ? undefined : meets(draft[element], bound)),
  };
}

/** The questions of TRE-19. */
export const intentionQuestions: Plugin = [
  subjects.add({
    id: 'plan-leader',
    label: 'Its leader in this battle',
    available: isFighting,
    fields(asking) {
      const { game, target } = asking;
      // Any leader may be named, since which ones it holds can be a secret.
      const leaders = [...game.state.leaders.map(({ id }) => id), ...cardsFor(game, startingDeck(game), 'leader')];
      const extras = planExtras.gather(game, target).map(({ name, label }) => ({ id: `extra:${name}`, text: label }));
      const pick = pickField(asking, 'Leader', [...leaders.map((id) => ({ id, text: nameOf(id) })), ...extras]);
      return pick && { value: pick.id, text: `you will play ${pick.text}` };
    },
    ofPlan(_game, { leader, extras }, { value = '' }) {
      if (!value.startsWith('extra:')) return leader === undefined ? undefined : leader === value;
      const extra = extras[value.slice('extra:'.length)];
      return extra === undefined ? undefined : extra > 0;
    },
  }),
  subjects.add({
    id: 'plan-card',
    label: 'Its cards in this battle',
    available: isFighting,
    fields(asking) {
      const slot = pickField(asking, 'Slot', SLOTS, 'slot');
      const pick = pickField(asking, 'Card or kind', [ANY_CARD, ...kindAndCardPicks(asking.game)]);
      return slot && pick && { slot: slot.id, value: pick.id, text: `${slot.text} will hold: ${pick.text}` };
    },
    ofPlan: (game, draft, clause) =>
      anyOf(
        (['weapon', 'defense'] as const)
          .filter((slot) => clause.slot === slot || clause.slot === 'either')
          .map((slot) => slotHolds(game, draft, slot, clause)),
      ),
  }),
  subjects.add(amountSubject('dial', 'Its dial in this battle', HIGHEST_DIAL, 0.5)),
  subjects.add(amountSubject('support', 'Its spice support in this battle', MOST_FORCES, 1)),
  subjects.add({
    id: 'shipment',
    label: 'Its shipment this turn',
    available: isChoosingShipment,
    fields({ form, game, name }) {
      const items = game.board.territories.map(({ id }) => id);
      const value = form.place('territory', { name: name('value'), label: 'Territory', items });
      const count = form.number({ name: name('count'), label: 'At least', min: 1, max: MOST_FORCES, preset: 1 });
      if (!value || count === undefined) return undefined;
      return {
        value,
        bound: { compare: 'at least', count },
        text: `you will ship at least ${count} to ${nameOf(value)}`,
      };
    },
    ofShipment: (territory, count, { value, bound }) => territory?.id === value && meets(count, bound),
  }),
];
