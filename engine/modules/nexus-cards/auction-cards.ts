import { topics } from '../../kernel/windows.ts';
import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { ixianBetrayal } from './auctions/ixian-betrayal.ts';
import { ixianSecretAlly } from './auctions/ixian-secret-ally.ts';
import { richeseBetrayal } from './auctions/richese-betrayal.ts';

/** The Ixian and Richese cards in Bidding. */
export const auctionCards: Kit = joinKits(
  { always: [[topics.add({ topic: 'sale-agreed', title: 'A Nexus card could change a sale', faction: null })]] },
  ifSeated('ixians', { always: [ixianBetrayal] }),
  ifAbsent('ixians', { always: [ixianSecretAlly] }),
  ifSeated('richese', { always: [richeseBetrayal] }),
);
