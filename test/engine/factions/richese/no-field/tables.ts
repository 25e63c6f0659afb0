import { transferForces } from '../../../../../engine/core/forces.ts';
import { noField } from '../../../../../engine/factions/richese/no-field/state.ts';
import type { Game } from '../../../../../engine/kernel/game.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const CHASM = 'red-chasm:7';
export const CARTHAG = 'carthag:11';
export const TOKEN = { 'no-field': 1 };

/** Lays a token face down, as a position's `arrange`. */
export function withNoField(value: number, place: string) {
  return (game: Game) => {
    noField(game).hidden = value;
    transferForces(game, [{ faction: 'richese', place: 'reserves', kind: 'no-field', count: 1 }], place);
  };
}

export function shipToken(value: number, to = CARTHAG) {
  return { route: `no-field-${value}`, to };
}

/** Richese is about to ship. */
export function turn(position: Partial<Position> = {}) {
  return scenario({ factions: ['richese', 'emperor', 'harkonnen'], phase: 'shipment', ...position });
}

/** All that a viewer has been shown or told. */
export function known(game: Table, viewer: FactionId | null) {
  return [game.view(viewer), game.story(viewer)];
}
