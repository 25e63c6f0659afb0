import { expect } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

export const FRONT = { position: 'front' };
export const BEHIND = { position: 'behind' };

/** The Emperor attacks a foe in Carthag, with 6 forces a side. */
export function duel(more: Partial<Position> = {}, foe: FactionId = 'guild'): Table {
  return scenario({
    factions: ['emperor', foe],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 6 }, [foe]: { 'carthag:11': 6 } },
    ...more,
    modules: ['leader-skills', ...(more.modules ?? [])],
  });
}

/** Seals the Emperor's plan and its foe's, and calls no traitor. */
export function fight(table: Table, own: Answer, theirs: Answer, foe: FactionId = 'guild'): Table {
  table.answer('emperor', own).answer(foe, theirs);
  return table.waitingFor === 'battle.traitor' ? table.pass() : table;
}

/** The aggressor's total and the defender's, in this battle or the last. */
export function totals(table: Table): (number | null | undefined)[] {
  const { current, last } = table.state.slices.battles ?? {};
  const battle = current ?? last;
  return [battle?.aggressor.total, battle?.defender.total];
}

/** The skill cards that a spectator sees. */
export function cardsShown(table: Table): string[] {
  return table
    .view()
    .moduleCards.flatMap(({ kind, holder, title }) => (kind === 'skill' ? [`${holder} ${title}`] : []));
}

/** Runs the swap test before an answer, and makes sure that this kind of secret was swapped. */
export function expectSwapped(table: Table, kind: string, seat: FactionId, answer: Answer): void {
  const counts: SwapCounts = {};
  const chance = Chance.from('skills');
  const next = { seat, decision: table.decisionOf(seat), answer };
  for (let round = 0; round < 4; round++) swapTest(gameOf(table.state), next, chance, counts);
  expect(counts[kind]?.swapped).toBeGreaterThan(0);
}
