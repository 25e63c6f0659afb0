import { CARDS, isCardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { TANKS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { foeOf } from '../../easy/battle.ts';
import { isExposed } from '../../easy/places.ts';
import type { Know, Tactic } from '../../know.ts';
import { best, type Mind, strengthOf } from '../../mind.ts';
import { plannedCards } from './base-plans.ts';

const STRONG_LEADER = 5;
export const ABOUT_POISON: Answer = { subject1: 'hand', value1: 'kind:poison-weapon', count1: 1 };

/** 0 for a Worthless card, up to 4 for a weapon. */
export function cardValue(id: string): number {
  return isCardId(id) ? ['worthless', 'hero', 'special', 'defense', 'weapon'].indexOf(CARDS[id].role) : 0;
}

/** Whether the bot's hand is at its limit, even once `leaving` cards have gone. */
export function isHandFull(mind: Mind, leaving = 0): boolean {
  return mind.seat.handRoom + leaving <= 0;
}

/** The most valuable card of the form's `card` field, if it is worth more than `floor`. */
export function bestCard(mind: Mind, partial: Answer = {}, floor?: number): Answer | undefined {
  const card = best(mind.options('card', partial), cardValue, floor);
  return card ? { card } : undefined;
}

/** The least valuable card of the form's `card` field. */
export function worstCard(mind: Mind): Answer | undefined {
  const card = best(mind.options('card'), (id) => -cardValue(id));
  return card ? { card } : undefined;
}

/** For a free revival of one leader or some forces. */
export function bestRevival(mind: Mind, worthwhile: number): Answer | undefined {
  const leader = best(mind.options('revive'), strengthOf, STRONG_LEADER - 1);
  if (leader) return { revive: leader };
  return mind.forcesAt(TANKS) >= worthwhile ? { revive: 'forces' } : undefined;
}

/** For a power that a rival, or its ally, is using against the bot in battle. */
export function whenFighting(rival: FactionId): Tactic {
  return (mind) => {
    const foe = foeOf(mind);
    return foe && (foe.id === rival || foe.ally === rival) ? {} : undefined;
  };
}

/** Whose act the open window is about. */
export function actorOf(mind: Mind, topic: string | undefined): FactionId | undefined {
  return mind.own.decisions[0]?.about.find((moment) => moment.topic === topic)?.faction ?? undefined;
}

/** With a full hand, any harm to a rival is better than keeping the card. */
function cancelAnything(mind: Mind, topic: string | undefined): Answer | undefined {
  const actor = isHandFull(mind) && actorOf(mind, topic);
  return actor && !mind.isFriend(actor) && mind.chance.happens(0.1) ? {} : undefined;
}

function inHarmsWay(mind: Mind): number {
  const exposed = mind.table.forces.filter(({ faction, place }) => {
    const space = mind.board.findSpace(place);
    return faction === mind.me && space && isExposed(mind, space);
  });
  return exposed.reduce((sum, { count }) => sum + count, 0);
}

export const cards: Know = {
  cards: {
    lasgun: { kills: () => true, explodes: true },
    karama: { worth: 3.5 },
    hajr: { worth: 2.5 },
    'tleilaxu-ghola': { worth: 3 },
    'weather-control': { worth: 1 },
    'family-atomics': { worth: 0.5 },
    truthtrance: { worth: 0.5 },
  },
  reads: {
    ground(mind, ground) {
      if (ground.territory.behindShieldWall && mind.note('shield-wall')) ground.isOpen = true;
    },
  },
  planned: plannedCards,

  decisions: {
    'truthtrance.ask': (mind) => {
      const target = foeOf(mind)?.id;
      return target && { target, ...ABOUT_POISON };
    },
    'truthtrance.honour': () => ({ answer: 'cannot know' }),
  },
  offers: {
    'tleilaxu-ghola': (mind) => (mind.seat.decision?.kind === 'shipment.ship' ? bestRevival(mind, 4) : undefined),
    truthtrance: (mind) => (mind.seat.decision?.kind === 'battle.plan' ? {} : undefined),
    hajr: (mind) => (isHandFull(mind) ? {} : undefined),
    'karama.take': (mind) => (mind.own.spice < 4 && mind.cards('weapon').length === 0 ? {} : undefined),
  },
  reactions: {
    cancel: cancelAnything,
    'weather-control': (mind) => (inHarmsWay(mind) >= 3 ? { distance: 0 } : undefined),
    'family-atomics': (mind) => {
      const [arrakeen, carthag, wall] = ['arrakeen', 'carthag', 'shield-wall'].map((id) =>
        mind.presence(mind.board.territory(id)),
      );
      return [arrakeen, carthag, wall].every((presence) => presence?.own === 0 && presence.ally === 0) ? {} : undefined;
    },
    'karama-pays': (mind) => ((mind.table.auction?.bid?.amount ?? 0) >= 5 ? {} : undefined),
  },
};
