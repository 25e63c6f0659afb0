import type { Kit } from '../../kit.ts';
import { auctionLook } from './auction-look.ts';
import { cardRecord } from './card-record.ts';
import { kwisatzHaderach } from './kwisatz-haderach.ts';
import { prescience } from './prescience.ts';
import { atreidesSheet } from './sheet.ts';
import { atreidesSpecial } from './special-karama.ts';
import { spiceLook } from './spice-look.ts';

export const atreides: Kit = {
  always: [atreidesSheet, auctionLook, cardRecord, spiceLook, prescience],
  advanced: [kwisatzHaderach, atreidesSpecial],
};
