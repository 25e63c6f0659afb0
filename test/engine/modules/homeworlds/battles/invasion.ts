import { type Position, plan, scenario, type Table } from '../../../scenario.ts';

/** Six of the Guild's forces stand on Kaitain, against eight natives. */
export function invasion(position: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'guild', 'fremen'],
    modules: ['homeworlds', 'ecaz-cards'],
    phase: 'battle',
    forces: { emperor: { tanks: 12 }, guild: { kaitain: 6 } },
    ...position,
  });
}

export function world(game: Table, id: string) {
  return game.view().worlds.find((view) => view.id === id);
}

export function totals(game: Table) {
  const { battle, lastBattle } = game.view();
  const { aggressor, defender } = battle?.outcome ? battle : lastBattle;
  return [aggressor.total, defender.total];
}

export function blast(leader: string, dial: number) {
  return plan(leader, dial, { weapon: 'lasgun', defense: 'shield' });
}
