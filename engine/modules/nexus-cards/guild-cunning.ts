import type { FactionId } from '../../../shared/factions.ts';
import { hajrPlayed } from '../../cards/hajr.ts';
import { mightHold } from '../../core/treachery.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { beginMove, MOVE, mayActAfterMove, mayClearWay } from '../../phases/shipment/move.ts';
import { shipAgain } from '../../phases/shipment/phase.ts';
import { shipping } from '../../phases/shipment/state.ts';
import { mightUse, type NexusEffect, nexusOffer } from './play.ts';

const effect: NexusEffect = { card: 'guild', role: 'cunning' };

function hajrMovesLeft(game: Game, faction: FactionId): number {
  return Math.min(shipping(game).movesLeft, hajrPlayed.count(game, faction));
}

const moveByHajr = plainStep('nexus.guild-cunning.move', (game) => {
  const { current, movesLeft } = shipping(game);
  if (current && (movesLeft > 0 || mightHold(game, current, 'hajr'))) game.next(beginMove);
});

/** NEX-33. */
export const guildCunning: Plugin = [
  ...[mayClearWay, mayActAfterMove].map((query) =>
    query.add((game, may, faction) => may || mightUse(game, faction, effect)),
  ),
  nexusOffer(effect, {
    kind: 'nexus.guild-cunning',
    rule: 'NEX-33',
    title: 'ship a second time',
    featured: true,
    available: (game, seat) => isAsking(game, MOVE, seat),
    form(form, game, seat) {
      form.confirm('Play the card');
      if (shipping(game).movesLeft > hajrMovesLeft(game, seat)) {
        form.note('This gives up your move. To have both, move first and keep your turn open.');
      }
      form.note('After the second shipment only Hajr gives a move.');
      return null;
    },
    resolve(game, faction) {
      shipping(game).movesLeft = hajrMovesLeft(game, faction);
      shipAgain(game, faction, moveByHajr);
    },
  }),
];
