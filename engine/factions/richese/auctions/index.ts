import type { Kit } from '../../../kit.ts';
import { blackMarketSale } from './black-market.ts';
import { cacheAuction } from './cache-auction.ts';
import { silentBidding } from './silent.ts';
import { richeseSpecial } from './special-karama.ts';
import { sellersPrice } from './terms.ts';

export const richeseAuctions: Kit = {
  always: [cacheAuction, silentBidding, sellersPrice],
  advanced: [blackMarketSale, richeseSpecial],
};
