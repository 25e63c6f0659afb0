import type { FactionId } from '../../../../shared/factions.ts';
import type { Mind } from '../../mind.ts';

/** The forces that a faction can dial, if it leads allies who fight as one. */
export function jointArmy(mind: Mind, lead: FactionId): number | undefined {
  const { faction, other, count } = mind.note('joint-battle')?.facts ?? {};
  if (faction !== lead || count === undefined) return undefined;
  const dialed = lead === 'ecaz' ? other : lead;
  const { spaces } = mind.board.territory(mind.table.battle?.territory ?? '');
  return spaces.reduce((sum, space) => sum + mind.forcesAt(space, dialed), count);
}

/** With no weapon, Ecaz plays no card and its weakest leader, which its special Karama raises to the foe's. */
export function goesUnarmed(mind: Mind): boolean {
  const { me, table, own } = mind;
  if (me !== 'ecaz' || table.rules === 'basic' || !own.hand.includes('karama')) return false;
  const isSpent = table.notes.some(({ topic, facts }) => topic === 'special-karama' && facts.faction === me);
  return !isSpent && mind.cards('weapon').length === 0;
}
