import type { FactionId } from './factions.ts';
import type { DecisionPrompt, PublicView } from './view.ts';

/** Something that a game's windows can be about. */
export interface WindowTopic {
  topic: string;
  title: string;
  /** Whose power it is. */
  faction: FactionId | null;
}

/** What a seat has asked the server to do for it. Nobody else sees them. */
export interface Orders {
  /** Topics of windows that the seat need not be asked about. */
  waivedTopics: string[];
  /** Factions whose acts it need not be asked about. */
  waivedRivals: FactionId[];
  /** Topics whose countdowns it holds from the start. These are never waived. */
  heldTopics: string[];
  /** Holds every countdown that is not waived. */
  holdAll: boolean;
  claimCharity: boolean;
  freeRevivals: boolean;
  readyInRevival: boolean;
  doneInNexus: boolean;
  /** For one card of one turn: raise by the least, up to this much spice, and then pass. */
  bid: { turn: number; card: number; upTo: number } | null;
  /** The turn in whose auction it passes on every card that `bid` does not name. */
  passAuction: number | null;
}

export const DEFAULT_ORDERS: Readonly<Orders> = Object.freeze({
  waivedTopics: [],
  waivedRivals: [],
  heldTopics: [],
  holdAll: false,
  claimCharity: true,
  freeRevivals: false,
  readyInRevival: false,
  doneInNexus: false,
  bid: null,
  passAuction: null,
});

type About = DecisionPrompt['about'];

function namesHeldTopic(orders: Orders, about: About): boolean {
  return about.some(({ topic }) => orders.heldTopics.includes(topic));
}

/** Whether the orders pass a window that is about these things. */
export function isWaived(orders: Orders, about: About): boolean {
  if (about.length === 0 || namesHeldTopic(orders, about)) return false;
  return about.every(
    ({ topic, faction }) =>
      orders.waivedTopics.includes(topic) || (faction !== null && orders.waivedRivals.includes(faction)),
  );
}

export function isHeldInAdvance(orders: Orders, about: About): boolean {
  return namesHeldTopic(orders, about) || (orders.holdAll && !isWaived(orders, about));
}

/** The most that the orders bid on the card that is up: 0 to pass, or null if they leave it to the player. */
export function bidLimit({ bid, passAuction }: Orders, { turn, auction }: PublicView): number | null {
  // Raising by the least makes no sense where there is just one chance.
  if (bid?.turn === turn && bid.card === auction?.number) return bid.upTo > 0 && auction.lot?.oneBid ? null : bid.upTo;
  return passAuction === turn ? 0 : null;
}
