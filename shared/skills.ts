import type { Effect } from './worlds.ts';

export interface SkillFacts {
  name: string;
  /** Works while the skilled leader stands in front of the shield. */
  passive: Effect;
  /** Works when the skilled leader is in the plan, and survives. */
  battle: Effect;
}

function cardBonus(name: string, card: string): SkillFacts {
  return {
    name,
    passive: { rule: 'SKL-18', text: `Your other leaders have +1 strength when you play ${card}.` },
    battle: { rule: 'SKL-18', text: `This leader has +3 strength when you play ${card}.` },
  };
}

const FACTS = {
  bureaucrat: {
    name: 'Bureaucrat',
    passive: {
      rule: 'SKL-21',
      text: 'Once a phase, when another faction pays a third 5 or more spice, you may send 2 of it to the bank.',
    },
    battle: { rule: 'SKL-23', text: "The opponent's total drops by 1 for each stronghold that it has forces in." },
  },
  diplomat: {
    name: 'Diplomat',
    passive: {
      rule: 'SKL-27',
      text: "If you play no defense, a Worthless card in your plan may copy the opponent's defense. It is then discarded.",
    },
    battle: {
      rule: 'SKL-29',
      text: "If you lose, undialed forces up to this leader's strength may retreat to an empty adjacent territory that is no stronghold.",
    },
  },
  'killer-medic': cardBonus('Killer Medic', 'a poison defense'),
  'master-of-assassins': cardBonus('Master of Assassins', 'a poison weapon'),
  mentat: {
    name: 'Mentat',
    passive: {
      rule: 'SKL-31',
      text: 'Before plans, you may name a weapon. Your opponent shows you that card or, lacking it, another.',
    },
    battle: { rule: 'SKL-33', text: 'This leader has +2 strength.' },
  },
  planetologist: {
    name: 'Planetologist',
    passive: {
      rule: 'SKL-34',
      text: 'Your move may go 1 territory further, up to 3, or bring forces from two territories to one.',
    },
    battle: {
      rule: 'SKL-35',
      text: 'Play a green Special card, not a Cheap Hero, in the weapon slot for +2 strength. It is then discarded.',
    },
  },
  'prana-bindu-adept': cardBonus('Prana Bindu Adept', 'a projectile defense'),
  'rihani-decipherer': {
    name: 'Rihani Decipherer',
    passive: { rule: 'SKL-37', text: 'After you win a battle, look at 2 random cards of the Traitor Deck.' },
    battle: {
      rule: 'SKL-38',
      text: 'If you win, you may draw 2 Traitor Cards and keep 1 in place of one that you have never called.',
    },
  },
  sandmaster: {
    name: 'Sandmaster',
    passive: { rule: 'SKL-40', text: 'Take 1 spice from each territory with spice that you move into or through.' },
    battle: { rule: 'SKL-42', text: 'If you win in a territory with spice, 3 spice are added there.' },
  },
  smuggler: {
    name: 'Smuggler',
    passive: { rule: 'SKL-43', text: 'When you ship from off-planet to an empty territory, 1 more force may go free.' },
    battle: { rule: 'SKL-44', text: "Win or lose, take spice from the territory, up to this leader's strength." },
  },
  'spice-banker': {
    name: 'Spice Banker',
    passive: {
      rule: 'SKL-24',
      text: 'Once a phase, when another faction pays the bank 4 or more spice, you gain 1 at the Mentat Pause.',
    },
    battle: {
      rule: 'SKL-25',
      text: 'Add 1 to 3 of your spice to the plan, and this leader has that much more strength.',
    },
  },
  'suk-graduate': {
    name: 'Suk Graduate',
    passive: { rule: 'SKL-46', text: 'After you win a battle, 1 lost force goes to your reserves, not the Tanks.' },
    battle: {
      rule: 'SKL-47',
      text: 'If you win, save up to 3 lost forces: the first stays in the territory, and the others go to your reserves.',
    },
  },
  'swordmaster-of-ginaz': cardBonus('Swordmaster of Ginaz', 'a projectile weapon'),
  warmaster: cardBonus('Warmaster', 'a Worthless card'),
} satisfies Record<string, SkillFacts>;

export type SkillId = keyof typeof FACTS;

export const SKILLS: Readonly<Record<SkillId, SkillFacts>> = FACTS;

export function isSkillId(id: string | null | undefined): id is SkillId {
  return typeof id === 'string' && Object.hasOwn(SKILLS, id);
}

export const SKILL_IDS: readonly SkillId[] = Object.keys(SKILLS).filter(isSkillId);
