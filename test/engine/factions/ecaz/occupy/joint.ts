import type { FactionId } from '../../../../../shared/factions.ts';
import type { Troops } from '../../../../../shared/forces.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const CARTHAG = 'carthag:11';

interface Joint extends Partial<Position> {
  ally?: FactionId;
  army?: number | Troops;
  foe?: FactionId;
  bystanders?: FactionId[];
}

/** Five of Ecaz's forces and four of the Guild's face eight of the Emperor's in Carthag. */
export function joint({ ally = 'guild', army = 4, foe = 'emperor', bystanders = [], ...more }: Joint = {}) {
  return scenario({
    factions: ['ecaz', foe, ally, ...bystanders],
    phase: 'battle',
    allies: [['ecaz', ally]],
    forces: { ecaz: { [CARTHAG]: 5 }, [ally]: { [CARTHAG]: army }, [foe]: { [CARTHAG]: 8 } },
    ...more,
  });
}

export const led = (lead: FactionId, position?: Joint) => joint(position).answer('ecaz', { lead });

export function seal(game: Table, plans: Partial<Record<FactionId, Answer>>) {
  for (const seat of game.waitingOn) game.answer(seat, plans[seat]);
  return game;
}

/** Seals the plans, and nobody calls a traitor. */
export function fight(game: Table, plans: Partial<Record<FactionId, Answer>>) {
  seal(game, plans);
  return game.waitingFor === 'battle.traitor' ? game.pass() : game;
}

export const standing = (game: Table, ...factions: FactionId[]) => factions.map((id) => game.forces(id, 'carthag'));
