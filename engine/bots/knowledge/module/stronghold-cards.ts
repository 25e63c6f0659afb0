import type { Know } from '../../know.ts';

/** The cards that help to win a battle come before those that only pay. */
const PREFERRED = ['arrakeen', 'habbanya-sietch', 'carthag', 'sietch-tabr', 'tueks-sietch'];

export const strongholdCards: Know = {
  decisions: {
    'stronghold-cards.copy': (mind) => {
      const options = mind.options('stronghold');
      const stronghold = PREFERRED.find((card) => options.includes(card));
      return stronghold ? { stronghold } : undefined;
    },
  },
};
