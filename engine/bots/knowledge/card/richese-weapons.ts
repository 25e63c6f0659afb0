import { CARDS } from '../../../../shared/cards.ts';
import type { SideView } from '../../../../shared/view.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { strengthOf } from '../../mind.ts';

/** The revealed plans: the bot's own, and its foe's. */
function plansOf({ table: { battle }, me }: Mind): Record<'own' | 'theirs', SideView['plan'] | undefined> {
  const sides = battle ? [battle.aggressor, battle.defender] : [];
  return {
    own: sides.find(({ faction }) => faction === me)?.plan,
    theirs: sides.find(({ faction }) => faction !== me)?.plan,
  };
}

export const richeseWeapons: Know = {
  cards: {
    'mirror-weapon': { worth: 2.5, mirrors: true, spent: true },
    'stone-burner': { worth: 4, byUndialed: true, spent: true },
    'portable-snooper': { worth: 3.5, spent: true },
    'richese-karama': { worth: 3.5 },
  },

  decisions: {
    'stone-burner': (mind) => {
      const { own, theirs } = plansOf(mind);
      return {
        effect: strengthOf(theirs?.leader ?? undefined) >= strengthOf(own?.leader ?? undefined) ? 'kill' : 'spare',
      };
    },
  },
  reactions: {
    'portable-snooper': (mind) => {
      const { own, theirs } = plansOf(mind);
      const weapon = theirs?.weapon === 'mirror-weapon' ? own?.weapon : theirs?.weapon;
      const stopsIt =
        weapon === 'chemistry' || (weapon && CARDS[weapon].kinds.every((kind) => kind === 'poison-weapon'));
      return stopsIt ? {} : undefined;
    },
  },
};
