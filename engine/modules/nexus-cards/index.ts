import { joinKits, type Kit } from '../../kit.ts';
import { auctionCards } from './auction-cards.ts';
import { battleCards } from './battle-cards.ts';
import { nexusDeckRules } from './deck.ts';
import { nexusDraws } from './draw.ts';
import { emperorCard } from './emperor/index.ts';
import { otherCards } from './other-cards.ts';
import { shippingCards } from './shipping-cards.ts';

export const nexusCards: Kit = joinKits(
  { always: [nexusDeckRules, nexusDraws] },
  emperorCard,
  battleCards,
  shippingCards,
  auctionCards,
  otherCards,
);
