import { type TerrorId, terror } from '../../../../engine/factions/moritani/terror/tokens.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import { from, type Position, scenario } from '../../scenario.ts';

/** Takes tokens from the supply and lays them, by territory. */
export function layTerror(game: Game, tokens: Record<string, TerrorId>) {
  const slice = terror(game);
  for (const [place, face] of Object.entries(tokens)) {
    slice.supply = slice.supply.filter((id) => id !== face);
    slice.placed.push({ place, face });
  }
}

/** Shipment begins, for the Emperor unless others are named, with this token in Carthag. */
export function trap(face: TerrorId, more: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'moritani', 'harkonnen'],
    phase: 'shipment',
    ...more,
    arrange(game) {
      layTerror(game, { carthag: face });
      more.arrange?.(game);
    },
  });
}

export const TO_CARTHAG = { to: 'carthag:11', forces: from('reserves', 3) };

/** The first faction has shipped 3 forces onto the token, and Moritani is asked. */
export function entered(face: TerrorId, more: Partial<Position> = {}) {
  const game = trap(face, more);
  return game.answer(game.waitingOn[0], TO_CARTHAG);
}

export function sprung(face: TerrorId, more: Partial<Position> = {}) {
  return entered(face, more).answer('moritani', { play: 'reveal' });
}

export function terrorOn(game, viewer = null) {
  const view = game.view(viewer);
  return (view.seat ?? view).tokens.filter(({ kind }) => kind === 'terror').map(({ place, face }) => [place, face]);
}
