import { gameOf } from '../../../../../engine/games.ts';
import { Chance } from '../../../../../engine/kernel/chance.ts';
import { type SwapCounts, swapTest } from '../../../../../engine/swap/swap-test.ts';
import type { CardId } from '../../../../../shared/cards.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { say } from '../../../../../shared/log.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const FULL: CardId[] = ['shield', 'shield', 'shield', 'shield'];
export const SILENT: Answer = { method: 'silent' };
export const ONCE_AROUND: Answer = { method: 'once-around', direction: 'counterclockwise' };

export function market(more: Partial<Position> = {}): Table {
  return scenario({ factions: ['guild', 'emperor', 'richese'], phase: 'bidding', ...more });
}

export function cacheFirst(table: Table, terms: Answer, card: CardId = 'ornithopter'): Table {
  return table.answer('richese', { when: 'first' }).answer('richese', { card, ...terms });
}

export function seal(table: Table, bids: Partial<Record<FactionId, number>>): Table {
  for (const seat of table.waitingOn) table.answer(seat, { amount: bids[seat] ?? 0 });
  return table;
}

export function pledging(faction: FactionId, amount: number): Position['arrange'] {
  return (game) => {
    game.faction(faction).pledge = amount;
  };
}

export function purses(table: Table): number[] {
  return table.state.stormOrder.map((faction) => table.spice(faction));
}

export function cached(table: Table): CardId[] | undefined {
  return table.state.slices.cache?.cards;
}

/** How many cards the row had, as its first one is up. */
export function rowLength(table: Table): number {
  return (table.view().auction?.remaining ?? -1) + 1;
}

export function notes(table: Table, viewer: FactionId | null = null): string[] {
  const view = table.view(viewer);
  return [...view.notes, ...(view.seat?.notes ?? [])].map(say);
}

/** Runs the swap test before this answer, and says how often a kind of secret was really swapped. */
export function swaps(table: Table, kind: string, seat: FactionId, answer: Answer): number {
  const counts: SwapCounts = {};
  swapTest(gameOf(table.state), { seat, decision: table.decisionOf(seat), answer }, Chance.from(kind), counts);
  return counts[kind]?.swapped ?? 0;
}
