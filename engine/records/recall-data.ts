import type { CardId } from '../../shared/cards.ts';
import { FACTION_IDS, type FactionId } from '../../shared/factions.ts';
import { LEADERS } from '../../shared/leaders.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { Recall } from './recall.ts';

const TRAITORS: readonly string[] = [...Object.keys(LEADERS), 'cheap-hero'];

/** A recall at one moment, as plain JSON. */
export interface RecallData {
  factions: Partial<Record<FactionId, { spice: number; holds: CardId[]; notTraitors: string[] }>>;
  thisPhase: LogEntry[];
}

export function recallData(recall: Recall): RecallData {
  const factions: RecallData['factions'] = {};
  for (const id of FACTION_IDS) {
    const notTraitors = TRAITORS.filter((leader) => !recall.mayHoldTraitor(id, leader));
    factions[id] = { spice: recall.spice(id), holds: [...recall.holds(id)], notTraitors };
  }
  return { factions, thisPhase: [...recall.thisPhase] };
}

export function recallFrom({ factions, thisPhase }: RecallData): Recall {
  return {
    spice: (faction) => factions[faction]?.spice ?? 0,
    holds: (faction) => factions[faction]?.holds ?? [],
    mayHoldTraitor: (faction, leader) => !factions[faction]?.notTraitors.includes(leader),
    thisPhase,
  };
}
