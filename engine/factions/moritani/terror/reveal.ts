import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Game } from '../../../kernel/game.ts';
import { Catalog } from '../../../kernel/hooks.ts';
import { MORITANI } from '../sheet.ts';
import { liftTerror, TERRORS, type TerrorId, terror, terrorsIn } from './tokens.ts';

/** An entry into a territory that has a Terror token. */
export interface Target {
  entrant: FactionId;
  place: TerritoryId;
}

export const terrorEffects = new Catalog<{ face: TerrorId; strike(game: Game, target: Target): void }>();

export function revealTerror(game: Game, { entrant, place }: Target): void {
  const [token] = terrorsIn(game, place);
  if (!token) return;
  const face = liftTerror(game, token);
  terror(game).revealed.push(face);
  game.reveal(null, 'MOR-8', '{faction} reveals {text} in {place}, against {other}.', {
    faction: MORITANI,
    other: entrant,
    place,
    text: TERRORS[face].name,
    use: face,
  });
  for (const effect of terrorEffects.all(game)) if (effect.face === face) effect.strike(game, { entrant, place });
}
