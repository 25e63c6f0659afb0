import type { FactionId } from '../../../shared/factions.ts';
import type { Mind } from '../mind.ts';

/** A bot cannot read terms. It takes a bribe to mean that it starts no battle with the payer this turn. */
export function truceWith(mind: Mind): FactionId | undefined {
  const { facts } = mind.table.notes.findLast((note) => note.topic === 'deal' && note.facts.other === mind.me) ?? {};
  // A bribe lies in front of the shield until the turn ends.
  return facts?.amount && (mind.faction(mind.me)?.bribes ?? 0) >= facts.amount ? facts.faction : undefined;
}
