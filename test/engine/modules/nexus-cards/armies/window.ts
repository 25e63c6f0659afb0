import { expect } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Table } from '../../../scenario.ts';
import { expectHidden } from '../holders.ts';

/** Both holders are asked alike, only the true one may play, and no view gives away which that is. */
export function expectDiscreetWindow(game: Table, holder: FactionId, other: FactionId) {
  expect(game.waitingFor).toBe('window');
  expect(game.waitingOn.toSorted()).toEqual([holder, other].sort());
  expect([game.quote(holder).confirm, game.quote(other).confirm]).toEqual(['Play', null]);
  for (const seat of [holder, other]) expectHidden(game, seat);
  expectHidden(game, holder, {});
}
