import { expect } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import { nexusCardOf } from '../../../../engine/modules/nexus-cards/deck.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Table } from '../../scenario.ts';

export function cardOf(table: Table, seat: FactionId): FactionId | undefined {
  return nexusCardOf(gameOf(table.state), seat);
}

/** Runs the swap test before a seat's answer, or its play of an offer, and makes sure that Nexus cards were swapped. */
export function expectHidden(table: Table, seat: FactionId, answer: Answer = PASS, offer?: string): void {
  const counts: SwapCounts = {};
  const chance = Chance.from('nexus cards');
  const next = { seat, decision: offer ?? table.decisionOf(seat), answer };
  for (let round = 0; round < 4; round++) swapTest(gameOf(table.state), next, chance, counts);
  expect(counts['nexus-card']?.swapped).toBeGreaterThan(0);
}

/** The window asks just these seats, and neither passing nor the first one's play tells the table too much. */
export function expectWindow(table: Table, asked: FactionId[], holder: FactionId, play: Answer = {}): void {
  expect([table.waitingFor, table.waitingOn]).toEqual(['window', asked]);
  for (const seat of asked) expectHidden(table, seat);
  expectHidden(table, holder, play);
}
