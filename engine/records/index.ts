import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';
import { CARD_RECORDER, type Records } from '../../shared/records.ts';
import { gameOf } from '../games.ts';
import type { GameState } from '../kernel/state.ts';
import { view } from '../views.ts';
import { cardRecord, openCards } from './cards.ts';
import { dealRecords, tellsOfDeals } from './deals.ts';
import { tellsOfCards } from './sightings.ts';

/** Whether an entry matters to a viewer's records. The others need not be kept for them. */
export function isOnRecord(entry: LogEntry, viewer: FactionId | null): boolean {
  return tellsOfDeals(entry) || (viewer === CARD_RECORDER && tellsOfCards(entry));
}

/** Takes what a viewer sees now, and returns what makes its records of that and of its log up to now. */
export function recorder(state: GameState, viewer: FactionId | null): (log: readonly LogEntry[]) => Records {
  const seen = viewer === CARD_RECORDER ? view(state, viewer) : null;
  const open = openCards(gameOf(state));
  return (log) => ({ deals: dealRecords(log), cards: seen?.seat ? cardRecord(log, seen, seen.seat, open) : null });
}
