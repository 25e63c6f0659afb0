import type { Answer } from '../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../scenario.ts';

/** Seven of the Emperor's forces attack six of the Guild's in Red Chasm. Neither has a power in battle. */
export function duel(position: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'guild', 'fremen'],
    phase: 'battle',
    forces: { emperor: { 'red-chasm:7': 7 }, guild: { 'red-chasm:7': 6 } },
    ...position,
  });
}

/** The aggressor and the defender seal these plans. */
export function seal(game: Table, attack: Answer, defense: Answer) {
  const { battle } = game.view();
  if (!battle) throw new Error('No battle is being fought.');
  return game.answer(battle.aggressor.faction, attack).answer(battle.defender.faction, defense);
}

/** The same, and nobody calls a traitor. */
export function fight(game: Table, attack: Answer, defense: Answer) {
  seal(game, attack, defense);
  return game.waitingFor === 'battle.traitor' ? game.pass() : game;
}

export function outcome(game: Table) {
  const { battle, lastBattle } = game.view();
  return (battle?.outcome ? battle : lastBattle)?.outcome;
}

/** The forces in the Tanks of the Emperor, the Guild and the Fremen. */
export function losses(game: Table) {
  return [game.forces('emperor', 'tanks'), game.forces('guild', 'tanks'), game.forces('fremen', 'tanks')];
}
