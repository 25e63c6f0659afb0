import { CARDS, type CardId, type CardKind, isCardId } from '../../../../shared/cards.ts';
import { isLeaderId, LEADERS } from '../../../../shared/leaders.ts';
import { isSkillId, type SkillId } from '../../../../shared/skills.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import type { Reading } from '../../strategy/battle/reading.ts';
import type { Strategist } from '../../strategy/strategist.ts';

/** The card without which a skill has no battle effect. */
const NEEDS: Partial<Record<SkillId, CardKind>> = {
  warmaster: 'worthless',
  'master-of-assassins': 'poison-weapon',
  'swordmaster-of-ginaz': 'projectile-weapon',
  'killer-medic': 'poison-defense',
  'prana-bindu-adept': 'projectile-defense',
  planetologist: 'special',
};

/** Skills whose passive effect helps another leader's battle. */
const HELPS_FROM_FRONT: readonly SkillId[] = [
  'warmaster',
  'master-of-assassins',
  'swordmaster-of-ginaz',
  'killer-medic',
  'prana-bindu-adept',
  'diplomat',
  'rihani-decipherer',
  'suk-graduate',
];

function canUse(mind: Mind, skill: SkillId): boolean {
  const kind = NEEDS[skill];
  return !kind || mind.own.hand.some((card) => CARDS[card].kinds.includes(kind));
}

/** The leader that the bot has taken behind its shield for this battle. */
export function skilledFighter(mind: Mind): string | undefined {
  return mind.note(`skill-behind-${mind.me}`)?.facts.leader;
}

/** Whether a skill that the bot holds adds strength for this card. */
export function earnsBonus(mind: Mind, card: CardId): boolean {
  return mind.table.moduleCards.some(({ kind, holder, face }) => {
    const needed = kind === 'skill' && holder === mind.me && isSkillId(face) && NEEDS[face];
    return needed && CARDS[card].kinds.includes(needed);
  });
}

/** A skill whose card is in hand comes first, and one that lacks its card last. */
function chooseSkill(mind: Mind): string {
  const worth = (skill: SkillId): number => (NEEDS[skill] ? (canUse(mind, skill) ? 5 : 0) : 1) + mind.chance.below(4);
  return best(mind.options('skill').filter(isSkillId), worth) ?? '';
}

function choosePosition(mind: Mind): string {
  const card = mind.table.moduleCards.find(
    ({ kind, holder, effects }) => kind === 'skill' && holder === mind.me && effects.some(({ active }) => active),
  );
  const skill = card?.face;
  if (!isSkillId(skill) || !mind.options('position').includes('front')) return 'behind';
  const stays = !canUse(mind, skill) || (HELPS_FROM_FRONT.includes(skill) && mind.chance.happens(0.4));
  return stays ? 'front' : 'behind';
}

function cardsOffered(mind: Mind): CardId[] {
  return mind.options('card').filter(isCardId);
}

/** What a skill adds to its own leader's strength, given the card that it needs (SKL-18, SKL-33, SKL-35). */
const STRENGTHS: Partial<Record<SkillId, number>> = {
  warmaster: 3,
  'master-of-assassins': 3,
  'swordmaster-of-ginaz': 3,
  'killer-medic': 3,
  'prana-bindu-adept': 3,
  planetologist: 2,
  mentat: 2,
};

function readSkills(mind: Strategist, reading: Reading): void {
  const leader = skilledFighter(mind);
  const skill = mind.table.moduleCards.find(({ kind, holder }) => kind === 'skill' && holder === mind.me)?.face;
  if (!leader || !isSkillId(skill) || reading.own.faction !== mind.me) return;
  // A Bureaucrat takes from the foe's total, which comes to the same (SKL-23).
  const strength =
    skill === 'bureaucrat'
      ? mind.board.strongholds.filter((place) => mind.presence(place).enemies.includes(reading.foe.faction)).length
      : (STRENGTHS[skill] ?? 0);
  const needed = NEEDS[skill];
  reading.knacks.push((plan) => {
    const isMet = !needed || [plan.weapon, plan.defense].some((card) => card && CARDS[card].kinds.includes(needed));
    return plan.leader === leader && isMet ? strength : 0;
  });
}

export const leaderSkills: Know = {
  reads: { battle: readSkills },

  decisions: {
    'skills.choose': (mind) => ({
      skill: chooseSkill(mind),
      leader:
        best(mind.options('leader').filter(isLeaderId), (id) => LEADERS[id].strength + mind.chance.below(3)) ?? '',
    }),
    'skills.draw': () => ({}),
    'skills.keep': (mind) => ({ skill: chooseSkill(mind) }),
    'skills.position': (mind) => ({ position: choosePosition(mind) }),
    'skills.mentat-question': (mind) => {
      const card = best(cardsOffered(mind), (id) => (mind.own.hand.includes(id) ? -1 : mind.chance.below(100)));
      return card && { card };
    },
    // It keeps its weapons and defenses secret if it can.
    'skills.mentat-answer': (mind) => {
      const card = best(cardsOffered(mind), (id) => Number(!['weapon', 'defense'].includes(CARDS[id].role)));
      return card && { card };
    },
  },
};
