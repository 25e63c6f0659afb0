import type { FactionId } from '../../shared/factions.ts';
import { Survey } from '../kernel/hooks.ts';
import { defineMoment } from '../kernel/windows.ts';

export type End = 'first' | 'last';

/** Something that factions do one after another, and in which one of them could still change its place. */
export interface OrderedStep {
  id: string;
  /** Completes "Act first in …". */
  name: string;
  /** First only before anyone has acted, and last only before this faction has. Judged on public facts. */
  allows(faction: FactionId, end: End): boolean;
  /** Changes the order, and withdraws an open question that is no longer the right one. */
  move(faction: FactionId, end: End): void;
}

/** The ordered steps that are under way or about to be. */
export const orderedSteps = new Survey<OrderedStep>();

/** The last chance to go first, for an ordered step that does not open its phase. Its reactions list the topic. */
export const orderBegins = defineMoment('turn-order', { title: () => 'Factions are about to act in turn' });
