import { CLASSIC_FACTIONS, type FactionId } from '../../../shared/factions.ts';
import type { Mind } from '../mind.ts';

/** A search's allowance. A step is about the work of one simple decision. */
export interface Budget {
  steps: number;
}

/** What each module and each expansion faction adds to the work of a step. */
const MODULE = 0.16;
const EXPANSION = 0.25;

/** The part of an allowance that takes as long in this game as all of it does in a classic one. */
export function affordable({ table }: Mind, allowance: number): number {
  const classic: readonly FactionId[] = CLASSIC_FACTIONS;
  const expansions = table.factions.filter(({ id }) => !classic.includes(id)).length;
  return Math.round(allowance / (1 + MODULE * table.modules.length + EXPANSION * expansions));
}
