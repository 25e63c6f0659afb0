import { expect } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

/** A position with Discoveries, besides any modules that it names. */
export function expedition(position: Position): Table {
  return scenario({ ...position, modules: [...(position.modules ?? []), 'discoveries'] });
}

/** The faces of the Discovery tokens on the map, as a viewer knows them. */
export function facesSeen(table: Table, viewer: FactionId | null): (string | null)[] {
  const view = table.view(viewer);
  return (view.seat ?? view).tokens.filter(({ kind }) => kind === 'discovery').map(({ face }) => face);
}

export function expectTokensHidden(table: Table, seat: FactionId, answer: Answer = {}): void {
  const counts: SwapCounts = {};
  const chance = Chance.from('discoveries');
  const next = { seat, decision: table.decisionOf(seat), answer };
  for (let round = 0; round < 4; round++) swapTest(gameOf(table.state), next, chance, counts);
  expect(counts['discovery-token']?.swapped).toBeGreaterThan(0);
}
