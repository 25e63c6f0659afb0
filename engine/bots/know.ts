import type { TerritoryId } from '../../shared/board/index.ts';
import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Answer } from '../../shared/forms.ts';
import type { Mind } from './mind.ts';
import type { Reading } from './strategy/battle/reading.ts';
import type { Ground } from './strategy/ground.ts';
import type { CardSense, FactionSense } from './strategy/lore.ts';
import type { Strategist } from './strategy/strategist.ts';

/** The part of an answer that a bot cares about, or undefined if it has no wish. */
export type Tactic<Thinker = Mind> = (mind: Thinker, topic?: string) => Answer | undefined;

/** What a bot knows how to do, by the kind of decision, the id of an offer or the id of a reaction (`id:topic` or `id`). */
export interface Repertoire<Thinker> {
  decisions?: Record<string, Tactic<Thinker>>;
  offers?: Record<string, Tactic<Thinker>>;
  reactions?: Record<string, Tactic<Thinker>>;
}

/** The chance that a faction holds a stronghold at the end of the turn. */
export type Holds = (faction: FactionId, stronghold: TerritoryId) => number;

/** A faction that may win a last turn without a victor. The lowest rank has the first claim. */
export interface Heir {
  faction: FactionId;
  rank: number;
  /** Its chance as the board stands, and while that turn is far off. */
  chance(holds: Holds): number;
  usual: number;
}

/** How a faction, card or module changes a strategist's reading of the table. */
export interface Reads {
  /** The distance of the next storm, if the seat has seen it. */
  storm?(mind: Strategist): number | undefined;
  ground?(mind: Strategist, ground: Ground): void;
  /** What it is worth to be left with some number of reserves, beyond the forces themselves. */
  reserves?(mind: Strategist): ((count: number) => number) | undefined;
  /** The forces that a route lands for the price of one. */
  cargo?(mind: Strategist, route: string): number | undefined;
  /** What a card in the seat's hand is worth to it, where that is not the usual. */
  card?(mind: Strategist, card: CardId): number | undefined;
  battle?(mind: Strategist, reading: Reading): void;
  heir?(mind: Strategist): Heir | undefined;
  /** A faction that wins with its ally if they stand together in this many strongholds. */
  union?(mind: Strategist): { faction: FactionId; needed: number } | undefined;
  /** The forces under the seat's own face-down token. */
  token?(mind: Strategist): number | undefined;
  /** A faction whose win this turn would be the seat's own. */
  proxy?(mind: Strategist): FactionId | undefined;
}

/** What bots know of one faction, card or module. Every level has its tactics, unless `planned` replaces one. */
export interface Know extends Repertoire<Mind> {
  /** For the levels from `medium` up. */
  planned?: Repertoire<Strategist>;
  reads?: Reads;
  factions?: Partial<Record<FactionId, FactionSense>>;
  cards?: Partial<Record<CardId, CardSense>>;
}
