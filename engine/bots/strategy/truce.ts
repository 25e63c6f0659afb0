import type { FactionId } from '../../../shared/factions.ts';
import type { Mind } from '../mind.ts';

/** A bot cannot read terms. It takes a bribe to mean that it starts no battle with the payer this turn. */
export function truceWith(mind: Mind): FactionId | undefined {
  if (!mind.faction(mind.me)?.bribes) return undefined;
  return mind.table.notes.findLast(({ topic, facts }) => topic === 'deal' && facts.other === mind.me)?.facts.faction;
}
