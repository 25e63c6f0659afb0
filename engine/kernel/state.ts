import type { Site, SpaceId, TerritoryId } from '../../shared/board/index.ts';
import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Stack } from '../../shared/forces.ts';
import type { Answer } from '../../shared/forms.ts';
import type { LeaderId } from '../../shared/leaders.ts';
import type { GameOptions } from '../../shared/options.ts';
import type { Phase } from '../../shared/phases.ts';
import type { GameResult } from '../../shared/view.ts';
import type { ChanceState } from './chance.ts';

/** The version of the saved shape. A change that old saves do not fit raises it and adds a migration. */
export const FORMAT = 1;

/** Pending work: a registered name and its data. The data holds public facts only; secrets live in declared fields. */
export interface Step {
  kind: string;
}

/** One question put to one or more seats. */
export interface Pause {
  serial: number;
  /** The height of the stack when it opened. Steps above that interrupt it. */
  depth: number;
  decision: Step;
  asked: FactionId[];
  /** The decision id of each seat that has yet to answer. */
  open: Partial<Record<FactionId, string>>;
  /** Answers that wait for the others. */
  answers: Partial<Record<FactionId, Answer>>;
}

/** A traitor card shows a leader, or a card that stands in for one. */
export type TraitorId = LeaderId | CardId;

export interface FactionState {
  id: FactionId;
  sector: number;
  ally: FactionId | null;
  spice: number;
  bribes: number;
  pledge: number;
  hand: CardId[];
  traitors: TraitorId[];
  shownTraitors: TraitorId[];
}

export interface LeaderState {
  id: LeaderId;
  /** Whom it serves, and returns to from captivity: its own faction, unless another has revived it. */
  owner: FactionId;
  /** Who may play it. A dead leader is held by its own faction. */
  holder: FactionId | null;
  alive: boolean;
  deaths: number;
  foughtIn: TerritoryId | null;
  /** Set while its fate is secret: who knows it, and the deaths that the others have seen. */
  veil: { knownTo: FactionId[]; deaths: number } | null;
}

/** How long a mark lasts. An action is one auction, shipment, move or worm. */
export type Span = 'game' | 'turn' | 'phase' | 'battle' | 'action';

/** The state of phases and plug-ins, by name. Each adds its own entry to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Slices {}

export interface GameState {
  format: typeof FORMAT;
  options: GameOptions;
  chance: ChanceState;
  turn: number;
  phase: Phase;
  storm: number | null;
  stormOrder: FactionId[];
  factions: FactionState[];
  leaders: LeaderState[];
  /** Replaced, never changed in place, when one moves. */
  sites: readonly Site[];
  forces: Stack[];
  spice: Record<SpaceId, number>;
  /** Decks are drawn from the end. */
  treacheryDeck: CardId[];
  treacheryDiscards: CardId[];
  removedCards: CardId[];
  traitorDeck: TraitorId[];
  /** Public counts of what has been used, granted or cancelled. */
  marks: Record<Span, Record<string, number>>;
  slices: Partial<Slices>;
  /** The next step is last. */
  stack: Step[];
  /** Only the last takes answers; those before it are interrupted. */
  pauses: Pause[];
  serial: number;
  result: GameResult | null;
}
