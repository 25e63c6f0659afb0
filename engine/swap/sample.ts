import type { FactionId } from '../../shared/factions.ts';
import { gameOf } from '../games.ts';
import { Chance } from '../kernel/chance.ts';
import type { Game } from '../kernel/game.ts';
import type { GameState } from '../kernel/state.ts';
import type { Recall } from '../records/recall.ts';
import { redeal } from './redeal.ts';

/** For a seat that was given no log: about what a faction holds in a turn. */
const USUAL_SPICE = 5;

function imagine(real: Game, viewer: FactionId, recall: Recall | null, chance: Chance, reopens: boolean): Game {
  const game = redeal(real, viewer, chance, {
    spice: (faction) => recall?.spice(faction) ?? USUAL_SPICE,
    holds: (faction) => recall?.holds(faction) ?? [],
    mayHoldTraitor: (faction, leader) => recall?.mayHoldTraitor(faction, leader) ?? true,
    reopens,
  });
  if (!game) throw new Error(`No state was found that fits what ${viewer} knows.`);
  return game;
}

/**
 * A whole game that fits what the viewer knows. It follows from the viewer's view, its recall and `chance` alone.
 * Rivals who have sealed a choice are asked for it again.
 */
export function sample(real: Game, viewer: FactionId, recall: Recall | null, chance: Chance): GameState {
  return imagine(real, viewer, recall, chance, true).state;
}

/** A stand-in for the state that holds none of its secrets, and gives the seat the same view, quotes and samples. */
export function disguise(state: GameState, seat: FactionId, recall: Recall | null, seed: string): GameState {
  return imagine(gameOf(state), seat, recall, Chance.from(seed), false).state;
}
