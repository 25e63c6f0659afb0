import type { Site, SpaceId, TerritoryId } from './board/index.ts';
import type { CardId } from './cards.ts';
import type { FactionId } from './factions.ts';
import type { Stack } from './forces.ts';
import type { LeaderId } from './leaders.ts';
import type { Statement } from './log.ts';
import type { ModuleId } from './modules.ts';
import type { RuleSet } from './options.ts';
import type { Phase } from './phases.ts';
import type { Effect, WorldId } from './worlds.ts';

/** A standing fact from a faction, card or module. The client shows any note without knowing its topic. */
export interface Note extends Statement {
  topic: string;
  /** Where it belongs on the screen; a `faction` note goes on the seat of `facts.faction`. */
  area: 'table' | 'faction' | 'auction' | 'battle';
}

/** A marker on the map that is not a force. */
export interface Token {
  /** What its back shows, such as `terror`. */
  kind: string;
  /** A space or a territory. */
  place: string;
  owner: FactionId | null;
  /** The id of its face: a faction's, a number or a name. Null if it has none, or lies face down to this viewer. */
  face: string | null;
  /** Its name, and what it does as far as this viewer knows. */
  title: string;
  text: string;
  rule: string;
}

/** A module's card that a faction holds. */
export interface ModuleCard {
  /** What its back shows, such as `nexus`. */
  kind: string;
  holder: FactionId;
  /** Null if it lies face down to this viewer. */
  face: string | null;
  title: string;
  effects: (Effect & { label: string; active: boolean })[];
}

/** The forces on a Homeworld are in `forces`, and its printed facts in `WORLDS`. */
export interface WorldView {
  id: WorldId;
  population: number;
  high: boolean;
  occupier: FactionId | null;
}

export interface LeaderView {
  id: LeaderId;
  alive: boolean;
  deaths: number;
  /** The territory it is tied to for this Battle phase. */
  foughtIn: TerritoryId | null;
}

/** The strongholds that count for a faction and its ally, and how many would win at the Mentat Pause (VIC-2). */
export interface VictoryCount {
  held: number;
  needed: number;
}

export interface FactionView {
  id: FactionId;
  /** The sector of its player circle. */
  sector: number;
  ally: FactionId | null;
  handSize: number;
  handLimit: number;
  /** Spice that waits in front of its shield until the Mentat Pause. */
  bribes: number;
  /** The strongholds it controls. */
  strongholds: TerritoryId[];
  /** Further strongholds that it counts toward victory without holding them. */
  extraStrongholds: number;
  victory: VictoryCount;
  leaders: LeaderView[];
  /** Traitor cards it has called and still holds. */
  shownTraitors: (LeaderId | CardId)[];
}

/** The terms on which a faction auctions a card of its own. */
export interface LotView {
  source: string;
  /** Completes "Bid on …". */
  name: string;
  seller: FactionId;
  method: string;
  /** Whether each faction has just one chance to bid. */
  oneBid: boolean;
  /** The card, if it lies face up. */
  card: CardId | null;
}

export interface AuctionView {
  /** Which card of the phase this is, from 1. */
  number: number;
  /** Cards still in the row behind it. */
  remaining: number;
  bid: { faction: FactionId; amount: number } | null;
  passed: FactionId[];
  /** Every faction, with room or not, in the order in which it bids on this card. */
  order: FactionId[];
  /** Who has bid or passed on this card. */
  acted: FactionId[];
  /** The bidding is over, and the card is being paid for. */
  won: boolean;
  /** Absent for a card of the row. */
  lot?: LotView;
}

export interface BattlePlan {
  /** A leader, or the card that stands in for one. */
  leader: LeaderId | CardId | null;
  weapon: CardId | null;
  defense: CardId | null;
  dial: number;
  support: number;
  /** Additions that a faction or module allows, by field name. */
  extras: Record<string, number>;
}

export interface Term {
  /** Reads after the amount, as in "3 dialed". */
  label: string;
  amount: number;
}

export interface SideView {
  faction: FactionId;
  /** An ally whose forces stand beside the combatant's. */
  partner?: FactionId;
  sealed: boolean;
  /** Null until the plans are revealed. */
  plan: BattlePlan | null;
  callsTraitor: boolean;
  /** Null until the result, and when a traitor or an explosion decides. */
  total: number | null;
  /** What the total is made of. */
  sum: Term[];
  leaderKilled: boolean;
  /** The card that killed the leader, unless a traitor or an explosion did. */
  killedBy?: CardId;
}

export interface BattleView {
  territory: TerritoryId;
  aggressor: SideView;
  defender: SideView;
  outcome: { winner: FactionId | null; explosion: boolean; bounty: number } | null;
  /** The rule that gives the outcome, once there is one. */
  rule?: string;
}

/** How the answers to a pause are taken. */
export type Manner =
  /** Each answer acts at once. */
  | 'open'
  /** Answers act together, and the table sees who has given one. */
  | 'sealed'
  /** Answers act together, and nobody sees who has given one. */
  | 'hidden'
  /** A hidden chance to react, which most will let pass. */
  | 'window';

/** Whether the table is kept from seeing who has answered. */
export function isSecret(manner: Manner): boolean {
  return manner === 'hidden' || manner === 'window';
}

export interface Waiting {
  /** Rises with every pause. */
  serial: number;
  kind: string;
  title: string;
  rule: string;
  manner: Manner;
  /** Who has yet to answer or, in a hidden pause or a window, everyone who was asked. */
  factions: FactionId[];
}

export interface GameResult {
  winners: FactionId[];
  rule: string;
  /** Completes "They win …". */
  how: string;
}

export interface PublicView {
  rules: RuleSet;
  modules: ModuleId[];
  turn: number;
  phase: Phase;
  /** Null until the first storm is placed. */
  storm: number | null;
  stormOrder: FactionId[];
  /** In the order of their circles. */
  factions: FactionView[];
  /** Territories that are not printed on the board; see `boardWith`. */
  sites: Site[];
  /** Every force: on the board, in reserves and in the Tanks. */
  forces: Stack[];
  spice: Record<SpaceId, number>;
  tokens: Token[];
  worlds: WorldView[];
  moduleCards: ModuleCard[];
  decks: {
    treachery: number;
    treacheryDiscards: number;
    spice: number;
    /** The marked space of each spice pile's latest territory card, where the next worm would appear. */
    lastBlows: (SpaceId | null)[];
  };
  auction: AuctionView | null;
  /** The battle being fought. */
  battle: BattleView | null;
  /** The latest finished battle, until forces next ship, so that its result can still be read. */
  lastBattle: BattleView | null;
  notes: Note[];
  waiting: Waiting | null;
  result: GameResult | null;
}

/** A decision or an offer. Its form comes from a quote. */
export interface Prompt {
  id: string;
  kind: string;
  title: string;
  rule: string;
}

export interface DecisionPrompt extends Prompt {
  manner: Manner;
  /** In a window, what can be reacted to and whose act it is. */
  about: { topic: string; faction: FactionId | null }[];
}

export interface OfferPrompt extends Prompt {
  /** It belongs with what is happening now, so show it beside the decision and not in a menu. */
  featured: boolean;
}

export interface SeatView {
  faction: FactionId;
  spice: number;
  hand: CardId[];
  traitors: (LeaderId | CardId)[];
  /** Its own leaders as they really are, and any others that it holds. */
  leaders: (LeaderView & { owner: FactionId; holder: FactionId | null })[];
  /** What it has pledged to its ally, and what its ally has pledged to it. */
  pledge: number;
  allyPledge: number;
  /** Its sealed plan in the current battle. */
  plan: BattlePlan | null;
  /** Every token on the map, with the faces that this seat knows. */
  tokens: Token[];
  /** The same for the modules' cards. */
  moduleCards: ModuleCard[];
  notes: Note[];
  /** What the table waits for from this seat. */
  decisions: DecisionPrompt[];
  /** Optional plays that make nobody wait. */
  offers: OfferPrompt[];
}

export interface View extends PublicView {
  /** Null for a spectator. */
  seat: SeatView | null;
}
