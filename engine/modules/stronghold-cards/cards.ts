import { MOBILE_STRONGHOLD } from '../../../shared/board/sites.ts';
import type { Effect } from '../../../shared/worlds.ts';

export const STRONGHOLD_CARD_IDS = [
  'arrakeen',
  'carthag',
  'habbanya-sietch',
  'sietch-tabr',
  'tueks-sietch',
  MOBILE_STRONGHOLD,
] as const;

/** A card has the id of its stronghold. */
export type StrongholdCardId = (typeof STRONGHOLD_CARD_IDS)[number];

export const STRONGHOLD_CARDS: Readonly<Record<StrongholdCardId, Effect>> = {
  arrakeen: { rule: 'STR-5', text: 'The bank pays the first 2 spice of your support.' },
  carthag: { rule: 'STR-6', text: 'If you play no poison weapon, your projectile defense also works as a Snooper.' },
  'habbanya-sietch': { rule: 'STR-8', text: 'You win ties.' },
  'sietch-tabr': { rule: 'STR-9', text: 'If you win, take spice equal to the opposing dial, rounded down.' },
  'tueks-sietch': { rule: 'STR-10', text: 'Win or lose, take 2 spice for each Worthless card in your plan.' },
  [MOBILE_STRONGHOLD]: {
    rule: 'STR-12',
    text: 'Name another stronghold that you control, and have the effect of its card.',
  },
};
