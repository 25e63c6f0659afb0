import { planner } from '../battle/planner.ts';
import { AUCTION_KINDS, auctionPanel } from '../market/bidding.ts';
import { revivalPanel } from '../market/revival.ts';
import { dealPanel } from './deal.ts';
import { journeyPanel } from './journey.ts';
import type { Panel } from './panel.ts';

/** Purpose-made panels by the kind of decision or offer. Any other kind gets the generic controls. */
export const PANELS: Readonly<Record<string, Panel>> = {
  ...Object.fromEntries(AUCTION_KINDS.map((kind) => [kind, auctionPanel])),
  'revival.ready': revivalPanel,
  'revival.forces': revivalPanel,
  'shipment.ship': journeyPanel,
  'shipment.move': journeyPanel,
  'battle.plan': planner,
  'deal.propose': dealPanel,
};
