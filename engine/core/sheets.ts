import type { SpaceId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Troops } from '../../shared/forces.ts';
import type { Game } from '../kernel/game.ts';
import { Catalog, Query } from '../kernel/hooks.ts';

const FORCES = 20;

/** The numbers on a faction's sheet. */
export interface Sheet {
  faction: FactionId;
  rule: string;
  spice: number;
  freeRevival: number;
  /** Forces that start in a fixed space. */
  forces?: { space: SpaceId; troops: Troops };
}

export const sheets = new Catalog<Sheet>();
/** The counters that a faction owns. */
export const counters = new Query<Troops, FactionId>();

export function sheetOf(game: Game, faction: FactionId): Sheet {
  const sheet = sheets.all(game).find((candidate) => candidate.faction === faction);
  if (!sheet) throw new Error(`The faction "${faction}" has no sheet.`);
  return sheet;
}

export function countersOf(game: Game, faction: FactionId): Troops {
  return counters.ask(game, { ordinary: FORCES }, faction);
}
