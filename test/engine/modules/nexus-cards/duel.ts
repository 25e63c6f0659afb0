import { expect } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { swappedBefore } from '../../cards/richese/piles.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

export const FIELD = 'red-chasm:7';

/** The first two factions fight with 4 forces each. */
export function duel(factions: FactionId[], more: Partial<Position> = {}): Table {
  const forces = Object.fromEntries(factions.slice(0, 2).map((faction) => [faction, { [FIELD]: 4 }]));
  return scenario({ factions, modules: ['nexus-cards'], phase: 'battle', forces, ...more });
}

export function held(table: Table, seat: FactionId): FactionId | undefined {
  return table.state.slices.nexusCards?.held.find(({ holder }) => holder === seat)?.card;
}

export function traitorsOf(table: Table, seat: FactionId): string[] {
  return gameOf(table.state).faction(seat).traitors.toSorted();
}

export function seenBy(table: Table, viewer: FactionId | null): string {
  return JSON.stringify([table.view(viewer), table.story(viewer)]);
}

/** Nobody can tell, from the open window or from this answer to it, which Nexus card another seat holds. */
export function expectCardsHidden(table: Table, seat: FactionId, answer: Answer = PASS): void {
  expect(table.waitingFor).toBe('window');
  expect(swappedBefore(table, seat, answer)).toContain('nexus-card');
}
