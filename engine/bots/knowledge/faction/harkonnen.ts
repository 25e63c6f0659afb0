import { type FactionId, isFactionId } from '../../../../shared/factions.ts';
import type { Answer } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, strengthOf } from '../../mind.ts';
import { cardValue, whenFighting } from '../card/base.ts';

const STRONG_CAPTIVE = 4;

function giveBack(mind: Mind): Answer | undefined {
  const field = mind.field('cards');
  if (field?.type !== 'some') return undefined;
  const worth = (value: string): number => {
    const [card = '', copy] = value.split('#');
    return cardValue(card) - (copy ? 3 : 0);
  };
  return {
    cards: field.options
      .map(({ value }) => value)
      .sort((a, b) => worth(a) - worth(b))
      .slice(0, field.min),
  };
}

function raid(mind: Mind): Answer | undefined {
  if (mind.cards('worthless').length === 0) return undefined;
  const held = (id: FactionId): number => (mind.isFriend(id) ? 0 : (mind.faction(id)?.handSize ?? 0));
  const victim = best(mind.options('victim').filter(isFactionId), held, 2);
  return victim && { victim };
}

export const harkonnen: Know = {
  factions: { harkonnen: { purse: 4, cardNeed: 1.6, traitors: 4, lendsTraitors: true, partner: -4 } },

  decisions: {
    'harkonnen.capture': () => ({}),
    'harkonnen.captive': (mind) => ({
      fate: strengthOf(mind.note('captive-drawn')?.facts.leader) >= STRONG_CAPTIVE ? 'keep' : 'execute',
    }),
    'harkonnen.give-back': giveBack,
  },
  offers: {
    'harkonnen.special': raid,
  },
  reactions: {
    'cancel:harkonnen.ally-traitor': whenFighting('harkonnen'),
    'cancel:harkonnen.capture': whenFighting('harkonnen'),
  },
};
