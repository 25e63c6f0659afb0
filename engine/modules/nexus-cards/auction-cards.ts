import type { Kit } from '../../kit.ts';

export const auctionCards: Kit = {};
